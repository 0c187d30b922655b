//! Saves the game, the settings and the progress whenever they change, and brings them back at the next start.
//! Nothing that could not be read is ever overwritten.

mod archive;
pub(crate) mod saved_game;

use std::{io, sync::Arc};

#[cfg(not(target_family = "wasm"))]
pub(crate) use archive::GAMES_FOLDER;
pub(crate) use archive::{Archive, ArchiveErrand};
use bevy::prelude::*;

use crate::{
    fault::{Cause, Fault},
    learn::Progress,
    notices::{Notice, Notices},
    play::{Paused, Present},
    schedule::Step,
    settings::Settings,
};

const SETTINGS_FILE: &str = "settings.toml";
const PROGRESS_FILE: &str = "progress.toml";

/// Where the platform keeps texts by name: a folder, or the browser's storage.
pub(crate) trait Keeper: Send + Sync + 'static {
    /// Each window or tab that is open has a game of its own.
    fn game_file(&self) -> String;

    /// `None` if there is none.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Gives it a name that is free, and says where it now is.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Whole or not at all, and without holding up the frame.
    fn write(&self, name: &str, text: String);

    /// After any write before it.
    fn remove(&self, name: &str);

    /// The names in a folder, without the folder's own.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Once, when writing begins to fail.
    fn take_failure(&self) -> Option<Notice>;
}

#[derive(Resource)]
struct Storage {
    keeper: Arc<dyn Keeper>,
    left_alone: Vec<String>,
}

impl Storage {
    /// `None` if there is no such file, or if it is damaged: then it is set aside, with a notice.
    fn load<T>(&mut self, name: &str, notices: &mut Notices, parse: fn(&str) -> Result<T, Fault>) -> Option<T> {
        let text = self.keeper.read(name).transpose()?;
        let fault = match text.map_err(|error| Cause::from(&error).into()).and_then(|text| parse(&text)) {
            Ok(value) => return Some(value),
            Err(fault) => fault.in_file(name),
        };
        notices.0.push(match self.keeper.set_aside(name) {
            Ok(kept_as) => Notice::SetAside { fault, kept_as },
            Err(_) => {
                self.left_alone.push(name.to_owned());
                Notice::LeftAlone(fault)
            }
        });
        None
    }

    fn save(&self, name: &str, text: String) {
        if !self.left_alone.iter().any(|file| file == name) {
            self.keeper.write(name, text);
        }
    }
}

pub(crate) fn plugin(app: &mut App, keeper: Arc<dyn Keeper>) {
    archive::plugin(app, keeper.clone());
    let (mut storage, mut notices) = (Storage { keeper, left_alone: Vec::new() }, Notices::default());
    let settings = storage.load(SETTINGS_FILE, &mut notices, Settings::from_toml);
    storage.load(&storage.keeper.game_file(), &mut notices, saved_game::read).unwrap_or_default().install(app);
    app.insert_resource(storage.load(PROGRESS_FILE, &mut notices, Progress::from_toml).unwrap_or_default());
    app.insert_resource(settings.unwrap_or_default());
    app.insert_resource(storage).insert_resource(notices);
    app.add_systems(Update, (save_game, save_settings, save_progress, report_failures).chain().in_set(Step::Output));
}

/// A running clock is saved every few seconds, since a browser gives no time to do it at the end.
fn save_game(present: Present, paused: Res<Paused>, storage: Res<Storage>, mut saved_at: Local<f64>) {
    const SECONDS_BETWEEN: f64 = 2.0;
    let on_clocks: f64 = present.clocks.left.iter().sum();
    let has_ticked = present.clocks.running.is_some() && (on_clocks - *saved_at).abs() >= SECONDS_BETWEEN;
    // A record that is opened at the start is on the board in the very first frame.
    let is_as_loaded = present.board.is_added() && present.board.revision() == 0;
    let has_changed = match present.parked.sitting() {
        Some(_) => present.parked.is_changed(),
        None => present.board.is_changed() || present.papers.is_changed() || paused.is_changed() || has_ticked,
    };
    if has_changed && !is_as_loaded {
        *saved_at = on_clocks;
        storage.save(&storage.keeper.game_file(), saved_game::write(&present.own_sitting()));
    }
}

fn save_settings(settings: Res<Settings>, storage: Res<Storage>) {
    if settings.is_changed() && !settings.is_added() {
        storage.save(SETTINGS_FILE, settings.to_toml());
    }
}

/// With whatever another window has saved in the meantime.
fn save_progress(mut progress: ResMut<Progress>, mut storage: ResMut<Storage>, mut notices: ResMut<Notices>) {
    if progress.is_changed() && !progress.is_added() {
        if !storage.left_alone.iter().any(|file| file == PROGRESS_FILE) {
            let saved = storage.load(PROGRESS_FILE, &mut notices, Progress::from_toml);
            progress.bypass_change_detection().merge(saved.unwrap_or_default());
        }
        storage.save(PROGRESS_FILE, progress.to_toml());
    }
}

fn report_failures(storage: Res<Storage>, mut notices: ResMut<Notices>) {
    if let Some(notice) = storage.keeper.take_failure() {
        notices.0.push(notice);
    }
}
