//! Tablut, the Viking board game. `docs/architecture.md` explains how the code is laid out.

mod audio;
mod capabilities;
mod computer;
mod fault;
mod frames;
mod game;
mod i18n;
mod import;
mod input;
mod jobs;
mod layout;
mod navigation;
mod net;
mod notices;
mod platform;
mod plugins;
#[doc(hidden)]
pub mod probe;
mod schedule;
mod screens;
mod settings;
mod speech;
mod storage;
mod theme;
mod toml_file;
mod ui;
mod view;

pub use game::Board;
#[cfg(not(target_family = "wasm"))]
pub use platform::desktop::{Options, check_theme, desktop_app, draw_picture, export_theme, run_command_line};
