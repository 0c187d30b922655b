//! The collections of games that the player has opened, a file for each. They are read only when the library or the
//! opening explorer needs them, and never at the start.

use std::sync::Arc;

use bevy::prelude::*;
use tablut_library::{Database, FileError, FileFault, FileReader};

use super::{COLLECTIONS_FOLDER, Storage, StorageBackend, archive, saved_game};
use crate::{
    fault::{Cause, Fault, too_large},
    jobs::{Jobs, Progress},
    notices::{Notice, Notices},
    schedule::FrameSet,
};

pub(crate) const EXTENSION: &str = ".jsonl";
/// A collection's own file can be a few times the size of the one that was opened.
pub(crate) const MAX_FILE_BYTES: usize = 256 << 20;
/// The id of the collection that is made of the player's past games. It has no file.
const OWN_GAMES: &str = "own";

pub(crate) struct Collection {
    /// The name of its file, without the extension.
    pub id: String,
    pub name: String,
    pub games: Database,
}

/// A collection with the text of its file, which is still to be written.
pub(crate) struct NewCollection(pub Collection, String);

/// The collections, as they were when they were last read.
#[derive(Resource, Default)]
pub(crate) struct Collections {
    /// Sorted by name. The player's own games are not among them.
    pub opened: Vec<Arc<Collection>>,
    /// `None` until the collections have been read once.
    pub own: Option<Arc<Collection>>,
    /// The ids of those that cannot be read, each with the reason.
    pub damaged: Vec<(String, Fault)>,
    is_being_read: bool,
    /// Whether something has changed while they were being read, so that they must be read again.
    is_stale: bool,
}

fn file_of(id: &str) -> String {
    format!("{COLLECTIONS_FOLDER}/{id}{EXTENSION}")
}

/// The id follows from the games alone, so a file that is opened again, even under another name, is kept once.
fn id_of(text: &str) -> String {
    let games = text.split_once('\n').map_or(text, |(_header, games)| games);
    format!("{:08x}-{}", crc32fast::hash(games.as_bytes()), games.len())
}

fn ids(backend: &dyn StorageBackend) -> Vec<String> {
    let names = backend.list(COLLECTIONS_FOLDER).into_iter().filter(|name| !name.starts_with('.'));
    names.filter_map(|name| name.strip_suffix(EXTENSION).map(str::to_owned)).collect()
}

pub(super) fn files(backend: &dyn StorageBackend) -> Vec<String> {
    ids(backend).iter().map(|id| file_of(id)).collect()
}

impl From<FileError> for Fault {
    fn from(error: FileError) -> Self {
        let cause = match error.fault {
            FileFault::UnsupportedVersion(version) => Cause::new("cause-version").with("version", version),
            FileFault::CutShort => Cause::new("cause-games-missing"),
            other => Cause::new("cause-syntax").with("detail", other),
        };
        cause.at(error.line)
    }
}

/// Reads the name from the text of a collection's file.
pub(super) fn name_in(text: &str) -> Result<String, Fault> {
    Ok(FileReader::new(text)?.name().to_owned())
}

/// Stores the file of a collection from a backup or the trash. False if the player has it already.
pub(super) fn restore(backend: &dyn StorageBackend, text: String) -> bool {
    let file = file_of(&id_of(&text));
    let is_new = !backend.text(&file).is_ok_and(|kept| id_of(&kept) == id_of(&text));
    if is_new {
        backend.write(&file, text);
    }
    is_new
}

impl Collection {
    pub fn is_own(&self) -> bool {
        self.id == OWN_GAMES
    }

    async fn read(backend: &dyn StorageBackend, id: String, progress: &mut Progress) -> Result<Self, Fault> {
        let text = backend.text(&file_of(&id))?;
        let mut reader = FileReader::new(&text)?;
        while let Some(share) = reader.read_game()? {
            progress.report(share).await;
        }
        Ok(Self { id, name: reader.name().to_owned(), games: reader.finish()? })
    }

    /// The newest game comes first. Analyses are left out, and so are damaged games, which the list of games names.
    async fn of_past_games(backend: &dyn StorageBackend, progress: &mut Progress) -> Self {
        let (ids, mut games) = (archive::ids(backend), Database::default());
        for (index, &id) in ids.iter().enumerate().rev() {
            let session = archive::read(backend, id).ok();
            if let Some(session) = session.filter(|session| !saved_game::is_analysis(&session.info.record)) {
                games.add(index + 1, &saved_game::to_record(&session));
            }
            progress.report(1.0 - index as f32 / ids.len() as f32).await;
        }
        Self { id: OWN_GAMES.to_owned(), name: String::new(), games }
    }
}

impl NewCollection {
    /// This is the last step of an import, so it reports that all is done.
    pub async fn new(name: String, games: Database, progress: &mut Progress) -> Result<Self, Cause> {
        let mut text = String::new();
        for line in games.file_lines(&name) {
            text += &line;
            if text.len() > MAX_FILE_BYTES {
                return Err(too_large(MAX_FILE_BYTES));
            }
            progress.report(1.0).await;
        }
        Ok(Self(Collection { id: id_of(&text), name, games }, text))
    }
}

impl Collections {
    /// The player's own games, and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Collection>> {
        self.own.iter().chain(&self.opened)
    }

    /// Whether they have been read at least once.
    pub fn are_ready(&self) -> bool {
        self.own.is_some()
    }

    pub fn add(&mut self, storage: &Storage, NewCollection(collection, text): NewCollection) {
        storage.backend.write(&file_of(&collection.id), text);
        self.insert(collection);
    }

    fn insert(&mut self, collection: Collection) {
        self.forget(|id| id == collection.id);
        self.opened.push(Arc::new(collection));
        self.opened.sort_by_cached_key(|collection| collection.name.to_lowercase());
    }

    fn forget(&mut self, is_gone: impl Fn(&str) -> bool) {
        self.opened.retain(|collection| !is_gone(&collection.id));
        self.damaged.retain(|(id, _)| !is_gone(id));
    }
}

/// Moves the collection with this id to the trash.
#[derive(Message, Clone)]
pub(crate) struct DeleteCollection(pub String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Collections>().add_message::<DeleteCollection>();
    app.add_systems(Update, delete.in_set(FrameSet::BackupAndTrash));
}

fn delete(mut requests: MessageReader<DeleteCollection>, storage: Res<Storage>, mut collections: ResMut<Collections>) {
    for DeleteCollection(id) in requests.read() {
        if storage.backend.move_to_trash(&file_of(id)).is_some() {
            collections.forget(|other| other == id);
        }
    }
}

/// A system to run once, which starts to read the past games, and the collections that another window has added.
pub(crate) fn refresh(storage: Res<Storage>, mut collections: ResMut<Collections>, mut jobs: ResMut<Jobs>) {
    collections.is_stale = std::mem::replace(&mut collections.is_being_read, true);
    if collections.is_stale {
        return;
    }
    let (backend, mut new) = (storage.backend.clone(), ids(&*storage.backend));
    collections.forget(|id| !new.iter().any(|kept| kept == id));
    new.retain(|id| !collections.opened.iter().any(|known| known.id == *id));
    let read = |mut progress: Progress| async move {
        let mut opened = Vec::new();
        for id in new {
            let collection = Collection::read(&*backend, id.clone(), &mut progress).await;
            opened.push(collection.map_err(|fault| (id.clone(), fault.in_file(file_of(&id)))));
        }
        (Collection::of_past_games(&*backend, &mut progress).await, opened)
    };
    jobs.start(None, read, |world, (own, opened)| take_in(world, own, opened));
}

/// Reads the collections again after a change to their files, unless nobody has needed them yet.
pub(crate) fn refresh_if_read(world: &mut World) {
    let collections = world.resource::<Collections>();
    if collections.are_ready() || collections.is_being_read {
        world.run_system_cached(refresh).expect("the storage's resources have been inserted");
    }
}

/// Each fault comes with the id of its collection, and is told once.
fn take_in(world: &mut World, own: Collection, opened: Vec<Result<Collection, (String, Fault)>>) {
    let (mut collections, mut faults) = (world.resource_mut::<Collections>(), Vec::new());
    (collections.own, collections.is_being_read) = (Some(Arc::new(own)), false);
    for collection in opened {
        match collection {
            Ok(collection) => collections.insert(collection),
            Err(damaged) if collections.damaged.contains(&damaged) => {}
            Err((id, fault)) => {
                collections.forget(|other| other == id);
                faults.push(Notice::CannotOpen(fault.clone()));
                collections.damaged.push((id, fault));
            }
        }
    }
    if collections.is_stale {
        refresh_if_read(world);
    }
    world.resource_mut::<Notices>().extend(faults);
}
