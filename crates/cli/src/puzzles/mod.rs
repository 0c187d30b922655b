//! `tablut-cli puzzles`

mod candidate;
mod course;
mod extract;
mod list;
mod load;
mod mine;
mod pick;
mod prove;

use std::io::Write;

use anyhow::Result;

use crate::options::StartOptions;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// List the defences, in which only one move holds, and not the wins
    #[arg(long)]
    defences: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Prove every claim of the built-in puzzles, or of those in a file
    Prove(prove::Args),
    /// Play levels against each other, and print a file of the puzzles in their games
    Mine(mine::Args),
    /// Print a file of the puzzles in games that the engine has played against itself
    Extract(extract::Args),
    /// Print the best and most varied of mined puzzles, in the order of a course
    Pick(pick::Args),
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    match &args.command {
        None => {
            let puzzles = load::load(None, start)?;
            list::run(puzzles.iter().filter(|puzzle| puzzle.danger().is_some() == args.defences), args.json, out)
        }
        Some(Command::Extract(args)) => extract::run(args, start, out),
        Some(Command::Prove(args)) => prove::run(args, start, out),
        Some(Command::Mine(args)) => mine::run(args, start, out),
        Some(Command::Pick(args)) => pick::run(args, start, out),
    }
}
