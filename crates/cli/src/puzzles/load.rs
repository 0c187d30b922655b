//! Loads the puzzles that a command works on.

use std::path::Path;

use anyhow::{Context, Result};
use tablut_puzzles::{Puzzle, workshop};

use crate::{options::StartOptions, records::read_input};

/// Loads the puzzles of a file, or else the built-in ones, and keeps those that match `--rules` and `--to-move`.
pub fn load(file: Option<&Path>, start: &StartOptions) -> Result<Vec<Puzzle>> {
    let options = start.read_options()?;
    let mut puzzles = file.map_or_else(|| Ok(Puzzle::wins_and_defences().to_vec()), read)?;
    puzzles.retain(|puzzle| {
        options.rules.as_ref().is_none_or(|rules| rules == puzzle.game().rules())
            && options.to_move.is_none_or(|side| side == puzzle.side())
    });
    Ok(puzzles)
}

fn read(file: &Path) -> Result<Vec<Puzzle>> {
    let (name, text) = read_input(file)?;
    workshop::read(&text).context(name)
}
