//! Trains a network on the engine's own games. `docs/engine.md` has the recipe.

mod batch;
mod fit;
mod games;
mod generations;
mod model;
mod row_sums;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use fit::Fitting;
use games::Samples;
use generations::{Generations, Training};
use model::Model;
use tablut_engine::workshop::{Targets, shape::Shape};
use tablut_rules::Rules;

/// Trains a network for the Tablut engine.
#[derive(Parser)]
struct Args {
    /// Files of `tablut-cli self-play` or of generations, the newest last
    #[arg(required_unless_present = "folder", conflicts_with = "folder", requires = "out")]
    files: Vec<PathBuf>,
    /// Where to write the network that is trained on those files
    #[arg(long, value_name = "FILE", conflicts_with = "folder")]
    out: Option<PathBuf>,
    /// Play and train generation after generation in this folder, going on from what it holds
    #[arg(long, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The built-in rule set that the games are played under
    #[arg(long, default_value = "classic")]
    rules: String,
    /// Passes through the games. With --folder, the positions that are trained on for each new one
    #[arg(long, default_value_t = 8, value_name = "N")]
    epochs: usize,
    /// The factor by which a result counts less for each ply that it is away
    #[arg(long, default_value_t = Targets::default().discount)]
    discount: f32,
    /// The share of a position's target that comes from later in its game
    #[arg(long, default_value_t = Targets::default().lambda)]
    lambda: f32,
    #[command(flatten)]
    fitting: Fitting,
    #[command(flatten)]
    generations: Generations,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let rules = Rules::named(&args.rules).context("--rules: there is no such built-in rule set")?;
    let shape = Shape::for_rules(&rules).context("--rules: a network needs a symmetrical board")?;
    let targets = Targets { discount: args.discount, lambda: args.lambda };
    let training = Training { rules: &rules, shape, targets, fitting: &args.fitting, epochs: args.epochs };
    match (&args.folder, &args.out) {
        (Some(folder), _) => args.generations.run(folder, &training),
        (None, out) => train_on_files(&args.files, out.as_ref().context("--out is missing")?, &training),
    }
}

/// Trains a new network from random weights.
fn train_on_files(files: &[PathBuf], out: &Path, training: &Training) -> Result<()> {
    let (mut samples, name) = (Samples::default(), || out.display().to_string());
    files.iter().try_for_each(|file| samples.add_file(file, training.rules, training.targets))?;
    // Check now that the file can be written, but do not truncate it: a failed run should keep the old network.
    fs::OpenOptions::new().append(true).create(true).open(out).with_context(name)?;

    let mut random = fastrand::Rng::with_seed(0);
    let (model, count) = (Model::new(training.shape, &mut random)?, training.epochs * samples.training.len());
    let network =
        training.fitting.run(&model, (training.rules, &samples), count, |all| all[random.usize(..all.len())])?;
    fs::write(out, network).with_context(name)
}
