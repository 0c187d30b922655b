//! The shelves of a browser: the site's themes, and those that the player has dropped on the page.

use std::{
    collections::BTreeMap,
    future::ready,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::tasks::BoxedFuture;
use wasm_bindgen_futures::JsFuture;

use super::{
    archive::Files,
    host::{host, io_error},
};
use crate::{
    fault::too_large,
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
        self.themes().keys().cloned().collect()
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
