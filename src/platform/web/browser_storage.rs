//! The game and the settings, kept by the browser, and the request that it keep them for good.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host::{host, io_error};
use crate::{
    fault::Cause,
    frames::Waker,
    game::{MovePlayed, Seats},
    import::{CollectionsOpened, Inbox},
    input::InputMode,
    notices::Notice,
    schedule::FrameSet,
    storage::{StorageBackend, backup::BackupRequest, collections},
};

pub(super) struct BrowserStorage;

impl StorageBackend for BrowserStorage {
    fn game_file(&self) -> String {
        host().game_file()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(host().read(name))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        host().set_aside(name).map_err(io_error)
    }

    fn write(&self, name: &str, text: String) {
        host().write(name, &text);
    }

    fn remove(&self, name: &str) {
        host().remove(name);
    }

    fn list(&self, folder: &str) -> Vec<String> {
        host().list(folder)
    }

    fn failure(&self) -> Option<Notice> {
        Some(Notice::CannotSave { folder: None, cause: Cause::from(&io_error(host().storage_failure()?.into())) })
    }
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    host().on_storage_change(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value().unchecked_ref());
    let waker = app.world().resource::<Waker>().clone();
    let refresh = Closure::<dyn Fn()>::new(move || waker.send(collections::refresh_if_read));
    host().on_collections(refresh.into_js_value().unchecked_ref());
    app.add_systems(Update, ask_to_persist.in_set(FrameSet::Output));
}

/// Asks the browser to keep the storage for good. Firefox puts the question to the player, so it is asked once in a
/// visit, and not before the player has something to lose. In a lesson, a puzzle or an online game it waits, so that no
/// notice covers the panel.
fn ask_to_persist(
    (mut moves, mut backups): (MessageReader<MovePlayed>, MessageReader<BackupRequest>),
    mut collections: MessageReader<CollectionsOpened>,
    (seats, mode, inbox): (Res<Seats>, Res<InputMode>, Res<Inbox>),
    (mut is_due, mut has_asked): (Local<bool>, Local<bool>),
) {
    let has_restored = backups.read().any(|request| matches!(request, BackupRequest::Restore { .. }));
    // The moves of a review's "Show me" are not the player's, and are not saved.
    let has_moved = moves.read().count() > 0 && *mode != InputMode::Draw;
    *is_due |= collections.read().count() > 0 || has_moved || has_restored;
    if *is_due && !seats.has_tutor() && !seats.has_remote() && !std::mem::replace(&mut *has_asked, true) {
        let (inbox, answer) = (inbox.clone(), JsFuture::from(host().ask_to_persist()));
        spawn_local(async move {
            if answer.await.is_ok_and(|is_to_be_told| is_to_be_told.is_truthy()) {
                inbox.post_notice(Notice::MayBeEvicted);
            }
        });
    }
}
