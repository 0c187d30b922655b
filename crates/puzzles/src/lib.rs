//! Tafl puzzles, each proved by an exhaustive search. `docs/puzzles.md` has the design.
//!
//! A [`Puzzle`] holds every move that it accepts and the reply to each, so playing one needs no search.
//!
//! ```
//! use tablut_puzzles::{Answer, Puzzle};
//!
//! let puzzle = Puzzle::daily(0);
//! let solution = puzzle.solution();
//! assert_eq!(puzzle.answer(&[], solution[0]), Answer::Right { reply: solution[1] });
//! ```

mod built_in;
mod compose;
mod file;
mod grade;
mod id;
mod motif;
mod proof;
mod prover;
mod puzzle;

pub use grade::Grade;
pub use motif::Motif;
pub use prover::{shortest_win, winning_move};
pub use puzzle::{Answer, Danger, Puzzle};

/// The internals that `tablut-cli` uses to mine and prove puzzles. They may change in any release.
#[doc(hidden)]
pub mod workshop {
    pub use crate::{
        compose::{compose, compose_defence, count_rivals},
        file::{DEFENCES_HEADER, HEADER, ReadError, line, read},
        id::canonical,
        proof::{prove, rivals},
        puzzle::{difficulty, game_from},
    };
}
