//! Records and backups in a browser: picked, dropped, pasted, downloaded, and in the page's address.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host::{File, host};
use crate::{
    fault::too_large,
    notices::Notice,
    opening::{FileErrand, Inbox},
    schedule::Step,
    storage::{backup, zip_file},
    theme::THEME_FILE,
};

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let receive = Closure::<dyn Fn(String)>::new(move |link: String| inbox.post_pasted(&link));
    host().on_link(receive.into_js_value().unchecked_ref());
    app.add_systems(Update, run_errands.before(Step::Prepare));
}

/// False if the files are a theme: a folder, a zip file or loose files with its sheet among them.
pub(super) fn take_in(inbox: &Inbox, files: &[File]) -> bool {
    let is_of_theme = |file: &File| {
        let path = file.path().to_lowercase();
        let is_zip = |bytes: &[u8]| zip_file::is_zip(bytes) || path.ends_with(".zip");
        let is_backup = |bytes: &[u8]| path.ends_with(backup::EXTENSION) || backup::is_backup(bytes);
        path.contains('/')
            || path == THEME_FILE
            || file.bytes().is_some_and(|bytes| is_zip(&bytes) && !is_backup(&bytes))
    };
    if files.iter().any(is_of_theme) {
        return false;
    }
    inbox.post_files(files.iter().map(|file| (file.path(), file.bytes().ok_or(too_large(backup::LIMITS.bytes)))));
    true
}

fn run_errands(mut errands: MessageReader<FileErrand>, inbox: Res<Inbox>) {
    for errand in errands.read().cloned() {
        match errand {
            FileErrand::Open => host().ask_for_files(),
            FileErrand::Save { name, bytes } => host().download(&name, bytes),
            FileErrand::Copy(text) => {
                let (inbox, written) = (inbox.clone(), JsFuture::from(host().write_clipboard(&text)));
                spawn_local(async move { written.await.map_or_else(|_| inbox.post_notice(Notice::NoClipboard), drop) });
            }
            FileErrand::Paste => {
                let (inbox, text) = (inbox.clone(), JsFuture::from(host().read_clipboard()));
                spawn_local(async move {
                    match text.await.ok().and_then(|text| text.as_string()) {
                        Some(text) => inbox.post_pasted(&text),
                        None => inbox.post_notice(Notice::NoClipboard),
                    }
                });
            }
        }
    }
}
