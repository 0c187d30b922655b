//! How hard a puzzle is likely to be, judged by its solution.

use tablut_rules::Piece;

use crate::{Motif, Puzzle};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// A win in one, or a plain one in two.
    Easy,
    /// A hidden win in two, or a forcing one in three.
    Medium,
    /// A hidden win in three, or a forcing one in four.
    Hard,
    /// A hidden win in four, or one in five.
    Fiendish,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// Its name in kebab-case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }
}

/// Points for the length, and for what people overlook.
pub fn difficulty(puzzle: &Puzzle) -> u32 {
    let shows = |motif| u32::from(puzzle.motifs().contains(&motif));
    let is_soldiers_move = puzzle.solved.plies().first().is_some_and(|ply| ply.piece != Piece::King);
    10 * u32::from(puzzle.moves() - 1)
        + 6 * shows(Motif::QuietMove)
        + 5 * shows(Motif::Sacrifice)
        + 3 * shows(Motif::Ring)
        + 2 * shows(Motif::Capture)
        + 2 * u32::from(is_soldiers_move)
}

pub(crate) fn of(puzzle: &Puzzle) -> Grade {
    match difficulty(puzzle) {
        ..=13 => Grade::Easy,
        14..=24 => Grade::Medium,
        25..=35 => Grade::Hard,
        _ => Grade::Fiendish,
    }
}
