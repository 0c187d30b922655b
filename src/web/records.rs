//! Records in a browser: picked, dropped, pasted, downloaded, and in the page's address.

use bevy::prelude::*;
use tablut_rules::{MAX_TEXT_BYTES, decode_text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{
    archive,
    host::{File, host},
};
use crate::{
    fault::too_large,
    notices::Notice,
    opening::{FileErrand, Inbox},
    schedule::Step,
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
        path.contains('/')
            || path == THEME_FILE
            || path.ends_with(".zip")
            || file.bytes().is_some_and(|bytes| archive::is_zip(&bytes))
    };
    if files.iter().any(is_of_theme) {
        return false;
    }
    for file in files {
        let bytes = file.bytes().filter(|bytes| bytes.len() as u64 <= MAX_TEXT_BYTES);
        inbox.post_file(file.path(), bytes.map(|bytes| decode_text(&bytes)).ok_or(too_large(MAX_TEXT_BYTES as usize)));
    }
    true
}

fn run_errands(mut errands: MessageReader<FileErrand>, inbox: Res<Inbox>) {
    for errand in errands.read().cloned() {
        match errand {
            FileErrand::Open => host().ask_for_files(),
            FileErrand::Save { name, text } => host().download(&name, text.into_bytes()),
            FileErrand::Copy(text) => {
                let (inbox, written) = (inbox.clone(), JsFuture::from(host().write_clipboard(&text)));
                spawn_local(async move { written.await.map_or_else(|_| inbox.post(Err(Notice::NoClipboard)), drop) });
            }
            FileErrand::Paste => {
                let (inbox, text) = (inbox.clone(), JsFuture::from(host().read_clipboard()));
                spawn_local(async move {
                    match text.await.ok().and_then(|text| text.as_string()) {
                        Some(text) => inbox.post_pasted(&text),
                        None => inbox.post(Err(Notice::NoClipboard)),
                    }
                });
            }
        }
    }
}
