//! `cargo xtask dist`: builds an archive for this system and, on Debian and its derivatives, a `.deb`. From Linux it can
//! also build the archive for Windows.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::{
    licences,
    packages::{self, Need},
    shell::{cargo, command, copy, files_under, output, remove_folder, repository, run, target_folder, write},
    targets, web,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 3] = ["tablut", "tablut-cli", "tablut-server"];

/// The packages whose libraries the game loads at run time, so that `dpkg-shlibdeps` cannot find them.
const RUNTIME_DEPENDENCIES: &str = "libvulkan1, mesa-vulkan-drivers | vulkan-icd, libx11-6, libx11-xcb1, libxcursor1, libxi6, \
                            libxkbcommon0, libxkbcommon-x11-0, libwayland-client0";

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Target {
    Windows,
}

pub fn for_this_system() -> Result<()> {
    packages::ensure_installed(Need::Build)?;
    let about = output(&mut cargo("--version --verbose"))?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).context("cargo names no host")?;
    let package = Package::build(host, false)?;
    // Windows has a tar too, and it writes zip files.
    let archive = package.archive(if cfg!(windows) { "zip" } else { "tar.gz" })?;
    run(command("tar", "--auto-compress --create --file")
        .arg(&archive)
        .arg(&package.name)
        .current_dir(&package.staging))?;
    report(&archive)?;
    if packages::is_debian() {
        packages::ensure_installed(Need::Package)?;
        report(&make_deb(&package.staging.join(&package.name), &package.staging.join("deb"), &dist_folder())?)?;
    }
    Ok(())
}

pub fn for_windows() -> Result<()> {
    packages::ensure_installed(Need::Windows)?;
    targets::ensure_added(targets::WINDOWS)?;
    let package = Package::build(targets::WINDOWS, true)?;
    let archive = package.archive("zip")?;
    // Without --filesync, zip would keep the files of an earlier archive.
    let mut zip = command("zip", "--quiet --recurse-paths --filesync");
    run(zip.arg(&archive).arg(&package.name).current_dir(&package.staging))?;
    report(&archive)
}

fn dist_folder() -> PathBuf {
    repository().join("dist")
}

/// The files that a player gets. They are in the folder `name` of the folder `staging`.
struct Package {
    staging: PathBuf,
    name: String,
}

impl Package {
    fn build(target: &str, is_cross: bool) -> Result<Self> {
        // Build the programs one at a time, so that the game gets the same features as under `cargo install`.
        for program in PROGRAMS {
            let mut build = cargo("build --locked --release --package");
            run(build.arg(program).args(is_cross.then_some(["--target", target]).into_iter().flatten()))?;
        }
        let built = target_folder()?.join(if is_cross { target } else { "" }).join("release");
        let (staging, name) = (target_folder()?.join("staging"), format!("tablut-{VERSION}-{target}"));
        remove_folder(&staging)?;

        let (unpacked, suffix) = (staging.join(&name), if target.contains("windows") { ".exe" } else { "" });
        for program in PROGRAMS.map(|program| format!("{program}{suffix}")) {
            copy(&built.join(&program), &unpacked.join(&program))?;
        }
        for part in ["assets", "docs", "README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
            copy(&repository().join(part), &unpacked.join(part))?;
        }
        copy(&web::build()?, &unpacked.join("site"))?;
        write(&unpacked.join("LICENSES-THIRD-PARTY.txt"), licences::of_dependencies(&PROGRAMS, target)?)?;
        Ok(Self { staging, name })
    }

    /// The path that its archive is to have.
    fn archive(&self, extension: &str) -> Result<PathBuf> {
        fs::create_dir_all(dist_folder())?;
        Ok(path::absolute(dist_folder().join(format!("{}.{extension}", self.name)))?)
    }
}

fn report(file: &Path) -> Result<()> {
    println!("{} ({:.1} MB)", file.display(), fs::metadata(file)?.len() as f64 / 1e6);
    Ok(())
}

fn make_deb(unpacked: &Path, work: &Path, dist: &Path) -> Result<PathBuf> {
    let (root, packaging) = (work.join("debian/tablut"), repository().join("packaging"));
    let place = |name: &str| match name {
        _ if PROGRAMS.contains(&name) => format!("usr/bin/{name}"),
        _ if name.starts_with("assets/") || name.starts_with("site/") => format!("usr/share/tablut/{name}"),
        _ => format!("usr/share/doc/tablut/{name}"),
    };
    for (name, path) in files_under(unpacked)? {
        copy(&path, &root.join(place(&name)))?;
    }
    for (name, place) in [
        ("copyright", "doc/tablut/copyright"),
        ("tablut.desktop", "applications/tablut.desktop"),
        ("icon.svg", "icons/hicolor/scalable/apps/tablut.svg"),
        ("icon-192.png", "icons/hicolor/192x192/apps/tablut.png"),
    ] {
        copy(&packaging.join(name), &root.join("usr/share").join(place))?;
    }

    // dpkg-shlibdeps works only inside what looks like a source package.
    write(&work.join("debian/control"), "Source: tablut\n\nPackage: tablut\nArchitecture: any\n")?;
    let programs = PROGRAMS.map(|program| root.join(place(program)));
    let linked = output(command("dpkg-shlibdeps", "-O").args(programs).current_dir(work))?;
    let linked = linked.strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps names no dependencies")?;
    let architecture = output(&mut command("dpkg", "--print-architecture"))?;
    let sizes = files_under(&root)?.into_iter().map(|(_, path)| Ok(fs::metadata(path)?.len().div_ceil(1024)));
    let control = fs::read_to_string(packaging.join("control"))?
        .replace("%VERSION%", VERSION)
        .replace("%ARCHITECTURE%", &architecture)
        .replace("%KIBIBYTES%", &sizes.sum::<Result<u64>>()?.to_string())
        .replace("%DEPENDS%", &format!("{linked}, {RUNTIME_DEPENDENCIES}"));
    write(&root.join("DEBIAN/control"), control)?;

    // Whatever the builder's umask, every player must be able to read the files.
    run(command("chmod", "-R u=rwX,go=rX").arg(&root))?;
    let deb = dist.join(format!("tablut_{VERSION}_{architecture}.deb"));
    output(command("dpkg-deb", "--root-owner-group --build").arg(&root).arg(&deb))?;
    Ok(deb)
}
