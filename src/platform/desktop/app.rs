//! Builds the desktop's app, with a window or without one.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    input::InputPlugin,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    state::app::StatesPlugin,
    window::{WindowResizeConstraints, WindowResolution},
};

use super::{
    Options, accessibility,
    disk::{self, Folders, OpenFolder},
    engine::ThreadEngine,
    failure, files, hosting,
    network::ThreadNetwork,
};
use crate::{
    capabilities::Capabilities,
    computer::EngineClient,
    frames::{self, Waker},
    i18n::Words,
    net::{Connections, Network},
    plugins,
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
    let mut app = build_app(options, |app| {
        // Pipelined rendering would show every press one frame later.
        let bevy = plugins::bevy_plugins(window).disable::<PipelinedRenderingPlugin>();
        #[cfg(target_os = "linux")]
        let bevy = bevy
            .add_before::<bevy::render::RenderPlugin>(super::graphics::plugin)
            .disable::<bevy::render::RenderPlugin>();
        frames::draw_on_demand(app.add_plugins(bevy), wake_after);
    });
    app.add_plugins(plugins::output_plugin).add_systems(Last, (open_folders, files::handle_requests));
    app.add_plugins(accessibility::plugin).add_systems(PostUpdate, set_title);
    #[cfg(windows)]
    app.add_systems(First, super::window_icon::set_icon);
    app
}

/// The game's own plugins, with a `Window` entity that never opens. It behaves alike on every system.
pub fn headless_app(options: &Options) -> App {
    let mut app = build_app(options, |app| {
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, WindowPlugin::default(), AssetPlugin::default()));
        app.init_asset::<Image>();
    });
    app.insert_resource(Capabilities { has_command_key: false, takes_drops: true, ..capabilities() });
    app
}

fn build_app(options: &Options, add_bevy: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    let folders = Folders::add_theme_sources(&mut app, options);
    add_bevy(&mut app);
    folders.add_storage(&mut app, options);
    app.insert_resource(capabilities()).insert_resource(EngineClient::new(ThreadEngine::default()));
    app.insert_resource(Network(Arc::new(ThreadNetwork::new()))).add_plugins(plugins::game_plugin);
    hosting::add(&mut app, options);
    app
}

fn capabilities() -> Capabilities {
    // winit uses Wayland whenever one of these variables is set, and delivers no dropped files there.
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    Capabilities {
        has_command_key: cfg!(target_os = "macos"),
        takes_drops: !is_wayland,
        has_folders: true,
        has_threads: true,
        follows_sound_device: false,
        site_address: None,
    }
}

/// The title says when an online game waits for the player's move, since the window may be behind others.
fn set_title(connections: Res<Connections>, words: Res<Words>, mut window: Single<&mut Window>) {
    let title = words.get(if connections.await_move() { "online-title-your-move" } else { "game-title" });
    window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

fn wake_after(wait: Duration, waker: Waker) {
    thread::spawn(move || {
        thread::sleep(wait);
        waker.wake();
    });
}

/// A failure is only logged, because the settings dialog names the folder too.
fn open_folders(mut folders: MessageReader<OpenFolder>) {
    for OpenFolder(folder) in folders.read() {
        if let Err(error) = std::path::absolute(folder).and_then(open::that_detached) {
            warn!("{}: {error}", folder.display());
        }
    }
}
