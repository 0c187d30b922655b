//! The commands behind the README: `cargo xtask play`, `test` and the rest.

mod packages;
mod sounds;

use std::{
    env,
    ffi::OsString,
    path::PathBuf,
    process::{Command, ExitCode},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use packages::Need;

/// Sets up, builds and runs Tablut.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and start the game
    #[command(disable_help_flag = true)]
    Play {
        /// Passed on to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Run every test
    Test {
        /// Passed on to cargo test
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Check the formatting, and run clippy with warnings denied
    Lint,
    /// Measure the game beside an empty Bevy window, and the rules beside the hnefatafl crate
    Bench,
    /// Synthesise the themes' sounds again
    Sounds,
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Play { args } => {
            packages::provide(Need::Play)?;
            run(cargo("run --locked --package tablut --").args(args))
        }
        Task::Test { args } => {
            packages::provide(Need::Test)?;
            run(cargo("test --locked --workspace").args(args))
        }
        Task::Lint => {
            packages::provide(Need::Build)?;
            run(&mut cargo("fmt --all --check"))?;
            run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))
        }
        Task::Bench => {
            packages::provide(Need::Test)?;
            // The game is measured in the build that `play` starts.
            run(&mut cargo("bench --locked --package tablut --bench speed --profile dev"))?;
            run(&mut cargo("bench --locked --package tablut-rules --bench perft"))
        }
        Task::Sounds => sounds::write_all(&repository().join("assets/themes")),
    }
}

/// Asked at run time, because checkouts can share a target folder and so this program.
fn repository() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| PathBuf::from("."), |xtask| PathBuf::from(xtask).join("../.."))
}

fn cargo(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(args.split(' '));
    // Build scripts watch these. Left in, they would make `cargo xtask test` and `cargo test` rebuild after each other.
    let describes_xtask = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(describes_xtask)) {
        command.env_remove(name);
    }
    command
}

fn run(command: &mut Command) -> Result<()> {
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    let status = command.status().with_context(|| format!("could not start {line}"))?;
    ensure!(status.success(), "{line} failed ({status})");
    Ok(())
}
