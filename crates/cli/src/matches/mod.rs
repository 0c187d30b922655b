//! `tablut-cli match`

mod contestant;
mod pair;
mod standing;

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use contestant::Contestant;
use pair::Pair;
pub use pair::random_opening;
use standing::Standing;
use tablut_engine::Limits;
use tablut_rules::{Record, Side};

use crate::{options::Start, parallel::in_parallel, progress};

#[derive(clap::Args)]
pub struct Args {
    /// engine, yardstick or level1 to level8; then options, as in engine,time=40,reduction=0
    #[arg(default_value = "engine")]
    first: Contestant,
    /// Its opponent, written the same way
    #[arg(default_value = "yardstick")]
    second: Contestant,
    /// Pairs to play: two games from one random opening, with the sides swapped
    #[arg(long, default_value_t = 50, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pairs: u64,
    /// Milliseconds a move, for a player with no limit of its own
    #[arg(long, default_value_t = 20, value_name = "MS")]
    time: u64,
    /// Positions a move, in place of a time. The match then repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// Random plies that each pair begins with
    #[arg(long, default_value_t = 2, value_name = "N")]
    opening_plies: u8,
    /// A game that reaches this many plies is a draw
    #[arg(long, default_value_t = 200, value_name = "N")]
    max_plies: u16,
    /// Pairs to play at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Chooses the openings
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Write the games to this file, as OpenTafl records
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, start: &Start, out: &mut impl Write) -> Result<()> {
    let start = start.game()?;
    ensure!(start.outcome().is_none(), "--position: the game is already over");
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let mut saved = args.save.as_ref().map(create).transpose()?;
    let limits = args.nodes.map_or(Limits::time(Duration::from_millis(args.time)), Limits::nodes);
    let (bar, standing) = (progress::bar(args.pairs), Mutex::new(Standing::default()));
    let records = in_parallel(args.pairs, args.concurrency, |number| -> Result<String> {
        let mut random = fastrand::Rng::with_seed(args.seed.rotate_left(32) ^ number);
        let opening = random_opening(&start, args.opening_plies.into(), &mut random);
        let pair = Pair::play([&args.first, &args.second], &opening, &limits, args.max_plies.into(), random.u64(..))?;
        let mut standing = standing.lock().unwrap_or_else(PoisonError::into_inner);
        standing.add(&pair);
        bar.set_message(standing.pairs.to_string());
        bar.inc(1);
        Ok(if args.save.is_some() { write_down(pair, args) } else { String::new() })
    });
    bar.finish_and_clear();
    let records = records.into_iter().collect::<Result<String>>()?;
    let standing = standing.into_inner().unwrap_or_else(PoisonError::into_inner);
    match args.json {
        true => writeln!(out, "{}", standing.to_json())?,
        false => write!(out, "{} against {}\n{standing}", args.first.name, args.second.name)?,
    }
    saved.as_mut().map_or(Ok(()), |file| file.write_all(records.as_bytes()).context("--save"))
}

fn write_down(pair: Pair, args: &Args) -> String {
    let records = Side::BOTH.into_iter().zip(pair.0).map(|(firsts_side, game)| {
        let mut record = Record::new(game);
        record.set_tag(&firsts_side.to_string(), &args.first.name);
        record.set_tag(&firsts_side.opponent().to_string(), &args.second.name);
        record.to_otg() + "\n"
    });
    records.collect()
}
