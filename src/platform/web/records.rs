//! Records, backups and themes in a browser: picked, dropped, pasted, downloaded, and in the page's address.

use std::collections::BTreeMap;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host::{File, host};
use crate::{
    fault::{Cause, too_large},
    import::{Inbox, Incoming},
    notices::Notice,
    schedule::FrameSet,
    storage::{FileRequest, PackedTheme, THEME_LIMITS, backup, zip_file::Files},
    theme::THEME_FILE,
};

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let receive = Closure::<dyn Fn(String)>::new(move |link: String| inbox.post_pasted(&link));
    host().on_link(receive.into_js_value().unchecked_ref());
    let inbox = app.world().resource::<Inbox>().clone();
    let receive = Closure::<dyn Fn(Vec<File>)>::new(move |files| take_in(&inbox, files));
    host().on_drop(receive.into_js_value().unchecked_ref());
    app.add_systems(Update, handle_requests.in_set(FrameSet::Platform));
}

/// Opens files that were dropped at once. Each folder is a theme, and so is all of it if a `theme.toml` lies loose among them.
fn take_in(inbox: &Inbox, files: Vec<File>) {
    let is_one_theme = files.iter().any(|file| file.path().eq_ignore_ascii_case(THEME_FILE));
    let (mut folders, mut others) = (BTreeMap::<String, Vec<File>>::new(), Vec::new());
    for file in files {
        let path = file.path();
        match path.split_once('/') {
            _ if is_one_theme => folders.entry(String::new()).or_default().push(file),
            Some((folder, _)) => folders.entry(folder.to_owned()).or_default().push(file),
            None => others.push((path, file.bytes().ok_or(too_large(backup::LIMITS.bytes)))),
        }
    }
    inbox.post_files(others);
    for (folder, files) in folders {
        let read: Option<Files> = files.iter().map(|file| Some((file.path(), file.bytes()?))).collect();
        let unreadable = Cause::new("cause-unreadable-drop")
            .with("files", THEME_LIMITS.files)
            .with("limit", THEME_LIMITS.bytes >> 20);
        let theme = read.ok_or(unreadable).and_then(|files| PackedTheme::find(&folder, files));
        inbox.post(Incoming::Theme(
            theme.map_err(|cause| cause.in_file(if is_one_theme { THEME_FILE } else { &folder })),
        ));
    }
}

fn report_refusal(inbox: &Inbox, copying: js_sys::Promise) {
    let (inbox, copied) = (inbox.clone(), JsFuture::from(copying));
    spawn_local(async move {
        copied.await.map_or_else(|_| inbox.post_notice(Notice::Unavailable("notice-no-clipboard")), drop)
    });
}

fn handle_requests(mut requests: MessageReader<FileRequest>, inbox: Res<Inbox>) {
    for request in requests.read().cloned() {
        match request {
            FileRequest::Open => host().ask_for_files(),
            FileRequest::Save { name, bytes } => host().download(&name, bytes),
            FileRequest::Copy(text) => report_refusal(&inbox, host().write_clipboard(&text)),
            FileRequest::CopyPicture(picture) => {
                report_refusal(
                    &inbox,
                    host().copy_picture(picture.encode_png().expect("a PNG can be written to memory")),
                );
            }
            FileRequest::Paste => {
                let (inbox, text) = (inbox.clone(), JsFuture::from(host().read_clipboard()));
                spawn_local(async move {
                    match text.await.ok().and_then(|text| text.as_string()) {
                        Some(text) => inbox.post_pasted(&text),
                        None => inbox.post_notice(Notice::Unavailable("notice-no-clipboard")),
                    }
                });
            }
        }
    }
}
