//! The plugins that make up the game, in the groups that a platform adds.

use bevy::{
    app::PluginGroupBuilder,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        mesh::allocator::MeshAllocatorSettings,
        settings::{MemoryHints, WgpuSettings},
    },
};

use crate::{
    audio, computer, frames, game, i18n, import, input, jobs, layout, navigation, net, notices::Notices, schedule,
    screens, speech, storage, theme, ui, view,
};

/// The game has few and small textures. By default, wgpu would reserve graphics memory in blocks of 64 MB and more.
pub(crate) const MEMORY_HINTS: MemoryHints = MemoryHints::MemoryUsage;

/// Bevy's own plugins, as every platform with a window wants them.
pub(crate) fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: "error,tablut=warn".to_owned(), ..default() })
        .set(render_plugin())
}

pub(crate) fn render_plugin() -> RenderPlugin {
    let render_creation = WgpuSettings { memory_hints: MEMORY_HINTS, ..default() }.into();
    RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() }
}

/// All of the game that runs without a window.
///
/// The platform must first have added the theme sources and inserted `Capabilities`, `Storage`, `EngineClient`,
/// `Network`, `Languages`, `LanguageOverride` and `ThemeOverride`.
pub(crate) fn game_plugin(app: &mut App) {
    app.init_resource::<Notices>().add_plugins((schedule::plugin, frames::plugin, jobs::plugin));
    app.add_plugins((game::plugin, storage::plugin));
    app.add_plugins((i18n::plugin, theme::plugin, layout::plugin, input::plugin, view::plugin, computer::plugin));
    app.add_plugins((net::plugin, navigation::plugin, import::plugin, speech::plugin, ui::plugin, screens::plugin));
}

/// The part that needs a window and a sound device.
pub(crate) fn output_plugin(app: &mut App) {
    app.add_plugins((view::camera_plugin, ui::window_plugin, audio::plugin, give_each_mesh_a_buffer));
}

/// The only mesh is a square that Bevy makes for itself. Buffers that meshes can share would cost 8 MB of bookkeeping.
fn give_each_mesh_a_buffer(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.world_mut().get_resource_or_init::<MeshAllocatorSettings>().large_threshold = 0;
    }
}
