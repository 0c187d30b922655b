//! The shelves of a browser: the site's themes, and those that the player has dropped on the page.

use std::{
    collections::BTreeMap,
    future::ready,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::tasks::BoxedFuture;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host::{host, io_error};
use crate::{
    fault::{Cause, too_large},
    notices::Notice,
    opening::Inbox,
    storage::{
        ThemeStorage,
        zip_file::{self, Files},
    },
    theme::{MAX_FILE_BYTES, Store, paths::is_same_name},
};

pub(super) struct Site;

impl Store for Site {
    fn names(&self) -> Vec<String> {
        host().site_themes()
    }

    fn read<'a>(&'a self, theme: &'a str, file: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move {
            let bytes = JsFuture::from(host().fetch_theme_file(theme, file)).await.map_err(io_error)?;
            Ok(js_sys::Uint8Array::from(bytes).to_vec())
        })
    }
}

#[derive(Default)]
pub(super) struct Dropped(Mutex<BTreeMap<String, Files>>);

impl Dropped {
    pub fn themes(&self) -> MutexGuard<'_, BTreeMap<String, Files>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Dropped {
    fn names(&self) -> Vec<String> {
        self.themes().keys().filter(|name| !name.starts_with('.')).cloned().collect()
    }

    fn read<'a>(&'a self, theme: &'a str, file: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>> {
        let themes = self.themes();
        Box::pin(ready(match themes.get(theme).into_iter().flatten().find(|(path, _)| is_same_name(path, file)) {
            Some((_, bytes)) if bytes.len() > MAX_FILE_BYTES => Err(io::Error::other(too_large(MAX_FILE_BYTES))),
            Some((_, bytes)) => Ok(bytes.clone()),
            None => Err(io::ErrorKind::NotFound.into()),
        }))
    }
}

/// The dropped themes together with their copies in the browser's database. Those are written later, so a failure
/// comes as a notice.
pub(super) struct KeptThemes {
    pub dropped: Arc<Dropped>,
    pub inbox: Inbox,
}

impl KeptThemes {
    /// The copy under the name `replaced` goes only once the new one is safe.
    fn keep(&self, folder: &str, files: Files, replaced: Option<String>) {
        let (inbox, kept) = (self.inbox.clone(), JsFuture::from(host().keep_theme(folder, zip_file::pack(&files))));
        self.dropped.themes().insert(folder.to_owned(), files);
        spawn_local(async move {
            match kept.await {
                Ok(_) => replaced.iter().for_each(|name| host().forget_theme(name)),
                Err(thrown) => inbox.post_notice(Notice::CannotKeepTheme(Cause::from(&io_error(thrown)))),
            }
        });
    }
}

impl ThemeStorage for KeptThemes {
    fn folders(&self) -> Vec<String> {
        self.dropped.themes().keys().cloned().collect()
    }

    fn files(&self, folder: &str) -> Result<Files, Cause> {
        self.dropped.themes().get(folder).cloned().ok_or(Cause::new("cause-missing"))
    }

    fn add(&self, folder: &str, files: Files) -> Result<(), Cause> {
        self.keep(folder, files, None);
        Ok(())
    }

    fn rename(&self, folder: &str, name: &str) -> Result<(), Cause> {
        let files = self.dropped.themes().remove(folder).ok_or(Cause::new("cause-missing"))?;
        self.keep(name, files, Some(folder.to_owned()));
        Ok(())
    }

    fn remove(&self, folder: &str) {
        self.dropped.themes().remove(folder);
        host().forget_theme(folder);
    }
}
