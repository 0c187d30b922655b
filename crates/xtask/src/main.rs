//! The commands behind the README: `cargo xtask play`, `test` and the rest.

mod dist;
mod licences;
mod packages;
mod server;
mod shell;
mod sounds;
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
    Lint,
    /// Measure the game beside an empty Bevy window, the rules beside the hnefatafl crate, large collections, and the server
    Bench,
    /// Build the static site in dist/web
    Web(web::Args),
    /// Make an archive for this system in dist, and on Debian a .deb
    Dist,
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
        Task::Lint => {
            packages::ensure_installed(Need::Build)?;
            run(&mut cargo("fmt --all --check"))?;
            for apart in ["fuzz", "trainer"] {
                let package = format!("--manifest-path {apart}/Cargo.toml");
                run(&mut cargo(&format!("fmt {package} --check")))?;
                run(&mut cargo(&format!("clippy --locked {package} --no-default-features -- --deny warnings")))?;
            }
            ["--package tablut-server", "--workspace --exclude tablut-server"].iter().try_for_each(|packages| {
                run(&mut cargo(&format!("clippy --locked {packages} --all-targets -- --deny warnings")))
            })
        }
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
        Task::Dist => dist::make(),
        Task::Sounds => {
            packages::ensure_installed(Need::Sounds)?;
            sounds::write_all(&repository().join("assets/themes"))
        }
    }
}
