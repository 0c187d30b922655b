//! `tablut-cli tune`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use tablut_engine::workshop::{self, NetworkChoice, Sample};

use crate::{
    options::StartOptions,
    parallel::in_parallel,
    progress, self_play,
    settings::{Settings, read_weights},
};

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

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let start = start.open_game()?;
    let mut settings = Settings::default();
    settings.engine.network = NetworkChoice::Off;
    if let Some(path) = &args.weights {
        settings.engine.weights = Some(read_weights(path).with_context(|| path.display().to_string())?);
    }
    let (mut samples, mut round_sizes) = (Vec::new(), Vec::<usize>::new());
    for round in 1..=args.rounds {
        let bar = progress::bar(args.games).with_message(format!("round {round}"));
        let games = in_parallel(args.games, args.concurrency, |number| -> Result<Vec<Sample>> {
            bar.inc(1);
            let seed = args.seed.rotate_left(40) ^ u64::from(round) << 32 ^ number;
            let samples = self_play::play(&start, &settings, args.nodes, seed)?.samples(Default::default());
            Ok(samples.into_iter().filter(|sample| sample.is_quiet).collect())
        });
        bar.finish_and_clear();
        if round_sizes.len() == 3 {
            samples.drain(..round_sizes.remove(0));
        }
        let fresh = games.into_iter().collect::<Result<Vec<_>>>()?;
        round_sizes.push(fresh.iter().map(Vec::len).sum());
        samples.extend(fresh.into_iter().flatten());
        ensure!(!samples.is_empty(), "the games gave no undecided position to learn from");
        let (weights, error) = workshop::fit(start.rules(), &samples);
        settings.engine.weights = Some(weights);
        _ = writeln!(io::stderr(), "round {round}: {} positions, error {error:.4}", samples.len());
    }
    Ok(write!(out, "{}", settings.engine.weights_for(start.rules()).0)?)
}
