//! `tablut-cli tune`

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use tablut_engine::{
    Engine, Limits,
    workshop::{self, Sample, Tunables, Weights},
};
use tablut_rules::{Game, read_text};

use crate::{matches::random_opening, options::Start, parallel::in_parallel, progress};

const MOST_PLIES: usize = 160;

#[derive(clap::Args)]
pub struct Args {
    /// Games to play in each round
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// Rounds. Each plays with the weights of the one before, and fits to the games of the last three
    #[arg(long, default_value_t = 1, value_name = "N")]
    rounds: u8,
    /// Positions a move
    #[arg(long, default_value_t = 4000, value_name = "N")]
    nodes: u64,
    /// The weights to begin with [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Chooses the openings
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
}

pub fn run(args: &Args, start: &Start, out: &mut impl Write) -> Result<()> {
    let start = start.game()?;
    let mut weights = match &args.weights {
        Some(path) => read_weights(path).with_context(|| path.display().to_string())?,
        None => Weights::default(),
    };
    let (mut samples, mut round_sizes) = (Vec::new(), Vec::<usize>::new());
    for round in 1..=args.rounds {
        let bar = progress::bar(args.games).with_message(format!("round {round}"));
        let games = in_parallel(args.games, args.concurrency, |number| {
            bar.inc(1);
            play(&start, &weights, args.nodes, args.seed.rotate_left(40) ^ u64::from(round) << 32 ^ number)
        });
        bar.finish_and_clear();
        if round_sizes.len() == 3 {
            samples.drain(..round_sizes.remove(0));
        }
        let fresh = games.into_iter().collect::<Result<Vec<_>>>()?;
        round_sizes.push(fresh.iter().map(Vec::len).sum());
        samples.extend(fresh.into_iter().flatten());
        let error;
        (weights, error) = workshop::fit(start.rules(), &samples);
        _ = writeln!(io::stderr(), "round {round}: {} positions, error {error:.4}", samples.len());
    }
    Ok(write!(out, "{weights}")?)
}

pub fn read_weights(path: impl AsRef<std::path::Path>) -> Result<Weights> {
    Ok(File::open(path).and_then(read_text)?.parse()?)
}

/// An engine that plays itself from the start soon plays one kind of game. So one side, either, first
/// throws away some moves, and the fit sees closed rings as well as broken ones.
fn play(start: &Game, weights: &Weights, nodes: u64, seed: u64) -> Result<Vec<Sample>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let limits = Limits::nodes(nodes).with_seed(random.u64(..));
    let mut engine = Engine::for_limits(&limits).with_settings(weights.clone(), Tunables::default());
    let mut game = random_opening(start, random.usize(1..=4), &mut random);
    let careless = if random.u8(..4) == 0 { tablut_rules::Side::Attackers } else { tablut_rules::Side::Defenders };
    let (first_counted, mut scores) = (random.usize(..16), Vec::new());
    while game.outcome().is_none() && game.plies().len() < MOST_PLIES {
        let is_early = game.plies().len() < first_counted;
        if is_early && game.position().to_move() == careless && random.bool() {
            let after = random_opening(&game, 1, &mut random);
            if after.plies().len() > game.plies().len() {
                (game, scores) = (after, Vec::new());
                continue;
            }
        }
        let found = engine.search(&game, &limits)?;
        scores.push(found.score);
        game.play(found.best)?;
    }
    Ok(workshop::samples_of(&game, &scores, weights))
}
