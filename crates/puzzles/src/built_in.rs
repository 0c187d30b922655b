//! The puzzles that come with the game.

use std::sync::LazyLock;

use crate::{Puzzle, file};

/// The wins, and then the defences.
static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    file::read(include_str!("../../../assets/puzzles/puzzles.txt")).expect("the built-in puzzles are valid")
});

impl Puzzle {
    /// Returns every built-in win in teaching order: the easiest grade first, the sides mixed, and `classic` first
    /// within each grade.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN[..BUILT_IN.partition_point(|puzzle| puzzle.danger.is_none())]
    }

    /// Returns the built-in defences, in which only one move holds. They are ordered as the wins are.
    pub fn defences() -> &'static [Self] {
        &BUILT_IN[Self::built_in().len()..]
    }

    /// Returns the built-in wins, followed by the defences.
    pub fn wins_and_defences() -> &'static [Self] {
        &BUILT_IN
    }

    /// Returns the daily puzzle for a running day number. It is never a win in one, and no puzzle repeats until all
    /// have been used.
    pub fn daily(day: i32) -> &'static Self {
        let mut candidates: Vec<&Self> = Self::built_in().iter().filter(|puzzle| puzzle.moves() > 1).collect();
        let turn = day.rem_euclid(candidates.len() as i32) as usize;
        // Ids are hashes, so ordering by id shuffles the puzzles.
        candidates.select_nth_unstable_by_key(turn, |puzzle| puzzle.id()).1
    }
}
