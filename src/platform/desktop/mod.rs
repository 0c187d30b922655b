//! The game as a program on Linux, macOS or Windows.

mod accessibility;
mod app;
mod command_line;
mod console;
mod disk;
mod engine;
mod failure;
mod files;
#[cfg(target_os = "linux")]
mod graphics;
mod hosting;
mod network;
mod options;
mod svg;
#[cfg(windows)]
mod window_icon;

pub use app::{desktop_app, headless_app};
pub use command_line::run_command_line;
pub use disk::{OpenFolder, check_theme, draw_picture, export_theme};
pub use options::Options;
