//! `tablut-cli analyse`

use std::{
    io::Write,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde::Serialize;
use tablut_engine::{Analysis, Cancel, Engine, Level, Limits};
use tablut_rules::{Game, Move, Record, Rules};

use crate::{options::StartOptions, progress, replay::describe_result};

#[derive(clap::Args)]
pub struct Args {
    /// The moves to play first, such as "d1-d3 e4-g4"
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    effort: Effort,
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Engine::MAX_THREADS as i64))]
    threads: u8,
    /// Chooses among moves that look equally good
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Effort {
    /// Search for this many milliseconds, or until a forced end is certain
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Search this many plies deep
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Limits::MAX_DEPTH)))]
    depth: Option<u32>,
    /// Search this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Choose as this level of the game does, from 1 to 8, on one thread
    #[arg(long, value_name = "N")]
    level: Option<Level>,
}

#[derive(Serialize)]
struct Summary {
    best_move: String,
    score: i32,
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    time_ms: u128,
    pv: Vec<String>,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let began = Instant::now();
    let game = start.game_after(Rules::classic(), args.moves.as_deref().unwrap_or_default())?;
    if game.outcome().is_some() {
        bail!("there is nothing to analyse, because the game is over: {}", describe_result(&Record::new(game)));
    }
    let found = match args.effort.level {
        Some(level) => level.choose(&game, args.seed, &Cancel::default())?,
        None => search(&game, args, began)?,
    };
    let Analysis { best, score, win_in, depth, nodes, line, .. } = &found;
    let (time_ms, pv) = (began.elapsed().as_millis(), line.iter().map(Move::to_string).collect::<Vec<_>>());
    if args.json {
        let (score, win_in, depth, nodes) = (*score, *win_in, *depth, *nodes);
        let summary = Summary { best_move: best.to_string(), score, win_in, depth, nodes, time_ms, pv };
        return Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?);
    }
    writeln!(out, "Best move: {best}")?;
    writeln!(out, "Score:     {} for the {}", describe_score(&found), game.position().to_move())?;
    writeln!(out, "Line:      {}", pv.join(" "))?;
    Ok(writeln!(out, "Searched:  depth {depth}, {nodes} nodes, {time_ms} ms")?)
}

fn search(game: &Game, args: &Args, began: Instant) -> Result<Analysis> {
    let mut limits = Limits::default().with_seed(args.seed);
    (limits.depth, limits.nodes) = (args.effort.depth, args.effort.nodes);
    limits.time = args.effort.time.map(Duration::from_millis);
    let mut engine = Engine::for_limits(&limits).with_threads(args.threads.into());
    limits.time = limits.time.map(|time| time.saturating_sub(began.elapsed()));

    let Effort { time, depth, nodes, .. } = args.effort;
    let mut bar = None;
    let show = |so_far: &Analysis| {
        if so_far.time >= progress::LONG_RUN {
            let done = [time.map(|_| so_far.time.as_millis() as u64), depth.map(|_| so_far.depth.into())];
            let bar = bar.get_or_insert_with(|| progress::bar(time.or(depth.map(u64::from)).or(nodes).unwrap_or(0)));
            bar.set_message(format!("depth {}: {}, {}", so_far.depth, so_far.best, describe_score(so_far)));
            bar.set_position(done.into_iter().flatten().next().unwrap_or(so_far.nodes));
        }
    };
    let found = engine.search_reporting(game, &limits, show)?;
    // The program is about to exit, and freeing the table first would overrun the time limit.
    std::mem::forget(engine);
    Ok(found)
}

fn describe_score(found: &Analysis) -> String {
    match found.win_in {
        Some(1) => "a win at once".to_owned(),
        Some(plies @ 0..) => format!("a win in {plies} plies"),
        Some(plies) => format!("a loss in {} plies", -plies),
        None => format!("{:+}", found.score),
    }
}
