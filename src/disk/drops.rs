//! Records and rule files that are dropped on the window, or named on the command line.

use std::path::Path;

use bevy::prelude::*;
use tablut_rules::{MAX_TEXT_BYTES, decode_text};

use super::theme_folder::read_file;
use crate::{fault::Cause, opening::Inbox};

pub(crate) fn open_file(inbox: &Inbox, path: &Path) {
    let text = read_file(path, MAX_TEXT_BYTES as usize).map(|bytes| decode_text(&bytes));
    inbox.post_file(path.display().to_string(), text.map_err(|error| Cause::from(&error)));
}

pub(super) fn open_drops(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            open_file(&inbox, path_buf);
        }
    }
}
