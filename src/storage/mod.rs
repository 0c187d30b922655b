//! Saves the game and the settings whenever they change, and brings them back at the next start.

mod folder;
mod saved_game;
mod writer;

use std::path::Path;

use bevy::prelude::*;
use folder::Folder;

use crate::{
    notices::Notices,
    play::{Board, Seats},
    schedule::Step,
    settings::Settings,
    waker::Waker,
};

const SETTINGS_FILE: &str = "settings.toml";

pub(crate) fn plugin(app: &mut App, data_dir: &Path) {
    let mut folder = Folder::open(data_dir, app.world().resource::<Waker>().clone());
    let mut notices = Notices::default();
    let settings = folder.load(SETTINGS_FILE, &mut notices, Settings::from_toml);
    let game = folder.load(&folder.game_file(), &mut notices, saved_game::read);
    let (board, seats) = game.unwrap_or_default();
    app.insert_resource(board).insert_resource(seats).insert_resource(settings.unwrap_or_default());
    app.insert_resource(folder).insert_resource(notices);
    app.add_systems(Update, (save_game, save_settings, report_failures).in_set(Step::Output));
}

fn save_game(board: Res<Board>, seats: Res<Seats>, folder: Res<Folder>) {
    if board.is_changed() && !board.is_added() {
        folder.save(&folder.game_file(), saved_game::write(&board, *seats));
    }
}

fn save_settings(settings: Res<Settings>, folder: Res<Folder>) {
    if settings.is_changed() && !settings.is_added() {
        folder.save(SETTINGS_FILE, settings.to_toml());
    }
}

fn report_failures(folder: Res<Folder>, mut notices: ResMut<Notices>) {
    if let Some(notice) = folder.take_failure() {
        notices.0.push(notice);
    }
}
