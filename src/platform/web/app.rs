//! Builds the browser's app, and keeps the page round it up to date.

use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{
    accessibility,
    browser_storage::{self, BrowserStorage},
    engine::WorkerEngine,
    fields,
    host::{self, Host, host},
    navigation,
    network::PageNetwork,
    records, screen_texts, themes,
};
use crate::{
    capabilities::Capabilities,
    computer::EngineClient,
    frames::{self, Waker},
    i18n::{LanguageOverride, Languages, Words},
    net::Network,
    plugins,
    schedule::FrameSet,
    storage::{Reloaded, Storage},
    theme::{self, Theme, ThemeChoice, ThemeOverride},
    view::art::Art,
};

/// Starts the game on the page's canvas, and returns. The browser then runs its frames.
#[wasm_bindgen]
pub fn play(page: Host) {
    host::install(page);
    report_panics();
    let window = Window {
        title: "Tablut".to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        // It would swallow the browser's own shortcuts. The page holds back what it has to.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    let (sources, dropped) = themes::sources();
    theme::add_sources(&mut app, sources);
    app.add_plugins(plugins::bevy_plugins(window).disable::<bevy::app::PanicHandlerPlugin>());
    frames::draw_on_demand(&mut app, |wait, waker| host::after(wait, move || waker.wake()));
    app.insert_resource(Languages::built_in(host().languages()))
        .insert_resource(LanguageOverride(host().parameter("lang")))
        .insert_resource(ThemeOverride(host().parameter("theme").map(ThemeChoice::Named)))
        .insert_resource(Storage { backend: Arc::new(BrowserStorage), themes: dropped })
        .insert_resource(EngineClient::new(WorkerEngine::default()))
        .insert_resource(Network(Arc::new(PageNetwork)))
        .insert_resource(Capabilities {
            has_command_key: host().is_apple(),
            takes_drops: true,
            has_folders: false,
            has_threads: false,
            follows_sound_device: true,
            site_address: Some(host().site_address()),
        });
    if host().read_place().is_some() {
        app.insert_resource(Reloaded);
    }
    app.add_plugins((plugins::game_plugin, plugins::output_plugin));
    app.world_mut().resource_mut::<Words>().is_touch = host().has_touch_screen();
    app.add_plugins((themes::plugin, records::plugin, browser_storage::plugin, navigation::plugin, fields::plugin));
    app.add_plugins((screen_texts::plugin, accessibility::plugin));
    let is_restyled = resource_changed::<Theme>.or_eager(resource_changed::<Words>);
    app.add_systems(Update, (style_page.run_if(is_restyled), report_ready).in_set(FrameSet::Output)).run();
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host().crash(&panic.to_string())));
}

fn style_page(theme: Res<Theme>, words: Res<Words>) {
    host().style_page(words.code(), &theme.style.background.base.to_string());
    host().set_turn_title(&words.get("online-title-your-move"));
}

/// The page stays in front until the pictures are drawn and have had time to reach the canvas.
fn report_ready(art: Res<Art>, waker: Res<Waker>, mut frames: Local<u8>) {
    const FRAMES: u8 = 2;
    if art.is_ready() && *frames <= FRAMES {
        if *frames == FRAMES {
            host().ready();
        }
        *frames += 1;
        waker.wake();
    }
}
