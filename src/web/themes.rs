//! Hands a theme out as a download, and takes one in that is dropped on the page.

use std::sync::{Arc, Mutex, mpsc};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{
    archive::{self, Files},
    host::{File, host, io_error},
    stores::{Dropped, Site},
};
use crate::{
    fault::{Cause, Fault},
    notices::{Notice, Notices},
    opening::Inbox,
    schedule::Step,
    settings::{Overrides, Settings},
    text::Words,
    theme::{DEFAULT_THEME, Library, MAX_TOTAL_BYTES, Place, Shelf, Shelves, ShelvesChanged, Theme, ThemeErrand},
    view,
    waker::Waker,
};

/// The name of the theme to wear now, or what went wrong.
type Arrival = Result<String, Notice>;

#[derive(Resource, Clone)]
struct Counter {
    shelves: Shelves,
    dropped: Arc<Dropped>,
    arrivals: mpsc::Sender<Arrival>,
    waker: Waker,
}

#[derive(Resource)]
struct Arrivals(Mutex<mpsc::Receiver<Arrival>>);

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
    let (arrivals, receiver) = mpsc::channel();
    let (shelves, waker) = (app.world().resource::<Shelves>().clone(), app.world().resource::<Waker>().clone());
    let counter = Counter { shelves, dropped, arrivals, waker };
    app.insert_resource(counter.clone()).insert_resource(Arrivals(Mutex::new(receiver)));
    app.add_systems(Update, (run_errands, wear_arrivals).chain().before(Step::Prepare));

    let inbox = app.world().resource::<Inbox>().clone();
    let receive = Closure::<dyn Fn(Vec<File>)>::new(move |files: Vec<File>| {
        if super::records::take_in(&inbox, &files) {
            return;
        }
        let counter = counter.clone();
        spawn_local(async move {
            if let Err(notice) = counter.take_in(&files).await {
                counter.report(Err(notice));
            }
        });
    });
    host().on_drop(receive.into_js_value().unchecked_ref());
}

impl Counter {
    fn report(&self, arrival: Arrival) {
        _ = self.arrivals.send(arrival);
        self.waker.wake();
    }

    /// A theme is kept only once it has loaded and been drawn. A faulty one must not replace a
    /// good one of its name, and one that crashes the page must not do so at every visit.
    async fn take_in(&self, files: &[File]) -> Result<(), Notice> {
        let (mut name, files) = read_drop(files).map_err(|fault| Notice::CannotOpenTheme(vec![fault]))?;
        if self.shelves.named(&name, None).any(|place| place.shelf != Shelf::Own) {
            name.insert_str(0, "my-");
        }
        let (candidate, mut shelves) = (Arc::new(Dropped::default()), self.shelves.clone());
        let archive = archive::pack(files.iter().map(|(path, bytes)| (path.clone(), &**bytes)));
        candidate.themes().insert(name.clone(), files);
        shelves.add(Shelf::Given, candidate.clone());
        let theme = shelves.load(&Place { shelf: Shelf::Given, name: name.clone() }).await;
        view::preview(&theme.map_err(Notice::CannotOpenTheme)?, 64);

        self.dropped.themes().append(&mut candidate.themes());
        let kept = JsFuture::from(host().keep_theme(&name, archive)).await;
        self.report(Ok(name));
        kept.map(drop).map_err(|thrown| Notice::CannotStore(Cause::from(&io_error(thrown))))
    }
}

/// A zip file, a folder, or loose files.
fn read_drop(dropped: &[File]) -> Result<(String, Files), Fault> {
    let first = dropped.first().map(File::path).unwrap_or_default();
    let blame = |cause: Cause| cause.in_file(first.split('/').next().unwrap_or_default());
    let files: Option<Files> = dropped.iter().map(|file| Some((file.path(), file.bytes()?))).collect();
    let files = files.ok_or_else(|| {
        blame(
            Cause::new("cause-unreadable-drop").with("files", archive::MAX_FILES).with("limit", MAX_TOTAL_BYTES >> 20),
        )
    })?;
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
                notices.0.retain(|notice| !matches!(notice, Notice::CannotOpenTheme(_)));
            }
            Err(notice) => notices.0.push(notice),
        }
    }
}

fn run_errands(
    mut errands: MessageReader<ThemeErrand>,
    (counter, library, theme, words): (Res<Counter>, Res<Library>, Res<Theme>, Res<Words>),
) {
    for errand in errands.read() {
        match errand {
            ThemeErrand::Browse => host().ask_for_files(),
            ThemeErrand::Customise => {
                // Under a name that is taken, the edited copy would replace that theme.
                let is_free = |(folder, _): &(String, String)| !counter.dropped.themes().contains_key(folder);
                let names = (1..).map(|number| theme.names_of_copy(number, &words)).find(is_free);
                let (folder, name) = names.expect("there are more numbers than themes");
                let files = theme.export(Some(&name));
                let archive = archive::pack(files.iter().map(|(path, bytes)| (format!("{folder}/{path}"), &**bytes)));
                host().download(&format!("{folder}.zip"), archive);
            }
            ThemeErrand::Remove => {
                let Some(Place { shelf: Shelf::Own, name }) = &library.chosen else { continue };
                counter.dropped.themes().remove(name);
                host().forget_theme(name);
                counter.report(Ok(DEFAULT_THEME.to_owned()));
            }
        }
    }
}
