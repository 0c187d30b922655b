//! The rules of Tablut: squares, positions, moves, outcomes and game records.
//!
//! A [`Rules`] value says what is legal in a [`Position`]. A [`Game`] adds the history that
//! repetition needs, and a [`Record`] is a game as it is written down.
//!
//! ```
//! use tablut_rules::{Game, Rules, Side};
//!
//! let mut game = Game::new(Rules::classic());
//! for text in ["d1-d3", "e4-c4", "a4-b4", "c4-e4"] {
//!     game.play(text.parse()?)?;
//! }
//! assert_eq!(game.position().to_move(), Side::Attackers);
//! assert!(game.play("e2-e5".parse()?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod capture;
mod direction;
mod edge;
mod endings;
mod game;
mod movement;
mod moves;
mod outcome;
mod perft;
mod piece;
mod popularity;
mod position;
mod position_error;
mod record;
pub mod rule_file;
mod rules;
mod rules_error;
mod setup;
mod square;
mod square_set;
mod steps;
mod symmetry;
mod text;
mod threats;
mod validation;

pub use direction::Direction;
pub use edge::Fort;
pub use endings::Ring;
pub use game::Game;
pub use moves::{IllegalMove, Move, ParseMoveError};
pub use outcome::{Outcome, Reason};
pub use piece::{Piece, Side};
pub use position::Position;
pub use position_error::PositionError;
pub use record::{
    Collection, Declaration, MoveTree, Node, Notes, ReadOptions, Record, RecordError, RecordFault, RecordText, Records,
    Variation,
};
pub use rules::Rules;
pub use rules_error::RulesError;
pub use setup::Setup;
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, Squares};
pub use steps::{Moved, Ply, Resolved};
pub use symmetry::Symmetry;
pub use text::{MAX_COLLECTION_BYTES, MAX_TEXT_BYTES, decode_text, read_text, read_text_within};
