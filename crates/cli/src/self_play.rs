//! `tablut-cli self-play`

use std::io::Write;

use anyhow::Result;
use tablut_engine::workshop::{ScoredGame, SelfPlay};
use tablut_rules::Game;

use crate::{options::StartOptions, parallel::print_in_batches, settings::Settings};

/// How many games are played between writes of the output.
const BATCH: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// Games to play
    #[arg(long, default_value_t = 2000, value_name = "N")]
    games: u64,
    /// Positions a move
    #[arg(long, default_value_t = 4000, value_name = "N")]
    nodes: u64,
    /// The engine's options, as in match: network=FILE,reduction=0
    #[arg(long, default_value = "", value_name = "OPTIONS")]
    engine: Settings,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Chooses the openings
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let start = start.open_game()?;
    args.engine.check(start.rules())?;
    print_in_batches(args.games, BATCH, args.concurrency, out, |number| {
        play(&start, &args.engine, args.nodes, args.seed.rotate_left(40) ^ number).map(|game| Some(game.to_string()))
    })
}

pub fn play(start: &Game, settings: &Settings, nodes: u64, seed: u64) -> Result<ScoredGame> {
    let games = SelfPlay { start, positions: &[], nodes, scale: settings.engine.scale(start.rules()) };
    Ok(games.play(|limits| settings.engine(limits), seed)?)
}
