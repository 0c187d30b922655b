//! Rust's standard library for other systems.

use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{command, output};

pub const WINDOWS: &str = "x86_64-pc-windows-gnu";
pub const MACOS: &str = "aarch64-apple-darwin";

pub fn is_installed(target: &str) -> bool {
    let libraries = output(command("rustc", "--print target-libdir --target").arg(target));
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

pub fn ensure_added(target: &str) -> Result<()> {
    if !is_installed(target) {
        eprintln!("Adding the target {target} with rustup");
        output(command("rustup", "target add").arg(target))
            .with_context(|| format!("Rust has no target {target}, and rustup could not add it"))?;
    }
    Ok(())
}
