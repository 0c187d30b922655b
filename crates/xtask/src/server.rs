//! `cargo xtask serve`: the server for online games, with the site.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, path::PathBuf};

use anyhow::Result;

use crate::{
    shell::{cargo, run, target_folder},
    web,
};

/// Where [`start`] builds the server. The game of a checkout hosts with that one.
pub fn program() -> Result<PathBuf> {
    Ok(target_folder()?.join("release").join(format!("tablut-server{EXE_SUFFIX}")))
}

pub fn start(args: &[OsString]) -> Result<()> {
    let site = web::build()?;
    run(cargo("run --locked --release --package tablut-server -- --site").arg(site).args(args))
}
