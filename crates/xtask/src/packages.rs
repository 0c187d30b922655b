//! The system packages that Linux needs. Windows and macOS need none.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, bail};

use crate::shell;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Build,
    Play,
    Test,
    Database,
    Browser,
    OtherBrowsers,
    Package,
    Windows,
    Sounds,
}

impl Need {
    /// Returns whether this need covers `other`. Playing includes building, and testing includes both.
    fn includes(self, other: Self) -> bool {
        self == other || (other < self && self <= Self::Test)
    }
}

/// How to tell that something is there, on any distribution.
enum Probe {
    Program(&'static str),
    Headers(&'static str),
    Library(&'static str),
    /// A Vulkan driver whose manifest has this in its name.
    Driver(&'static str),
    /// A service that a D-Bus session starts when it is asked for.
    Service(&'static str),
    /// PostgreSQL's server, which Debian keeps out of the `PATH`.
    Postgres,
}

use Probe::*;

/// Each row holds what the package is needed for, how to detect it, and its name on Debian and Ubuntu.
const PACKAGES: &[(Need, Probe, &str)] = &[
    (Need::Build, Program("pkg-config"), "pkg-config"),
    (Need::Build, Headers("alsa"), "libasound2-dev"),
    (Need::Build, Headers("wayland-client"), "libwayland-dev"),
    (Need::Build, Headers("xkbcommon"), "libxkbcommon-dev"),
    (Need::Play, Library("libxkbcommon-x11.so.0"), "libxkbcommon-x11-0"),
    (Need::Play, Library("libX11.so.6"), "libx11-6"),
    (Need::Play, Library("libX11-xcb.so.1"), "libx11-xcb1"),
    (Need::Play, Library("libXcursor.so.1"), "libxcursor1"),
    (Need::Play, Library("libXi.so.6"), "libxi6"),
    (Need::Play, Library("libvulkan.so.1"), "libvulkan1"),
    (Need::Play, Driver(".json"), "mesa-vulkan-drivers"),
    (Need::Test, Driver("lvp"), "mesa-vulkan-drivers"),
    (Need::Test, Library("libEGL_mesa.so.0"), "libegl-mesa0"),
    (Need::Test, Library("libEGL.so.1"), "libegl1"),
    (Need::Test, Program("Xvfb"), "xvfb"),
    (Need::Test, Program("xdotool"), "xdotool"),
    (Need::Test, Program("import"), "imagemagick"),
    (Need::Test, Program("dbus-daemon"), "dbus"),
    (Need::Test, Service("org.a11y.Bus"), "at-spi2-core"),
    (Need::Database, Postgres, "postgresql"),
    (Need::Browser, Program("node"), "nodejs"),
    (Need::Browser, Program("npm"), "npm"),
    (Need::Browser, Program("chromium"), "chromium"),
    (Need::OtherBrowsers, Program("node"), "nodejs"),
    (Need::OtherBrowsers, Program("npm"), "npm"),
    (Need::OtherBrowsers, Program("firefox-esr"), "firefox-esr"),
    (Need::OtherBrowsers, Program("WebKitWebDriver"), "webkit2gtk-driver"),
    (Need::OtherBrowsers, Program("Xvfb"), "xvfb"),
    (Need::OtherBrowsers, Library("libEGL_mesa.so.0"), "libegl-mesa0"),
    (Need::OtherBrowsers, Library("libEGL.so.1"), "libegl1"),
    (Need::OtherBrowsers, Library("libGLESv2.so.2"), "libgles2"),
    (Need::Package, Program("dpkg-shlibdeps"), "dpkg-dev"),
    (Need::Windows, Program("x86_64-w64-mingw32-gcc"), "gcc-mingw-w64-x86-64-win32"),
    (Need::Windows, Program("zip"), "zip"),
    (Need::Sounds, Program("oggenc"), "vorbis-tools"),
];

fn output_of(program: &str, args: &[&str]) -> Option<String> {
    shell::output(Command::new(program).args(args)).ok()
}

pub fn is_debian() -> bool {
    Path::new("/etc/debian_version").exists() && Program("apt-get").succeeds()
}

impl Probe {
    fn succeeds(&self) -> bool {
        match self {
            Program(name) => {
                env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| dir.join(name).is_file())
            }
            Headers(name) => output_of("pkg-config", &["--exists", name]).is_some(),
            // If `ldconfig` is not available, assume that the library is there. The game will say if it is missing.
            Library(name) => output_of("/sbin/ldconfig", &["-p"]).is_none_or(|list| list.contains(name)),
            Driver(name) => ["/usr/share", "/usr/local/share", "/etc", "/run/opengl-driver/share"]
                .into_iter()
                .flat_map(|base| fs::read_dir(Path::new(base).join("vulkan/icd.d")))
                .flatten()
                .flatten()
                .any(|manifest| manifest.file_name().to_string_lossy().contains(name)),
            Service(name) => Path::new(&format!("/usr/share/dbus-1/services/{name}.service")).is_file(),
            Postgres => {
                let mut versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
                Program("initdb").succeeds() || versions.any(|version| version.path().join("bin/initdb").is_file())
            }
        }
    }

    fn describe(&self) -> String {
        match self {
            Program(name) => format!("the program {name}"),
            Headers(name) => format!("the development files of {name}"),
            Library(name) => format!("the library {name}"),
            Driver("lvp") => "Mesa's software Vulkan driver, lavapipe".to_owned(),
            Driver(_) => "a Vulkan driver".to_owned(),
            Service(name) => format!("the D-Bus service {name}"),
            Postgres => "PostgreSQL's server, with initdb on the PATH".to_owned(),
        }
    }
}

/// Installs the missing packages on Debian and Ubuntu. On other distributions it fails with a list of them.
pub fn ensure_installed(need: Need) -> Result<()> {
    let is_missing = |(when, probe, _): &&(Need, Probe, &str)| {
        cfg!(target_os = "linux") && need.includes(*when) && !probe.succeeds()
    };
    let missing: Vec<_> = PACKAGES.iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_debian() {
        let list: Vec<_> = missing
            .iter()
            .map(|(_, probe, package)| format!("  {} (Debian calls it {package})", probe.describe()))
            .collect();
        bail!("please install these with your system's package manager, then try again:\n{}", list.join("\n"));
    }

    let mut names: Vec<&str> = missing.iter().map(|(.., package)| *package).collect();
    names.dedup();
    let is_root = output_of("id", &["-u"]).is_some_and(|id| id.trim() == "0");
    eprintln!("Installing system packages with {}apt-get: {}", if is_root { "" } else { "sudo " }, names.join(" "));
    let apt_get = |args: &[&str]| {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args((!is_root).then_some("env")).args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]).args(args);
        shell::run(&mut command)
    };
    // One unreachable source fails the update, and need not fail the install.
    if let Err(error) = apt_get(&["update"]) {
        eprintln!("warning: {error:#}");
    }
    apt_get(&[&["install", "--yes", "--no-install-recommends"], names.as_slice()].concat())
        .with_context(|| format!("as root, run: apt-get install {}", names.join(" ")))
}
