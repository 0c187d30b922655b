//! `tablut-cli puzzles mine`

use std::io::Write;

use anyhow::{Result, ensure};
use tablut_engine::{Cancel, Engine, Level, Limits};
use tablut_puzzles::{Puzzle, shortest_win, workshop};
use tablut_rules::{Game, Side};

use super::pick::losers_strength;
use crate::{matches::random_opening, options::Start, parallel::in_parallel, progress};

const MOST_PLIES: usize = 120;
/// Games are written this many at a time, so that a run that is stopped leaves what it had.
const BATCH: u64 = 16;
/// The engine's look at a position, before the prover's far dearer one.
const SCOUTING_NODES: u64 = 12_000;
/// The first level that overlooks nothing.
const CAREFUL: Level = Level::ALL[4];
/// A loser with fewer of his soldiers left, in percent, has been routed.
const LEAST_STRENGTH: i32 = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Games to play
    #[arg(long, default_value_t = 200, value_name = "N")]
    games: u64,
    /// The levels that the attackers are drawn from
    #[arg(long, default_value = "4,5", value_delimiter = ',', value_name = "LEVELS")]
    attackers: Vec<Level>,
    /// The levels that the defenders are drawn from
    #[arg(long, default_value = "3,4,5", value_delimiter = ',', value_name = "LEVELS")]
    defenders: Vec<Level>,
    /// The longest win to look for, in moves
    #[arg(long, default_value_t = 5, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=9))]
    moves: u8,
    /// The prover gives a position up after trying this many moves
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    budget: u64,
    /// The same for counting the other first moves that win one move later
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    rivals_budget: u64,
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
        let mine = |number| Ok(best_puzzle(play(&start, args, args.seed.rotate_left(40) ^ (first + number))?, args));
        for found in in_parallel::<Result<_>>(BATCH.min(args.games - first), args.concurrency, mine) {
            if let Some(puzzle) = found? {
                writeln!(out, "{}", workshop::line(&puzzle))?;
            }
            bar.inc(1);
        }
        out.flush()?;
    }
    Ok(())
}

fn play(start: &Game, args: &Args, seed: u64) -> Result<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let [attacker, defender] = [&args.attackers, &args.defenders].map(|levels| levels[random.usize(..levels.len())]);
    let mut game = random_opening(start, random.usize(2..=4), &mut random);
    while game.outcome().is_none() && game.plies().len() < MOST_PLIES {
        let level = if game.position().to_move() == Side::Attackers { attacker } else { defender };
        game.play(level.choose(&game, seed, &Cancel::default())?.best)?;
        // Left alone, a weak level loses by a blunder long before there is a deep win.
        if level < CAREFUL && shortest_win(&game, (args.moves - 1).min(2)).is_some() {
            game.undo();
            game.play(CAREFUL.choose(&game, seed, &Cancel::default())?.best)?;
        }
    }
    Ok(game)
}

/// The longest of the game's wins that makes a puzzle. Only one is kept, since the others would give it away.
fn best_puzzle(game: Game, args: &Args) -> Option<Puzzle> {
    let mut composed = won_positions(game, args.moves).into_iter().rev().filter_map(|(game, moves)| {
        Some(workshop::count_rivals(workshop::compose(&game, moves, args.budget)?, args.rivals_budget))
    });
    // A short win with many rivals is a rout. Those of a long one are often too dear to count.
    composed.find(|puzzle| workshop::rivals(puzzle).is_some() || !(2..=3).contains(&puzzle.moves()))
}

/// From the end backwards, the positions in which the engine sees the win, each with its length in moves.
fn won_positions(mut game: Game, most_moves: u8) -> Vec<(Game, u8)> {
    let Some(winner) = game.outcome().and_then(|outcome| outcome.winner) else { return Vec::new() };
    let limits = Limits::nodes(SCOUTING_NODES);
    let (mut engine, mut found) = (Engine::for_limits(&limits), Vec::new());
    while game.undo().is_some() && losers_strength(&game, winner) >= LEAST_STRENGTH {
        if game.position().to_move() != winner {
            continue;
        }
        let win_in = engine.search(&game, &limits).ok().and_then(|analysis| analysis.win_in);
        let Some(plies) = win_in.filter(|plies| (1..2 * i32::from(most_moves)).contains(plies)) else { break };
        found.push((game.clone(), plies as u8 / 2 + 1));
    }
    found
}
