//! The commands behind the README: `cargo xtask play`, `test` and the rest.

mod dist;
mod licences;
mod lint;
mod packages;
mod server;
mod shell;
mod sounds;
mod targets;
mod test;
mod web;

use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use packages::Need;
use shell::{cargo, repository, run};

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
    /// Build the site and the server for online games, and start the server
    #[command(disable_help_flag = true)]
    Serve {
        /// Passed on to tablut-server
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Run the tests of the server, the rules, the command line, the desktop game and the trainer
    Test {
        /// Passed on to cargo test
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Check the formatting, and run clippy with warnings denied
    Lint {
        /// In place of that, run clippy on the game for Windows and macOS. This is for Linux
        #[arg(long)]
        other_systems: bool,
    },
    /// Measure the game beside an empty Bevy window, the rules beside the hnefatafl crate, large collections, and the server
    Bench,
    /// Build the static site in dist/web
    Web(web::Args),
    /// Make an archive for this system in dist, and on Debian a .deb
    Dist {
        /// Build for another system. This is for Linux
        #[arg(long, value_enum)]
        target: Option<dist::Target>,
    },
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
            packages::ensure_installed(Need::Play)?;
            run(cargo("run --locked --package tablut --").args(args).env("TABLUT_SERVER", server::program()?))
        }
        Task::Serve { args } => server::start(&args),
        Task::Test { args } => test::run_all(&args),
        Task::Lint { other_systems: false } => lint::this_system(),
        Task::Lint { other_systems: true } => lint::other_systems(),
        Task::Bench => {
            packages::ensure_installed(Need::Test)?;
            // The game is measured in the build that `play` starts, and looks for the server beside itself.
            run(&mut cargo("build --locked --package tablut-server"))?;
            run(&mut cargo("bench --locked --package tablut --bench speed --profile dev"))?;
            run(&mut cargo("bench --locked --package tablut-rules --bench perft"))?;
            run(&mut cargo("bench --locked --package tablut-library --bench growth"))?;
            packages::ensure_installed(Need::Database)?;
            run(&mut cargo("bench --locked --package tablut-server --bench load"))
        }
        Task::Web(args) => web::make(&args),
        Task::Dist { target: None } => dist::for_this_system(),
        Task::Dist { target: Some(dist::Target::Windows) } => dist::for_windows(),
        Task::Sounds => {
            packages::ensure_installed(Need::Sounds)?;
            sounds::write_all(&repository().join("assets/themes"))
        }
    }
}
