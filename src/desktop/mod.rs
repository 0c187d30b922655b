//! The game in a window of its own.

mod failure;
mod frames;

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{WindowResizeConstraints, WindowResolution},
};

use crate::{
    Options, audio,
    disk::{self, Disk, Reveal},
    ui, view,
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
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { filter: "error,tablut=warn".to_owned(), ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            // It would show every press one frame later.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins(frames::plugin);
    crate::add_game(&mut app, options, disk);
    app.add_plugins((view::camera_plugin, ui::window_plugin, audio::plugin)).add_systems(Last, open_folders);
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
