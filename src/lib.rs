//! Tablut, the Viking board game. `docs/architecture.md` is the map.

mod audio;
mod desktop;
mod disk;
mod fault;
mod input;
mod notices;
mod play;
#[doc(hidden)]
pub mod probe;
mod schedule;
mod settings;
mod storage;
mod text;
mod theme;
mod ui;
mod view;
mod waker;

use std::path::PathBuf;

use bevy::prelude::*;
pub use desktop::desktop_app;
pub use disk::{check_theme, export_theme};
use etcetera::{AppStrategy, AppStrategyArgs};
pub use play::Board;

/// How the game is started.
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
}

impl Default for Options {
    fn default() -> Self {
        let app = AppStrategyArgs { app_name: "Tablut".to_owned(), ..default() };
        let usual = etcetera::app_strategy::choose_native_strategy(app).map(|folders| folders.data_dir());
        Self {
            data_dir: usual.unwrap_or_else(|_| PathBuf::from("tablut-data")),
            assets_dir: disk::find_assets(),
            theme: None,
            language: None,
            system_languages: sys_locale::get_locales().collect(),
        }
    }
}

/// Everything but the window, the renderer and the speakers.
fn add_game(app: &mut App, options: &Options, disk: disk::Disk) {
    disk.watch(app, options);
    storage::plugin(app, &options.data_dir);
    app.add_plugins((schedule::plugin, text::plugin, theme::plugin));
    app.add_plugins((play::plugin, input::plugin, view::plugin, ui::plugin));
}
