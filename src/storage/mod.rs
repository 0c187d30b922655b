//! Everything that is kept between visits. Nothing that could not be read is ever overwritten.

mod archive;
mod archiving;
mod autosave;
mod backend;
pub(crate) mod backup;
pub(crate) mod collections;
mod comment;
mod file_request;
mod house_rules;
pub(crate) mod packed_theme;
mod saved_file;
pub(crate) mod saved_game;
mod trash;
pub(crate) mod zip_file;

pub(crate) use archive::Archive;
pub(crate) use archiving::ArchiveRequest;
#[allow(unused_imports, reason = "only a browser is reloaded")]
pub(crate) use autosave::Reloaded;
pub(crate) use backend::{
    COLLECTIONS_FOLDER, GAMES_FOLDER, RULES_FOLDER, Storage, StorageBackend, THEME_LIMITS, TRASH_FOLDER, ThemeStorage,
};
use bevy::prelude::*;
pub(crate) use collections::{Collection, Collections, DeleteCollection, NewCollection};
pub(crate) use comment::{Comment, read_shape};
pub(crate) use file_request::FileRequest;
pub(crate) use house_rules::HouseRules;
pub(crate) use packed_theme::PackedTheme;
pub(crate) use saved_file::{SavedFile, add_saved_file, reload_saved_file};
pub(crate) use trash::{Deleted, Trash, TrashRequest};

use crate::schedule::add_late_message;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((add_late_message::<FileRequest>, archiving::plugin, house_rules::plugin, saved_file::plugin));
    app.add_plugins((collections::plugin, autosave::plugin, trash::plugin, backup::plugin));
}
