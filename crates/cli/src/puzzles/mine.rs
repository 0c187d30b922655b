//! `tablut-cli puzzles mine`

use std::{collections::HashSet, io::Write};

use anyhow::Result;
use tablut_engine::{Cancel, Engine, Level, Limits, workshop::random_opening};
use tablut_puzzles::{Puzzle, shortest_win, workshop};
use tablut_rules::Game;

use super::candidate::{CHEAP_MOVES, LEAST_STRENGTH, Proving, built_in_start, losers_strength, moves_to_win};
use crate::{
    options::{SideName, StartOptions},
    parallel::print_in_batches,
};

/// How many games are played between writes of the output.
const BATCH: u64 = 8;
/// The nodes that the engine gets to look for a longer win.
const LOOKAHEAD_NODES: u64 = 15_000;

#[derive(clap::Args)]
pub struct Args {
    /// The side to find wins for
    #[arg(value_enum, ignore_case = true)]
    solver: SideName,
    /// Games to play
    #[arg(long, default_value_t = 200, value_name = "N")]
    games: u64,
    /// The levels that the attackers are drawn from
    #[arg(long, default_value = "4,5", value_delimiter = ',', value_name = "LEVELS")]
    attackers: Vec<Level>,
    /// The levels that the defenders are drawn from
    #[arg(long, default_value = "3,4,5", value_delimiter = ',', value_name = "LEVELS")]
    defenders: Vec<Level>,
    #[command(flatten)]
    proving: Proving,
    /// Plies to play in a game, with those that are taken back
    #[arg(long, default_value_t = 160, value_name = "N")]
    plies: u32,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Chooses the openings and the levels
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let start = built_in_start(start)?;
    writeln!(out, "{}", workshop::HEADER)?;
    print_in_batches(args.games, BATCH, args.concurrency, out, |number| {
        Ok(mine_game(&start, args, args.seed.rotate_left(40) ^ number)?.as_ref().map(workshop::line))
    })
}

/// Plays one game between two levels, and returns the longest puzzle in it. Shorter ones would give that one away. Most
/// games end in a blunder long before there is a deep win, so whenever the game is decided, some moves are taken back
/// and play goes on.
fn mine_game(start: &Game, args: &Args, seed: u64) -> Result<Option<Puzzle>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (solver, most_moves) = (args.solver.side(), args.proving.moves);
    let levels = [&args.attackers, &args.defenders].map(|levels| levels[random.usize(..levels.len())]);
    let mut game = random_opening(start, random.usize(2..=4), &mut random);
    let (mut best, mut tried) = (None, HashSet::new());
    for _ in 0..args.plies {
        let (mover, to_beat) = (game.position().to_move(), best.as_ref().map_or(0, Puzzle::moves));
        if to_beat == most_moves || losers_strength(&game, solver) < LEAST_STRENGTH {
            break;
        }
        let analysis = levels[mover as usize].choose(&game, random.u64(..), &Cancel::default())?;
        let cheap_moves = if mover == solver { CHEAP_MOVES.min(most_moves) } else { 1 };
        // If the solver's win is longer than wanted, play goes on until it is short enough.
        let seen = analysis.win_in.and_then(moves_to_win).filter(|&moves| mover != solver || moves <= most_moves);
        let plies_back = match shortest_win(&game, cheap_moves).or(seen) {
            None if game.play(analysis.best)?.outcome.is_none() => 0,
            Some(moves) if mover == solver && tried.insert(*game.position()) => {
                let longer = won_positions(&game, moves, most_moves).into_iter().filter(|&(_, moves)| moves > to_beat);
                let mut puzzles = longer.rev().filter_map(|(game, moves)| args.proving.compose(&game, moves));
                best = puzzles.find(|puzzle| puzzle.moves() > to_beat).or(best);
                [1, 1, 3, 3, 5][random.usize(..5)]
            }
            _ => random.usize(3..=9),
        };
        (0..plies_back).for_each(|_| _ = game.undo());
    }
    Ok(best)
}

/// Returns the current position, which is won in `moves`, and the earlier ones in which the engine already sees the
/// win. Each comes with the length of its win.
fn won_positions(game: &Game, mut moves: u8, most_moves: u8) -> Vec<(Game, u8)> {
    let limits = Limits::nodes(LOOKAHEAD_NODES);
    let (mut game, mut engine, mut found) = (game.clone(), Engine::for_limits(&limits), Vec::new());
    while moves <= most_moves {
        found.push((game.clone(), moves));
        if moves < CHEAP_MOVES || moves == most_moves || game.undo().and(game.undo()).is_none() {
            break;
        }
        moves =
            engine.search(&game, &limits).ok().and_then(|analysis| moves_to_win(analysis.win_in?)).unwrap_or(u8::MAX);
    }
    found
}
