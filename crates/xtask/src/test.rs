//! `cargo xtask test`: the Rust tests.
//!
//! The server is built by a cargo call of its own. In one call with the game, its dependencies would add features to
//! Bevy's, and Bevy would be built a second time.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, path::PathBuf};

use anyhow::Result;

use crate::{
    packages::{self, Need},
    shell::{cargo, run, target_folder},
};

const SERVER: &str = "test --locked --package tablut-server";
const THE_REST: &str = "test --locked --workspace --exclude tablut-server";
const TRAINER: &str = "test --locked --manifest-path trainer/Cargo.toml";

/// The server comes first, because the game's tests start it.
pub fn run_all(args: &[OsString]) -> Result<()> {
    packages::ensure_installed(Need::Test)?;
    let words: Vec<_> = args.iter().filter_map(|arg| arg.to_str()).flat_map(|arg| arg.split('=')).collect();
    // Cargo fails if it is asked for a target that a package lacks, so a choice of targets goes to one call only.
    let is_for_server = words.windows(2).any(|pair| pair == ["--test", "server"]);
    let is_for_the_rest = !is_for_server
        && words.iter().any(|word| ["--test", "--lib", "--doc", "--bin", "--bench", "--example"].contains(word));
    if is_for_the_rest {
        run(cargo(SERVER).arg("--no-run"))?;
    } else {
        packages::ensure_installed(Need::Database)?;
        run(cargo(SERVER).args(args))?;
    }
    if !is_for_server {
        run(cargo(THE_REST).args(args))?;
    }
    if is_for_server || is_for_the_rest { Ok(()) } else { run(cargo(TRAINER).args(args)) }
}

/// Builds the server and the desktop game as the tests do, and returns their paths.
pub fn build_programs() -> Result<[PathBuf; 2]> {
    packages::ensure_installed(Need::Test)?;
    run(cargo(SERVER).arg("--no-run"))?;
    run(cargo(THE_REST).arg("--no-run"))?;
    let folder = target_folder()?.join("debug");
    Ok(["tablut-server", "tablut"].map(|program| folder.join(format!("{program}{EXE_SUFFIX}"))))
}
