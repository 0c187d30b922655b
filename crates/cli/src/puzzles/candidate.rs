//! What a mined position must be like to become a puzzle.

use anyhow::{Result, ensure};
use tablut_puzzles::{Puzzle, workshop};
use tablut_rules::{Game, Side};

use crate::options::StartOptions;

/// The longest win that costs the prover no more than a level's move.
pub const CHEAP_MOVES: u8 = 3;
/// The smallest percentage of its soldiers that the loser must have left for a puzzle to be interesting.
pub const LEAST_STRENGTH: i32 = 35;

/// The options that limit the prover.
#[derive(clap::Args)]
pub struct Proving {
    /// The length of win to look for, in moves; a game that has none gives a shorter one
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=9))]
    pub moves: u8,
    /// The prover gives a position up after trying this many moves
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    budget: u64,
    /// The same for counting the other first moves that win one move later
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    rivals_budget: u64,
}

impl Proving {
    /// Makes a puzzle of a position that is won within `moves`, if it makes a good one.
    pub fn compose(&self, game: &Game, moves: u8) -> Option<Puzzle> {
        let puzzle = workshop::count_rivals(workshop::compose(game, moves, self.budget)?, self.rivals_budget);
        // Drop a short win with many rivals, which is too easy. An escape in one always has many, though, and counting
        // those of a long win costs too much.
        let is_excused = puzzle.moves() > CHEAP_MOVES || puzzle.moves() == 1 && puzzle.side() == Side::Defenders;
        (is_excused || workshop::rivals(&puzzle).is_some()).then_some(puzzle)
    }
}

/// Returns the percentage of its soldiers that the losing side has left.
pub fn losers_strength(game: &Game, winner: Side) -> i32 {
    let soldier = winner.opponent().soldier();
    (100 * game.position().squares_of(soldier).len() / game.rules().start().squares_of(soldier).len().max(1)) as i32
}

/// Returns the game that the options name, if a puzzle file can name its rules.
pub fn built_in_start(options: &StartOptions) -> Result<Game> {
    let start = options.game()?;
    ensure!(start.rules().is_built_in(), "--rules: a puzzle file can name only built-in rule sets");
    Ok(start)
}

/// Converts the plies until the game ends to the moves that the side to move needs. `None` if that side loses.
pub fn moves_to_win(plies: i32) -> Option<u8> {
    u8::try_from(plies).ok().map(|plies| plies / 2 + 1)
}
