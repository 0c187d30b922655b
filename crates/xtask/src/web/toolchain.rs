//! Finds or installs a compiler for the browser, and the wasm-bindgen that matches `Cargo.lock`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    shell::{cargo, command, output, repository, run, target_folder},
    targets,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

pub struct Toolchain {
    /// Where a compiler from conda-forge is, if the usual one has no wasm target.
    conda: Option<PathBuf>,
    target_folder: PathBuf,
}

impl Toolchain {
    pub fn ensure_installed() -> Result<Self> {
        let target_folder = target_folder()?;
        let conda = target_folder.join(format!("tools/rust-{CONDA_RUST}"));
        if targets::is_installed(TARGET) {
            return Ok(Self { conda: None, target_folder });
        }
        if !conda.join("lib/rustlib").join(TARGET).is_dir() {
            if targets::ensure_added(TARGET).is_ok() {
                return Ok(Self { conda: None, target_folder });
            }
            let advice = format!("Rust has no target {TARGET}, and rustup could not add it. Install it, or micromamba");
            ensure!(output(&mut command("micromamba", "--version")).is_ok(), advice);
            eprintln!("rustup could not, so installing Rust {CONDA_RUST} from conda-forge in {}", conda.display());
            let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
            run(command("micromamba", "create --quiet --yes --channel conda-forge --prefix")
                .arg(&conda)
                .args(packages))?;
        }
        Ok(Self { conda: Some(conda), target_folder })
    }

    /// Returns the target folder to build in. The compiler from conda-forge gets its own, since two compilers cannot
    /// share one.
    fn build_folder(&self) -> PathBuf {
        if self.conda.is_some() { self.target_folder.join("conda") } else { self.target_folder.clone() }
    }

    /// Returns a cargo command that works on the game and its worker for the browser target.
    pub fn cargo(&self, verb: &str) -> Result<Command> {
        let game = "--locked --package tablut --package tablut-worker --lib --bin tablut --features tablut/small-fonts";
        let args = format!("{verb} {game} --profile web --target {TARGET}");
        let Some(conda) = &self.conda else { return Ok(cargo(&args)) };
        let usual = env::var_os("PATH").unwrap_or_default();
        let mut cargo = command(conda.join("bin/cargo"), &args);
        cargo.env("PATH", env::join_paths([conda.join("bin")].into_iter().chain(env::split_paths(&usual)))?);
        // Otherwise `cargo clippy` would be rustup's, and the compiler would look for a linker of conda's.
        cargo.env_remove("RUSTUP_TOOLCHAIN").env_remove("CARGO").env("CARGO_TARGET_DIR", self.build_folder());
        cargo.envs(["X86_64", "AARCH64"].map(|cpu| (format!("CARGO_TARGET_{cpu}_UNKNOWN_LINUX_GNU_LINKER"), "cc")));
        Ok(cargo)
    }

    fn wasm_bindgen(&self) -> Result<PathBuf> {
        let lock = fs::read_to_string(repository().join("Cargo.lock"))?;
        let mut entry = lock.lines().skip_while(|line| *line != "name = \"wasm-bindgen\"");
        let version = entry.nth(1).and_then(|line| line.split('"').nth(1)).context("Cargo.lock has no wasm-bindgen")?;
        let root = self.target_folder.join(format!("tools/wasm-bindgen-{version}"));
        let ours = root.join("bin/wasm-bindgen");
        let matches =
            |program: &PathBuf| output(&mut command(program, "--version")).is_ok_and(|said| said.ends_with(version));
        if let Some(program) = [ours.clone(), "wasm-bindgen".into()].into_iter().find(matches) {
            return Ok(program);
        }
        eprintln!("Installing wasm-bindgen {version} in {}", root.display());
        let mut install = cargo("install wasm-bindgen-cli --debug --bin wasm-bindgen --version");
        install.env("CARGO_PROFILE_DEV_DEBUG", "false");
        run(install.arg(version).arg("--root").arg(&root).env_remove("CARGO_TARGET_DIR"))?;
        Ok(ours)
    }

    /// Builds the game and its worker, and returns the folder with `tablut.js`, `tablut_bg.wasm`, `engine.js` and
    /// `engine_bg.wasm`.
    pub fn compile(&self) -> Result<PathBuf> {
        let wasm_bindgen = self.wasm_bindgen()?;
        run(&mut self.cargo("build")?)?;
        let built = self.build_folder().join(TARGET).join("web");
        let bound = built.join("bound");
        let modified = |path: &Path| fs::metadata(path).and_then(|about| about.modified()).ok();
        for (wasm, name) in [(built.join("tablut.wasm"), "tablut"), (built.join("tablut_worker.wasm"), "engine")] {
            if modified(&bound.join(format!("{name}.js"))) <= modified(&wasm) {
                let flags = "--target web --no-typescript --remove-name-section --remove-producers-section --out-name";
                run(command(&wasm_bindgen, flags).arg(name).arg("--out-dir").arg(&bound).arg(wasm))?;
            }
        }
        Ok(bound)
    }
}
