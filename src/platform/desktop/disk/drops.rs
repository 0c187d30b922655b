//! Records, rule files, themes and backups that are dropped on the window, or named on the command line.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{own_themes::files_in, theme_folder::read_file};
use crate::{
    fault::Cause,
    import::{Inbox, Incoming},
    jobs::Jobs,
    storage::{PackedTheme, backup},
    theme::THEME_FILE,
};

pub(crate) fn open_files<'a>(inbox: &Inbox, paths: impl IntoIterator<Item = &'a Path>) {
    let read = |path| read_file(path, backup::LIMITS.bytes).map_err(|error| Cause::from(&error));
    let (themes, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.join(THEME_FILE).is_file());
    for folder in themes {
        let theme = files_in(folder).and_then(|files| PackedTheme::find(folder, files));
        inbox.post(Incoming::Theme(theme.map_err(|cause| cause.in_file(folder.display()))));
    }
    inbox.post_files(files.into_iter().map(|path| (path.display().to_string(), read(path))));
}

/// The files are read in a job, since one may be large or on a slow disk.
pub(super) fn open_drops(mut drops: MessageReader<FileDragAndDrop>, inbox: Res<Inbox>, mut jobs: ResMut<Jobs>) {
    let dropped = drops.read().filter_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let (inbox, paths) = (inbox.clone(), dropped.collect::<Vec<_>>());
    jobs.start(None, |_| async move { open_files(&inbox, paths.iter().map(PathBuf::as_path)) }, |_, ()| {});
}
