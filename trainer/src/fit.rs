//! Fits a model to positions, and turns it into a network file.

use std::{f64::consts::PI, time::Instant};

use anyhow::{Result, ensure};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use tablut_engine::workshop::{Network, Sample};
use tablut_rules::Rules;

use crate::{batch::Batch, games::Samples, model::Model};

const BATCH: usize = 2048;
/// The weight of the policy's loss, relative to the squared error of the value.
const POLICY_LOSS_WEIGHT: f64 = 0.004;

#[derive(clap::Args)]
pub struct Fitting {
    /// The first learning rate. It falls to nothing along a cosine
    #[arg(long, default_value_t = 0.004)]
    rate: f64,
    /// How fast weights that nothing holds up fall back to 0
    #[arg(long, default_value_t = 0.05)]
    decay: f64,
}

impl Fitting {
    /// Trains on `count` positions that `draw` gives, and returns the contents of the network's file.
    pub fn run(
        &self,
        model: &Model,
        (rules, samples): (&Rules, &Samples),
        count: usize,
        mut draw: impl FnMut(&[Sample]) -> Sample,
    ) -> Result<Vec<u8>> {
        ensure!(!samples.training.is_empty() && !samples.held_out.is_empty(), "there are too few games to train on");
        let (mut random, began, steps) = (fastrand::Rng::with_seed(0), Instant::now(), count.div_ceil(BATCH));
        let mut optimiser =
            AdamW::new(model.variables(), ParamsAdamW { weight_decay: self.decay, ..Default::default() })?;
        for step in 0..steps {
            let done = step as f64 / steps as f64;
            // The rate rises at first, or the first steps would undo what a trained model knows.
            optimiser.set_learning_rate(self.rate * (1.0 + (PI * done).cos()) / 2.0 * (done * 20.0 + 0.02).min(1.0));
            let chunk: Vec<Sample> = (0..BATCH).map(|_| draw(&samples.training)).collect();
            let (value, policy) = model.losses(&Batch::both(model.shape, rules, &chunk, &mut random))?;
            optimiser.backward_step(&(value + (policy * POLICY_LOSS_WEIGHT)?)?)?;
        }
        let [value, policy] = test(model, rules, &samples.held_out)?;
        let scale = (100.0 / worth_of_an_attacker(model, rules, &samples.held_out)?).clamp(50.0, 2_000.0) as u16;
        let (positions, error, seconds) = (samples.training.len(), value.sqrt(), began.elapsed().as_secs());
        eprintln!("{positions} positions: held-out error {error:.4}, surprise {policy:.3}, scale {scale}, {seconds} s");
        Ok(Network::write(model.shape, scale, &model.parts()?))
    }
}

/// Returns the mean value loss and the mean policy loss over the samples.
fn test(model: &Model, rules: &Rules, samples: &[Sample]) -> Result<[f32; 2]> {
    let (mut random, mut means) = (fastrand::Rng::with_seed(0), [0.0; 2]);
    for chunk in samples.chunks(BATCH) {
        let losses: [_; 2] = model.losses(&Batch::both(model.shape, rules, chunk, &mut random))?.into();
        for (mean, loss) in means.iter_mut().zip(losses) {
            *mean += loss.to_scalar::<f32>()? * chunk.len() as f32 / samples.len() as f32;
        }
    }
    Ok(means)
}

/// Returns how much removing one attacker raises the defenders' log-odds, on average.
fn worth_of_an_attacker(model: &Model, rules: &Rules, samples: &[Sample]) -> Result<f32> {
    let mut random = fastrand::Rng::with_seed(0);
    let without_one = |sample: &Sample| {
        let attackers = sample.position.squares_of(tablut_rules::Piece::Attacker).iter().collect::<Vec<_>>();
        let fewer = tablut_rules::Setup::from(sample.position).without(random.choice(attackers)?);
        Some((*sample, Sample { position: rules.position(&fewer, sample.position.to_move()).ok()?, ..*sample }))
    };
    let (whole, fewer): (Vec<_>, Vec<_>) = samples.iter().filter_map(without_one).unzip();
    let mut total = |samples: &[Sample]| model.total_odds(&Batch::both(model.shape, rules, samples, &mut random));
    Ok((total(&fewer)? - total(&whole)?) / whole.len() as f32)
}
