//! Trains generation after generation in one folder: each plays games with the last network, and learns from them.
//!
//! Generation 3 leaves `3.txt` and `3.net`. Each file appears whole or not at all, so a run that was stopped goes on
//! with the first that is missing.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use anyhow::{Context, Result};
use tablut_engine::{
    Engine,
    workshop::{Network, NetworkChoice, ScoredGame, SelfPlay, Settings, Targets, shape::Shape},
};
use tablut_rules::{Game, Position, Rules, Side};

use crate::{
    fit::Fitting,
    games::{Samples, real_positions},
    model::Model,
};

#[derive(clap::Args)]
pub struct Generations {
    /// With --folder, the generation to stop after
    #[arg(long, default_value_t = 10, value_name = "N")]
    generations: u32,
    /// With --folder, the games in each generation
    #[arg(long = "games", default_value_t = 2000, value_name = "N")]
    games_each: u64,
    /// With --folder, the positions that are searched for a move
    #[arg(long, default_value_t = 2000, value_name = "N")]
    nodes: u64,
    /// With --folder, real games from whose positions most games begin
    #[arg(long, value_name = "FILE")]
    real_games: Option<PathBuf>,
    /// With --folder, the games to play at once
    #[arg(long, default_value_t = 2, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
}

/// What stays the same through a run.
pub struct Training<'a> {
    pub rules: &'a Rules,
    pub shape: Shape,
    pub targets: Targets,
    pub fitting: &'a Fitting,
    /// How many positions are trained on for each new one.
    pub epochs: usize,
}

impl Generations {
    pub fn run(&self, folder: &Path, training: &Training) -> Result<()> {
        let rules = training.rules;
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        let real = self.real_games.as_ref().map(|file| real_positions(file, rules)).transpose()?.unwrap_or_default();
        let (mut samples, mut network) = (Samples::default(), None);
        for generation in 1..=self.generations {
            let [games, net] = ["txt", "net"].map(|extension| folder.join(format!("{generation}.{extension}")));
            if !games.exists() {
                write_whole(&games, self.play(rules, network, &real, generation).as_bytes())?;
            }
            let older = samples.training.len() + samples.held_out.len();
            samples.add_file(&games, rules, training.targets)?;
            if !net.exists() {
                write_whole(&net, &training.next_network(network, &samples, older)?)?;
            }
            let name = || net.display().to_string();
            let read = Network::read(fs::read(&net).with_context(name)?.leak()).with_context(name)?;
            network = Some(
                Some(read)
                    .filter(|read| read.shape.suits(rules))
                    .context("it is for another board")
                    .with_context(name)?,
            );
        }
        Ok(())
    }

    /// Returns one generation's games, a line each. The first generation plays with the weighted terms.
    fn play(&self, rules: &Rules, network: Option<Network>, positions: &[Position], generation: u32) -> String {
        let settings =
            Settings { network: network.map_or(NetworkChoice::Off, NetworkChoice::Given), ..Settings::default() };
        let (start, next) = (Game::new(rules.clone()), AtomicU64::new(0));
        let self_play = SelfPlay { start: &start, positions, nodes: self.nodes, scale: settings.scale(rules) };
        let play = |number: u64| {
            let engine = |limits: &_| Engine::for_limits(limits).with_settings(settings.clone());
            self_play.play(engine, u64::from(generation) << 32 | number).ok()
        };
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|&number| number < self.games_each);
        let games: Vec<ScoredGame> = thread::scope(|scope| {
            let work = || std::iter::from_fn(take).filter_map(play).collect::<Vec<_>>();
            let threads: Vec<_> = (0..self.concurrency).map(|_| scope.spawn(work)).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("a game does not panic")).collect()
        });
        let wins =
            |side| games.iter().filter(|game| game.game.outcome().is_some_and(|end| end.winner == Some(side))).count();
        let [attackers, defenders] = Side::BOTH.map(wins);
        eprintln!(
            "generation {generation}: of {} games the attackers won {attackers}, the defenders {defenders}",
            games.len()
        );
        games.iter().map(|game| format!("{game}\n")).collect()
    }
}

impl Training<'_> {
    /// Trains on from the last network. The first `older` positions are those of the earlier generations.
    fn next_network(&self, last: Option<Network>, samples: &Samples, older: usize) -> Result<Vec<u8>> {
        let mut random = fastrand::Rng::with_seed(older as u64);
        let model = last.map_or_else(|| Model::new(self.shape, &mut random), |network| Model::of_network(&network))?;
        // The later of two draws favours the newer games, and still reaches back to the oldest.
        let draw = |all: &[_]| all[random.usize(..all.len()).max(random.usize(..all.len()))];
        self.fitting.run(&model, (self.rules, samples), self.epochs * (samples.training.len() - older), draw)
    }
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| path.display().to_string())
}
