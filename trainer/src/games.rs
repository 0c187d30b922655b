//! Reading the files of games.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result};
use tablut_engine::workshop::{Sample, ScoredGame, Targets};
use tablut_rules::{Game, Position, ReadOptions, Record, Rules, decode_text};

/// One game in this many is held out of training to measure the error. Whole games are held out, since the positions of
/// a game are alike.
const HOLD_OUT_EVERY: usize = 25;

#[derive(Default)]
pub struct Samples {
    /// The oldest first.
    pub training: Vec<Sample>,
    /// Only those of the last file.
    pub held_out: Vec<Sample>,
}

impl Samples {
    /// Adds the positions of a file of self-play games.
    pub fn add_file(&mut self, path: &Path, rules: &Rules, targets: Targets) -> Result<()> {
        let (start, name) = (Game::new(rules.clone()), path.display());
        self.training.append(&mut self.held_out);
        for (index, line) in BufReader::new(File::open(path).context(name.to_string())?).lines().enumerate() {
            let place = || format!("{name}, line {}", index + 1);
            let line = line.with_context(place)?;
            if line.trim().is_empty() {
                continue;
            }
            let game = ScoredGame::read(&start, &line).with_context(place)?;
            if index % HOLD_OUT_EVERY == 0 { &mut self.held_out } else { &mut self.training }
                .extend(game.samples(targets));
        }
        Ok(())
    }
}

/// Reads the positions of the real games with an odd number. The others are kept aside for `tablut-cli assess`.
pub fn real_positions(path: &Path, rules: &Rules) -> Result<Vec<Position>> {
    let (mut options, name) = (ReadOptions::default(), || path.display().to_string());
    options.rules = Some(rules.clone());
    let records = Record::read_all(&decode_text(&fs::read(path).with_context(name)?), &options).with_context(name)?;
    Ok(records.iter().step_by(2).flat_map(|record| record.game.plies().iter().map(|ply| ply.position)).collect())
}
