//! `cargo xtask lint`

use anyhow::Result;

use crate::{
    packages::{self, Need},
    shell::{cargo, run},
    targets,
};

pub fn this_system() -> Result<()> {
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

/// Checks the code that only Windows or macOS compiles.
pub fn other_systems() -> Result<()> {
    packages::ensure_installed(Need::Windows)?;
    for target in [targets::WINDOWS, targets::MACOS] {
        targets::ensure_added(target)?;
        let mut clippy =
            cargo(&format!("clippy --locked --package tablut --all-targets --target {target} -- --deny warnings"));
        // Some dependencies compile C, which for macOS needs Apple's SDK. Clippy links nothing, so that can be left out.
        run(clippy.envs(["CC", "AR"].map(|tool| (format!("{tool}_{}", targets::MACOS), "true"))))?;
    }
    Ok(())
}
