//! What a platform supplies to keep the player's files and themes.

use std::{io, sync::Arc};

use bevy::prelude::*;

use super::zip_file::{Files, Limits};
use crate::{fault::Cause, notices::Notice, theme::MAX_TOTAL_BYTES};

/// The folders that a [`StorageBackend`] writes to, besides its top level.
pub(crate) const GAMES_FOLDER: &str = "games";
pub(crate) const COLLECTIONS_FOLDER: &str = "collections";
pub(crate) const RULES_FOLDER: &str = "rules";
pub(crate) const TRASH_FOLDER: &str = "deleted";

/// The most that one of the player's themes may hold.
pub(crate) const THEME_LIMITS: Limits = Limits { files: 1000, bytes: MAX_TOTAL_BYTES };

/// Where the platform keeps texts by name: a folder, or the browser's storage.
///
/// Writes and removals return at once, and `read` and `list` see them at once. One that fails is tried again.
/// A file in a folder, such as `games/1.otg`, is a copy that must be safe first: until it is, nothing is removed, and
/// no file outside the folders is replaced.
pub(crate) trait StorageBackend: Send + Sync + 'static {
    /// The name of this window's game in progress. Each window or tab that is open has its own.
    fn game_file(&self) -> String;

    /// `None` if there is none.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Renames a damaged file to a name that is free, and says where it now is.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Writes a file whole or not at all.
    fn write(&self, name: &str, text: String);

    fn remove(&self, name: &str);

    /// The names in a folder, without the folder's own. The folder `""` is the top level.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Why something is still not written, for as long as that is so.
    fn failure(&self) -> Option<Notice>;
}

impl dyn StorageBackend {
    /// The text of a file that ought to be there.
    pub(super) fn text(&self, name: &str) -> Result<String, Cause> {
        self.read(name).map_err(|error| Cause::from(&error))?.ok_or(Cause::new("cause-missing"))
    }

    /// Moves a file of a folder to the trash, and gives its name there. `None` if it cannot be read.
    pub(super) fn move_to_trash(&self, file: &str) -> Option<String> {
        let place = format!("{TRASH_FOLDER}/{}-{}", chrono::Utc::now().timestamp_millis(), file.replacen('/', "-", 1));
        self.write(&place, self.text(file).ok()?);
        self.remove(file);
        Some(place)
    }
}

/// Where the platform keeps the player's own themes, each as a folder of files.
pub(crate) trait ThemeStorage: Send + Sync + 'static {
    /// The names of all folders, even those whose names begin with a dot, which the gallery does not show.
    fn folders(&self) -> Vec<String>;

    fn files(&self, folder: &str) -> Result<Files, Cause>;

    /// On the desktop the name must be free.
    fn add(&self, folder: &str, files: Files) -> Result<(), Cause>;

    /// The new name must be free.
    fn rename(&self, folder: &str, name: &str) -> Result<(), Cause>;

    fn remove(&self, folder: &str);
}

impl dyn ThemeStorage + '_ {
    /// Adds a theme and replaces none: if another has its name, it gets a number. Gives its folder, and whether it is new.
    pub fn add_beside_others(&self, name: &str, files: Files) -> Result<(String, bool), Cause> {
        THEME_LIMITS.check_files(&files)?;
        let is_same = |folder: &String| self.files(folder).is_ok_and(|kept| kept == files);
        match self.names_like(name).find(|(_, taken)| taken.as_ref().is_none_or(is_same)) {
            Some((free, None)) => self.add(&free, files).map(|()| (free, true)),
            found => Ok((found.and_then(|(_, same)| same).unwrap_or_default(), false)),
        }
    }
    /// `name` itself, and then `name-2` and so on, each with the folder that already has that name.
    pub(super) fn names_like(&self, name: &str) -> impl Iterator<Item = (String, Option<String>)> {
        let folders = self.folders();
        (1..).map(move |number: u32| {
            let name = if number == 1 { name.to_owned() } else { format!("{name}-{number}") };
            let taken = folders.iter().find(|folder| crate::theme::paths::is_same_name(folder, &name)).cloned();
            (name, taken)
        })
    }
}

/// The platform's storage.
#[derive(Resource, Clone)]
pub(crate) struct Storage {
    pub backend: Arc<dyn StorageBackend>,
    pub themes: Arc<dyn ThemeStorage>,
}
