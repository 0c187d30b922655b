//! Tablut, the Viking board game. `docs/architecture.md` is the map.

mod audio;
mod desktop;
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
use etcetera::{AppStrategy, AppStrategyArgs};
pub use play::Board;

/// How the game is started.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The folder for settings and saved games.
    pub data_dir: PathBuf,
}

impl Default for Options {
    fn default() -> Self {
        let app = AppStrategyArgs { app_name: "Tablut".to_owned(), ..default() };
        let usual = etcetera::app_strategy::choose_native_strategy(app).map(|folders| folders.data_dir());
        Self { data_dir: usual.unwrap_or_else(|_| PathBuf::from("tablut-data")) }
    }
}

/// Everything but the window, the renderer and the speakers.
fn add_game(app: &mut App, options: &Options) {
    app.init_resource::<waker::Waker>().init_resource::<text::Words>();
    storage::plugin(app, &options.data_dir);
    app.add_plugins((schedule::plugin, theme::plugin, play::plugin, input::plugin, view::plugin, ui::plugin));
}
