//! `tablut-cli puzzles mine`

use std::io::Write;

use anyhow::{Result, ensure};
use tablut_engine::Level;
use tablut_puzzles::workshop;

use super::prospect::prospect;
use crate::{options::Start, parallel::in_parallel, progress};

/// Games are written this many at a time, so that a run that is stopped leaves what it had.
const BATCH: u64 = 8;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Solver {
    Attackers,
    Defenders,
}

#[derive(clap::Args)]
pub struct Args {
    /// The side to find wins for
    #[arg(value_enum, ignore_case = true)]
    pub(super) solver: Solver,
    /// Games to play
    #[arg(long, default_value_t = 200, value_name = "N")]
    games: u64,
    /// The levels that the attackers are drawn from
    #[arg(long, default_value = "4,5", value_delimiter = ',', value_name = "LEVELS")]
    pub(super) attackers: Vec<Level>,
    /// The levels that the defenders are drawn from
    #[arg(long, default_value = "3,4,5", value_delimiter = ',', value_name = "LEVELS")]
    pub(super) defenders: Vec<Level>,
    /// The length of win to look for, in moves; a game that has none gives a shorter one
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=9))]
    pub(super) moves: u8,
    /// The prover gives a position up after trying this many moves
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    pub(super) budget: u64,
    /// The same for counting the other first moves that win one move later
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    pub(super) rivals_budget: u64,
    /// Plies to play in a game, with those that are taken back
    #[arg(long, default_value_t = 160, value_name = "N")]
    pub(super) plies: u32,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Chooses the openings and the levels
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

pub fn run(args: &Args, start: &Start, out: &mut impl Write) -> Result<()> {
    let start = start.game()?;
    ensure!(start.rules().is_built_in(), "--rules: a puzzle file can name only built-in rule sets");
    let bar = progress::bar(args.games);
    writeln!(out, "{}", workshop::HEADER)?;
    for first in (0..args.games).step_by(BATCH as usize) {
        let mine = |number| prospect(&start, args, args.seed.rotate_left(40) ^ (first + number));
        for found in in_parallel(BATCH.min(args.games - first), args.concurrency, mine) {
            if let Some(puzzle) = found? {
                writeln!(out, "{}", workshop::line(&puzzle))?;
            }
            bar.inc(1);
        }
        out.flush()?;
    }
    Ok(())
}
