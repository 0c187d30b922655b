//! How the game is started.

use std::{
    env,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use etcetera::{AppStrategy, AppStrategyArgs};

use crate::settings::DEFAULT_THEME;

/// It is always the same, since a guest's browser keeps its games by the address. It is not 8080, which is often taken.
const HOST_PORT: u16 = 7878;

/// How the game is started. The default is what the system suggests.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The folder for settings, saved games and the player's themes and languages.
    pub data_dir: PathBuf,
    /// An `assets` folder whose themes and languages override the built-in ones.
    pub assets_dir: Option<PathBuf>,
    /// A theme's name or folder, in place of the one in the settings.
    pub theme: Option<PathBuf>,
    /// A code such as `de`, in place of the one in the settings.
    pub language: Option<String>,
    /// The languages that the system would like, best first.
    pub system_languages: Vec<String>,
    /// A record, a rule file or a link to open.
    pub record: Option<PathBuf>,
    /// The `tablut-server` that "Host on this network" starts: the one that `TABLUT_SERVER` names, or else the one beside
    /// the game.
    pub server_program: PathBuf,
    /// Where that server listens.
    pub host_address: SocketAddr,
}

impl Default for Options {
    fn default() -> Self {
        let app = AppStrategyArgs { app_name: "Tablut".to_owned(), ..Default::default() };
        let usual = etcetera::app_strategy::choose_native_strategy(app).map(|folders| folders.data_dir());
        Self {
            data_dir: usual.unwrap_or_else(|_| PathBuf::from("tablut-data")),
            assets_dir: find_assets(),
            record: None,
            server_program: env::var_os("TABLUT_SERVER").map_or_else(server_beside_game, PathBuf::from),
            host_address: (Ipv4Addr::UNSPECIFIED, HOST_PORT).into(),
            theme: None,
            language: None,
            system_languages: sys_locale::get_locales().collect(),
        }
    }
}

fn server_beside_game() -> PathBuf {
    env::current_exe().unwrap_or_default().with_file_name(format!("tablut-server{}", env::consts::EXE_SUFFIX))
}

/// The `assets` folder of a checkout, of an unpacked archive or of an installed package.
fn find_assets() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let checkout = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let above_program = program.ancestors().skip(1).take(3).map(Path::to_owned);
    let package = program.ancestors().nth(2).map(|prefix| prefix.join("share/tablut"));
    let bases = checkout.into_iter().chain(above_program).chain(package).chain(env::current_dir());
    bases.map(|base| base.join("assets")).find(|assets| assets.join("themes").join(DEFAULT_THEME).is_dir())
}
