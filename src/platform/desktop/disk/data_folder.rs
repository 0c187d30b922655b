//! The player's data folder, which holds the games, the settings and the progress.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use tablut_rules::{MAX_TEXT_BYTES, decode_text};

use super::{
    atomic_file::remove_leftovers,
    theme_folder::read_file,
    writer::{Writer, is_missing},
};
use crate::{
    frames::Waker,
    notices::Notice,
    storage::{COLLECTIONS_FOLDER, GAMES_FOLDER, RULES_FOLDER, StorageBackend, TRASH_FOLDER, collections},
};

pub(crate) struct DataFolder {
    path: PathBuf,
    writer: Writer,
    /// Each open window has a game file of its own, held by a lock that ends with the process.
    slot: u32,
    _lock: Option<File>,
}

fn slot_name(slot: u32, extension: &str) -> String {
    if slot == 1 { format!("game.{extension}") } else { format!("game-{slot}.{extension}") }
}

/// The game that was played last comes first, whichever window it was in.
fn claim_slot(path: &Path) -> io::Result<(u32, Option<File>)> {
    fs::create_dir_all(path)?;
    let saved_at = |slot| Some((fs::metadata(path.join(slot_name(slot, "otg"))).ok()?.modified().ok()?, slot));
    let mut saved: Vec<_> = (1..=20).filter_map(saved_at).collect();
    saved.sort();
    for slot in saved.into_iter().rev().map(|(_, slot)| slot).chain(1..u32::MAX) {
        let lock = File::create(path.join(format!(".{}", slot_name(slot, "lock"))))?;
        match lock.try_lock() {
            Ok(()) => return Ok((slot, Some(lock))),
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::ErrorKind::WouldBlock.into())
}

impl DataFolder {
    pub(super) fn open(path: &Path, waker: Waker) -> Self {
        // If the folder is at fault, the first save will say so.
        let (slot, _lock) = claim_slot(path).unwrap_or((1, None));
        ["", GAMES_FOLDER, COLLECTIONS_FOLDER, RULES_FOLDER, TRASH_FOLDER]
            .into_iter()
            .for_each(|folder| remove_leftovers(&path.join(folder)));
        Self { path: path.to_owned(), writer: Writer::start(path.to_owned(), waker), slot, _lock }
    }
}

impl StorageBackend for DataFolder {
    fn game_file(&self) -> String {
        slot_name(self.slot, "otg")
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        if let Some(text) = self.writer.with_pending(|pending| pending.get(name).cloned()) {
            return Ok(text.map(|text| text.to_string()));
        }
        let limit =
            if name.ends_with(collections::EXTENSION) { collections::MAX_FILE_BYTES } else { MAX_TEXT_BYTES as usize };
        match read_file(&self.path.join(name), limit) {
            Err(error) if is_missing(&error) => Ok(None),
            read => read.map(|bytes| Some(decode_text(&bytes))),
        }
    }

    /// Renames `game.otg` to `game.damaged-1.otg`, or to the next number that is free.
    fn set_aside(&self, name: &str) -> io::Result<String> {
        let path = self.path.join(name);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.{extension}")));
        let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&path, &free).map(|()| free.display().to_string())
    }

    fn write(&self, name: &str, text: String) {
        self.writer.write(name, Some(text));
    }

    fn remove(&self, name: &str) {
        self.writer.write(name, None);
    }

    fn list(&self, folder: &str) -> Vec<String> {
        // In this order, a file that reaches the disk in between is in one of the two.
        let pending = self.writer.with_pending(Clone::clone);
        let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten();
        let mut names: BTreeSet<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        for (path, text) in &pending {
            match path.rsplit_once('/').unwrap_or(("", path)) {
                (parent, _) if parent != folder => {}
                (_, name) if text.is_some() => _ = names.insert(name.to_owned()),
                (_, name) => _ = names.remove(name),
            }
        }
        names.into_iter().collect()
    }

    fn failure(&self) -> Option<Notice> {
        Some(Notice::CannotSave { cause: self.writer.failure()?, folder: Some(self.path.display().to_string()) })
    }
}
