//! `tablut-cli match`

mod collector;
mod external;
mod game;
mod pair;
mod player;
mod player_spec;
mod score;
mod sprt;
mod wdl;

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result};
use collector::PairCollector;
use pair::Pair;

use player::MatchLimits;
use player_spec::PlayerSpec;
use score::MatchScore;
use sprt::Sprt;
use tablut_engine::Limits;
use tablut_engine::workshop::random_opening;

use crate::{options::StartOptions, parallel::in_parallel, progress};

const DEFAULT_PAIRS: u64 = 50;
const DEFAULT_PAIRS_WITH_SPRT: u64 = 20_000;

#[derive(clap::Args)]
pub struct Args {
    /// engine, yardstick or level1 to level8; then options, as in engine,time=40,reduction=0. Or an outside
    /// engine: "opentafl:COMMAND", "uci:COMMAND", or "bologna:COMMAND {side} {seconds} {host}" with {port} if it takes one
    #[arg(default_value = "engine")]
    first: PlayerSpec,
    /// Its opponent, written the same way
    #[arg(default_value = "yardstick")]
    second: PlayerSpec,
    /// Pairs to play: two games from one random opening, with the sides swapped [default: 50, or with --sprt 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    pairs: Option<u64>,
    /// Stop once the pairs show which of these is nearer the first player's lead in Elo, as in 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Milliseconds a move, for a player with no limit of its own
    #[arg(long, default_value_t = 20, value_name = "MS")]
    time: u64,
    /// Positions a move, in place of a time. The match then repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// Milliseconds by which an outside engine may overrun its time before that is a time-out
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    grace: u64,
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

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let start = start.open_game()?;
    let specs = [&args.first, &args.second];
    for one in specs {
        one.check(start.rules(), args.concurrency).with_context(|| one.name.clone())?;
    }
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let saved = args.save.as_ref().map(create).transpose()?;
    let [time, grace] = [args.time, args.grace].map(Duration::from_millis);
    let limits = args.nodes.map_or(Limits::time(time), Limits::nodes);
    let match_limits = MatchLimits { limits, time, grace, most_plies: args.max_plies.into() };
    let pairs = args.pairs.unwrap_or(if args.sprt.is_some() { DEFAULT_PAIRS_WITH_SPRT } else { DEFAULT_PAIRS });
    let is_timed = args.nodes.is_none() || specs.iter().any(|one| one.is_external());

    let (names, bar) = (specs.map(|one| one.name.as_str()), progress::bar(pairs));
    let collector = Mutex::new(PairCollector::new(MatchScore::new(args.sprt, is_timed), names, saved, bar.clone()));
    let collector = || collector.lock().unwrap_or_else(PoisonError::into_inner);
    let added = in_parallel(pairs, args.concurrency, |number| {
        if collector().is_finished() {
            return Ok(());
        }
        let mut random = fastrand::Rng::with_seed(args.seed.rotate_left(32) ^ number);
        let opening = random_opening(&start, args.opening_plies.into(), &mut random);
        let pair = Pair::play(specs, &opening, &match_limits, random.u64(..));
        collector().add(number, pair)
    });
    bar.finish_and_clear();

    // Print the score before returning any error, so that a late error does not lose a long match.
    let score = &collector().score;
    match args.json {
        _ if score.played == 0 => (),
        true => writeln!(out, "{}", score.to_json())?,
        false => write!(out, "{} against {}\n{score}", names[0], names[1])?,
    }
    added.into_iter().collect()
}
