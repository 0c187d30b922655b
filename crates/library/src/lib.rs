//! Large collections of games: keeping them, searching them, and exploring their openings.
//!
//! A [`Database`] holds one collection. A [`Query`] finds games in any number of them, and [`explore`] tells what was
//! played from a position. Mirror images and transpositions count as the same position.
//!
//! ```
//! use tablut_library::{Database, explore};
//! use tablut_rules::{ReadOptions, RecordText, Rules};
//!
//! let (text, options) = (RecordText::new("d1-d3,Black\nd1-d3,White\nf9-f7,White")?, ReadOptions::default());
//! let mut database = Database::default();
//! for game in text.records(&options)? {
//!     let (number, record) = game?;
//!     database.add(number, &record);
//! }
//! let rules = Rules::classic();
//! let first = &explore(&[&database], &rules, &rules.start()).moves[0];
//! assert_eq!((first.chosen.to_string().as_str(), first.score.games, first.score.defenders), ("d1-d3", 3, 2));
//! # Ok::<(), tablut_rules::RecordError>(())
//! ```

mod database;
mod date;
mod ending;
mod entry;
mod explorer;
mod file;
mod position_key;
mod query;
mod same_game;

pub use database::{Database, GameIndex};
pub use date::Date;
pub use ending::{EndingKind, GameResult};
pub use entry::Entry;
pub use explorer::{Continuation, Exploration, Score, explore};
pub use file::{FileError, FileFault, FileReader};
pub use query::{Order, Query};
pub use same_game::are_same_game;
