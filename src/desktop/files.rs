//! The system's file dialogs and its clipboard.

use std::time::{Duration, Instant};

use bevy::{prelude::*, tasks::IoTaskPool};
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    disk,
    fault::Cause,
    notices::Notice,
    opening::{FileErrand, Inbox},
};

pub(super) fn run_errands(
    mut errands: MessageReader<FileErrand>,
    inbox: Res<Inbox>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    for errand in errands.read().cloned() {
        match errand {
            FileErrand::Copy(text) => clipboard.set_text(&text),
            FileErrand::Paste => inbox.post_pasted(&clipboard.get_text().unwrap_or_default()),
            FileErrand::Open => {
                ask(&inbox, AsyncFileDialog::new().pick_file(), |inbox, file| disk::open_file(inbox, file.path()));
            }
            FileErrand::Save { name, text } => {
                ask(&inbox, AsyncFileDialog::new().set_file_name(name).save_file(), move |inbox, file| {
                    if let Err(error) = disk::replace_file(file.path(), &text) {
                        inbox.post(Err(Notice::CannotExport(Cause::from(&error).in_file(file.path().display()))));
                    }
                });
            }
        }
    }
}

/// A system with no dialog to show answers as a player who cancels does, only sooner than any could.
fn ask(
    inbox: &Inbox,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(&Inbox, FileHandle) + Send + 'static,
) {
    let (inbox, began) = (inbox.clone(), Instant::now());
    let task = async move {
        match dialog.await {
            Some(file) => then(&inbox, file),
            None if began.elapsed() < Duration::from_millis(400) => inbox.post(Err(Notice::NoFileDialog)),
            None => {}
        }
    };
    IoTaskPool::get().spawn(task).detach();
}
