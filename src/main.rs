//! Tablut, the Viking board game.

use std::path::PathBuf;

use bevy::app::AppExit;
use clap::Parser;

/// Tablut, the Viking board game.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The folder for settings and saved games [default: the system's usual one]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> AppExit {
    let args = Args::parse();
    let mut options = tablut::Options::default();
    options.data_dir = args.data_dir.unwrap_or(options.data_dir);
    tablut::desktop_app(&options).run()
}
