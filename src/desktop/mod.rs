//! The game in a window of its own.

mod command_line;
mod console;
mod failure;
mod files;
mod options;

use bevy::{
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::{WindowResizeConstraints, WindowResolution},
};
pub use command_line::run_command_line;
pub use options::Options;

use crate::{
    disk::{self, Disk, Reveal},
    frames,
    opponent::ThreadBrain,
};

/// The whole game with its window, ready to run. If the system has no display or no graphics
/// adapter, this says what is missing and ends the process with status 1.
pub fn desktop_app(options: &Options) -> App {
    let words = disk::words_for(options);
    let window = Window {
        title: words.get("game-title"),
        name: Some("tablut".to_owned()),
        resolution: WindowResolution::new(1280, 840),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    failure::explain_missing_parts(words);
    let mut app = App::new();
    let disk = Disk::open(&mut app, options);
    // It would show every press one frame later.
    app.add_plugins(crate::engine_plugins(window).disable::<PipelinedRenderingPlugin>());
    app.add_plugins(frames::plugin);
    let keeper = disk.attach(&mut app, options);
    crate::add_game(&mut app, keeper, ThreadBrain::default());
    crate::add_screen_and_speakers(&mut app);
    app.add_systems(Last, (open_folders, files::run_errands));
    app
}

/// The settings name the folder too, for a system with no file manager.
fn open_folders(mut folders: MessageReader<Reveal>) {
    for Reveal(folder) in folders.read() {
        if let Err(error) = std::path::absolute(folder).and_then(open::that_detached) {
            warn!("{}: {error}", folder.display());
        }
    }
}
