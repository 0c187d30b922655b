//! `tablut-cli`: the rules and the engine without a window.

mod analyse;
mod assess;
mod bench;
mod chances;
mod compete;
mod convert;
mod explore;
mod lines;
mod matches;
mod opentafl;
mod options;
mod parallel;
mod perft;
mod progress;
mod puzzles;
mod records;
mod replay;
mod review;
mod self_play;
mod settings;
mod tune;
mod uci;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Tablut on the command line.
#[derive(Parser)]
#[command(name = "tablut-cli", version)]
struct Cli {
    #[command(flatten)]
    start: options::StartOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of one length
    Perft(perft::Args),
    /// Play through every game in a file, and show the final board and the result
    Replay(replay::Args),
    /// Write the games of a file in another format
    Convert(convert::Args),
    /// Show the moves that the games of some files play from a position, and how they scored
    Explore(explore::Args),
    /// List the built-in puzzles, prove them, or mine new ones
    Puzzles(puzzles::Args),
    /// Search a position for the best move
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Mark the mistakes of every game in a file, each with its reason
    Review(review::Args),
    /// Run a fixed search, and show its node count, which fingerprints the search, and its speed
    Bench,
    /// Play engines or levels against each other, and show the difference in Elo
    Match(Box<matches::Args>),
    /// Speak the OpenTafl engine protocol on standard input and output
    Engine(opentafl::Args),
    /// Speak taflzero's dialect of UCI on standard input and output, under copenhagen unless --rules is given
    Uci(uci::Args),
    /// Play one game against a referee of the Bologna Tablut competition
    Compete(compete::Args),
    /// Fit the evaluation's weights to the engine's own games, and print them
    Tune(tune::Args),
    /// Play the engine against itself, and print the games with its scores, to train a network on
    SelfPlay(Box<self_play::Args>),
    /// Fit the curves that turn scores into winning chances, to games between mixed levels
    Chances(chances::Args),
    /// Test the engine on real games: the proved wins that it finds, and how well it foresees the winner
    Assess(Box<assess::Args>),
}

fn main() -> ExitCode {
    let Cli { start, command } = Cli::parse();
    let mut out = io::BufWriter::new(io::stdout().lock());
    let done = match command {
        Command::Perft(args) => perft::run(&args, &start, &mut out),
        Command::Replay(args) => replay::run(&args, &start, &mut out),
        Command::Convert(args) => convert::run(&args, &start, &mut out),
        Command::Explore(args) => explore::run(&args, &start, &mut out),
        Command::Puzzles(args) => puzzles::run(&args, &start, &mut out),
        Command::Analyse(args) => analyse::run(&args, &start, &mut out),
        Command::Review(args) => review::run(&args, &start, &mut out),
        Command::Bench => bench::run(&mut out),
        Command::Match(args) => matches::run(&args, &start, &mut out),
        Command::Engine(args) => opentafl::run(&args, &start, &mut out),
        Command::Uci(args) => uci::run(&args, &start, &mut out),
        Command::Compete(args) => compete::run(&args, &start, &mut out),
        Command::Tune(args) => tune::run(&args, &start, &mut out),
        Command::SelfPlay(args) => self_play::run(&args, &start, &mut out),
        Command::Chances(args) => chances::run(&args, &start, &mut out),
        Command::Assess(args) => assess::run(&args, &start, &mut out),
    };
    match done.and_then(|()| Ok(out.flush()?)) {
        Err(error) if !is_closed_pipe(&error) => {
            // If standard error is closed too, there is nowhere to report the error.
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
