//! What a search found.

use std::time::Duration;

use tablut_rules::Move;

use crate::{limits::Budget, score};

/// The result of a search, or of as much of it as there has been so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// A legal move.
    pub best: Move,
    /// For the side to move, 100 to an attacker.
    pub score: i32,
    /// Plies to a forced end, negative when losing.
    pub win_in: Option<i32>,
    /// The last iteration that was finished.
    pub depth: u32,
    /// Moves tried, on all threads.
    pub nodes: u64,
    /// Since the call.
    pub time: Duration,
    /// The play that is expected, from `best` on.
    pub line: Vec<Move>,
}

/// There is nothing to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over")]
#[non_exhaustive]
pub struct GameOver;

impl Analysis {
    pub(crate) fn new(best: Move, score: i32, depth: i32, budget: &Budget) -> Self {
        let (nodes, time) = (budget.nodes, budget.elapsed());
        Self { best, score, win_in: score::plies_to_end(score), depth: depth as u32, nodes, time, line: vec![best] }
    }
}
