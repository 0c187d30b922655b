//! Hands a theme out as a download, and takes one in that is dropped on the page.

use std::sync::{Arc, Mutex, mpsc};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    host::{File, host},
    stores::{Dropped, Site},
};
use crate::{
    fault::{Cause, Fault},
    notices::{Notice, Notices},
    opening::Inbox,
    schedule::Step,
    settings::{Overrides, Settings},
    storage::{
        Storage, THEME_LIMITS,
        zip_file::{self, Files},
    },
    text::Words,
    theme::{Place, Shelf, Shelves, ShelvesChanged, THEME_FILE, Theme, ThemeErrand},
    view,
    waker::Waker,
};

/// The name of the theme to wear now, or what went wrong.
type Arrival = Result<String, Notice>;

#[derive(Clone)]
struct Counter {
    shelves: Shelves,
    storage: Storage,
    arrivals: mpsc::Sender<Vec<Arrival>>,
    waker: Waker,
}

#[derive(Resource)]
struct Arrivals(Mutex<mpsc::Receiver<Vec<Arrival>>>);

pub(super) fn shelves() -> (Shelves, Arc<Dropped>) {
    let dropped = Arc::new(Dropped::kept());
    let mut shelves = Shelves::default();
    shelves.add(Shelf::Installed, Arc::new(Site));
    shelves.add(Shelf::Own, dropped.clone());
    (shelves, dropped)
}

pub(super) fn plugin(app: &mut App) {
    let (arrivals, receiver) = mpsc::channel();
    let (shelves, waker) = (app.world().resource::<Shelves>().clone(), app.world().resource::<Waker>().clone());
    let counter = Counter { shelves, storage: app.world().resource::<Storage>().clone(), arrivals, waker };
    app.insert_resource(Arrivals(Mutex::new(receiver)));
    app.add_systems(Update, (run_errands, wear_arrivals).chain().before(Step::Prepare));

    let inbox = app.world().resource::<Inbox>().clone();
    let receive = Closure::<dyn Fn(Vec<File>)>::new(move |files: Vec<File>| {
        let (themes, counter) = (super::records::take_in(&inbox, files), counter.clone());
        spawn_local(async move {
            let mut arrivals = Vec::new();
            for files in themes {
                arrivals.push(counter.take_in(&files).await);
            }
            counter.report(arrivals);
        });
    });
    host().on_drop(receive.into_js_value().unchecked_ref());
}

impl Counter {
    fn report(&self, arrivals: Vec<Arrival>) {
        _ = self.arrivals.send(arrivals);
        self.waker.wake();
    }

    /// A theme is kept only once it has loaded and been drawn. A faulty one must not replace a
    /// good one of its name, and one that crashes the page must not do so at every visit.
    async fn take_in(&self, files: &[File]) -> Arrival {
        let (mut name, files) = read_drop(files).map_err(|fault| Notice::CannotOpenTheme(vec![fault]))?;
        if self.shelves.named(&name, None).any(|place| place.shelf != Shelf::Own) {
            name.insert_str(0, "my-");
        }
        let (candidate, mut shelves) =
            (Arc::new(Dropped::with_only(name.clone(), files.clone())), self.shelves.clone());
        shelves.add(Shelf::Given, candidate);
        let theme = shelves.load(&Place { shelf: Shelf::Given, name: name.clone() }).await;
        view::preview(&theme.map_err(Notice::CannotOpenTheme)?, 64);
        self.storage.themes.add(&name, files).map(|()| name).map_err(Notice::CannotKeepTheme)
    }
}

/// A zip file, a folder, or loose files.
fn read_drop(dropped: &[File]) -> Result<(String, Files), Fault> {
    let first = dropped.first().map(File::path).unwrap_or_default();
    let blame = |cause: Cause| cause.in_file(first.split('/').next().unwrap_or_default());
    let files: Option<Files> = dropped.iter().map(|file| Some((file.path(), file.bytes()?))).collect();
    let files = files.ok_or_else(|| {
        blame(
            Cause::new("cause-unreadable-drop")
                .with("files", THEME_LIMITS.files)
                .with("limit", THEME_LIMITS.bytes >> 20),
        )
    })?;
    let (files, stem) = match files.get(&first) {
        Some(bytes) if files.len() == 1 && zip_file::is_zip(bytes) => {
            (zip_file::unpack(bytes, THEME_LIMITS).map_err(blame)?, first.rsplit(['/', '.']).nth(1).unwrap_or_default())
        }
        _ => (files, ""),
    };
    THEME_LIMITS.check_files(&files).map_err(blame)?;
    let (folder, files) =
        zip_file::folder_with(THEME_FILE, files).ok_or_else(|| blame(Cause::new("cause-no-theme")))?;
    let name =
        [&folder, stem].into_iter().find(|name| !name.is_empty() && !name.starts_with('.')).unwrap_or("my-theme");
    Ok((name.to_lowercase(), files))
}

fn wear_arrivals(
    arrivals: Res<Arrivals>,
    mut changes: MessageWriter<ShelvesChanged>,
    (mut settings, mut overrides, mut notices): (ResMut<Settings>, ResMut<Overrides>, ResMut<Notices>),
) {
    for dropped_at_once in arrivals.0.lock().iter().flat_map(|arrivals| arrivals.try_iter()) {
        notices.withdraw(|notice| matches!(notice, Notice::CannotOpenTheme(_)));
        for arrival in dropped_at_once {
            match arrival {
                Ok(name) => {
                    (settings.theme, overrides.theme) = (name, None);
                    changes.write(ShelvesChanged);
                }
                Err(notice) => notices.push(notice),
            }
        }
    }
}

fn run_errands(
    mut errands: MessageReader<ThemeErrand>,
    (storage, theme, words): (Res<Storage>, Res<Theme>, Res<Words>),
) {
    for errand in errands.read() {
        match errand {
            ThemeErrand::Browse => host().ask_for_files(),
            ThemeErrand::Customise => {
                // Under a name that is taken, the edited copy would replace that theme.
                let is_free = |(folder, _): &(String, String)| !storage.themes.folders().contains(folder);
                let names = (1..).map(|number| theme.names_of_copy(number, &words)).find(is_free);
                let (folder, name) = names.expect("there are more numbers than themes");
                let in_folder = |(path, bytes): (String, Arc<[u8]>)| (format!("{folder}/{path}"), bytes.to_vec());
                let files = theme.export(Some(&name)).into_iter().map(in_folder).collect();
                host().download(&format!("{folder}.zip"), zip_file::pack(&files));
            }
        }
    }
}
