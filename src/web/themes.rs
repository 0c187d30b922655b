//! Themes in a browser: those of the site, and those that the player has dropped on the page.

use std::{
    collections::BTreeMap,
    future::ready,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
};

use bevy::{prelude::*, tasks::BoxedFuture};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{
    archive::{self, Files},
    host::{File, host, io_error},
};
use crate::{
    fault::{Cause, Fault, too_large},
    notices::{Notice, Notices},
    schedule::Step,
    settings::{Overrides, Settings},
    text::Words,
    theme::{
        MAX_FILE_BYTES, MAX_TOTAL_BYTES, Shelf, Shelves, ShelvesChanged, Store, Theme, ThemeErrand, paths::is_same_name,
    },
    waker::Waker,
};

struct Site;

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
    fn themes(&self) -> MutexGuard<'_, BTreeMap<String, Files>> {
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

/// The name of a theme that has been dropped, or what went wrong.
#[derive(Resource)]
struct Arrivals(Mutex<mpsc::Receiver<Result<String, Notice>>>);

pub(super) fn shelves() -> (Shelves, Arc<Dropped>) {
    let dropped = Arc::new(Dropped::default());
    let unpack = |kept: File| Some((kept.path(), archive::unpack(&kept.bytes()?).ok()?));
    dropped.themes().extend(host().kept_themes().into_iter().filter_map(unpack));
    let mut shelves = Shelves::default();
    shelves.add(Shelf::Installed, Arc::new(Site));
    shelves.add(Shelf::Own, dropped.clone());
    (shelves, dropped)
}

pub(super) fn plugin(app: &mut App, dropped: Arc<Dropped>) {
    let (sender, arrivals) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    let report = move |arrival| {
        _ = sender.send(arrival);
        waker.wake();
    };
    let receive = Closure::<dyn Fn(Vec<File>)>::new(move |files: Vec<File>| match read_drop(&files) {
        Err(fault) => report(Err(Notice::CannotOpenTheme(fault))),
        Ok((name, files)) => {
            let kept =
                host().keep_theme(&name, archive::pack(files.iter().map(|(path, bytes)| (path.clone(), &**bytes))));
            dropped.themes().insert(name.clone(), files);
            report(Ok(name));
            let report = report.clone();
            spawn_local(async move {
                if let Err(thrown) = JsFuture::from(kept).await {
                    report(Err(Notice::CannotStore(Cause::from(&io_error(thrown)))));
                }
            });
        }
    });
    host().on_drop(receive.into_js_value().unchecked_ref());
    app.insert_resource(Arrivals(Mutex::new(arrivals)));
    app.add_systems(Update, (wear_arrivals, run_errands).before(Step::Prepare));
}

/// A zip file, a folder, or loose files.
fn read_drop(dropped: &[File]) -> Result<(String, Files), Fault> {
    let first = dropped.first().map(File::path).unwrap_or_default();
    let blame = |cause: Cause| cause.in_file(first.split('/').next().unwrap_or_default());
    let files: Option<Files> = dropped.iter().map(|file| Some((file.path(), file.bytes()?))).collect();
    let files = files.ok_or_else(|| blame(too_large(MAX_TOTAL_BYTES)))?;
    let (files, stem) = match files.get(&first) {
        Some(bytes) if files.len() == 1 && archive::is_zip(bytes) => {
            (archive::unpack(bytes).map_err(blame)?, first.rsplit(['/', '.']).nth(1).unwrap_or_default())
        }
        _ => (files, ""),
    };
    let (folder, files) = archive::find_theme(files).map_err(blame)?;
    let name =
        [&folder, stem].into_iter().find(|name| !name.is_empty() && !name.starts_with('.')).unwrap_or("my-theme");
    Ok((name.to_lowercase(), files))
}

fn wear_arrivals(
    arrivals: Res<Arrivals>,
    mut changes: MessageWriter<ShelvesChanged>,
    (mut settings, mut overrides, mut notices): (ResMut<Settings>, ResMut<Overrides>, ResMut<Notices>),
) {
    for arrival in arrivals.0.lock().iter().flat_map(|arrivals| arrivals.try_iter()) {
        match arrival {
            Ok(name) => {
                (settings.theme, overrides.theme) = (name, None);
                changes.write(ShelvesChanged);
            }
            Err(notice) => notices.0.push(notice),
        }
    }
}

fn run_errands(mut errands: MessageReader<ThemeErrand>, theme: Res<Theme>, words: Res<Words>) {
    for errand in errands.read() {
        match errand {
            ThemeErrand::Browse => host().ask_for_theme(),
            ThemeErrand::Customise => {
                let (folder, name) = theme.names_of_copy(1, &words);
                let files = theme.export(Some(&name));
                let archive = archive::pack(files.iter().map(|(path, bytes)| (format!("{folder}/{path}"), &**bytes)));
                host().download(&format!("{folder}.zip"), archive);
            }
        }
    }
}
