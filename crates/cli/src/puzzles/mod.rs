//! `tablut-cli puzzles`

mod course;
mod list;
mod mine;
mod pick;
mod prospect;
mod prove;

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use tablut_puzzles::{Puzzle, workshop};
use tablut_rules::read_text;

use crate::options::Start;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Prove every claim of the built-in puzzles, or of those in a file
    Prove(prove::Args),
    /// Play levels against each other, and print a file of the puzzles in their games
    Mine(mine::Args),
    /// Print the best and most varied of mined puzzles, in the order of a course
    Pick(pick::Args),
}

pub fn run(args: &Args, start: &Start, out: &mut impl Write) -> Result<()> {
    match &args.command {
        None => list::run(&load(None, start)?, args.json, out),
        Some(Command::Prove(args)) => prove::run(args, start, out),
        Some(Command::Mine(args)) => mine::run(args, start, out),
        Some(Command::Pick(args)) => pick::run(args, start, out),
    }
}

/// The puzzles of a file, or else the built-in ones, as far as they fit `--rules` and `--to-move`.
fn load(file: Option<&Path>, start: &Start) -> Result<Vec<Puzzle>> {
    let options = start.read_options()?;
    let mut puzzles = file.map_or_else(|| Ok(Puzzle::built_in().to_vec()), read)?;
    puzzles.retain(|puzzle| {
        options.rules.as_ref().is_none_or(|rules| rules == puzzle.game().rules())
            && options.to_move.is_none_or(|side| side == puzzle.side())
    });
    Ok(puzzles)
}

fn read(file: &Path) -> Result<Vec<Puzzle>> {
    let (name, text) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), read_text(io::stdin())),
        _ => (file.display().to_string(), File::open(file).and_then(read_text)),
    };
    workshop::read(&text.context(name.clone())?).context(name)
}
