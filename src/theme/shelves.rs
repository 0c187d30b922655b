//! Where themes are kept, and which of several with one name counts.

use std::{collections::BTreeMap, io, path::PathBuf, sync::Arc};

use bevy::{prelude::*, tasks::BoxedFuture};

use super::built_in::BuiltIn;

pub(crate) const DEFAULT_THEME: &str = "oak";
pub(crate) const THEME_FILE: &str = "theme.toml";
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;

/// A theme on an earlier shelf hides those of its name on later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Shelf {
    /// The folder that holds the theme given by `--theme DIR`. It hides nothing.
    Given,
    /// The player's.
    Own,
    /// `assets/themes` in a checkout or beside the program, or `themes` on the site.
    Installed,
    BuiltIn,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub shelf: Shelf,
    /// Of its folder.
    pub name: String,
}

/// The files on one shelf. `file` has been through [`inside`](super::paths::inside).
pub(crate) trait Store: Send + Sync {
    fn names(&self) -> Vec<String>;

    fn read<'a>(&'a self, theme: &'a str, file: &'a str) -> BoxedFuture<'a, io::Result<Vec<u8>>>;

    /// Where a player would look for a theme.
    fn locate(&self, theme: &str) -> PathBuf {
        theme.into()
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Shelves(BTreeMap<Shelf, Arc<dyn Store>>);

impl Default for Shelves {
    fn default() -> Self {
        Self(BTreeMap::from([(Shelf::BuiltIn, Arc::new(BuiltIn) as _)]))
    }
}

impl Shelves {
    pub fn add(&mut self, shelf: Shelf, store: Arc<dyn Store>) {
        self.0.insert(shelf, store);
    }

    fn on(&self, shelf: Shelf) -> impl Iterator<Item = Place> + use<> {
        self.0.get(&shelf).map(|store| store.names()).into_iter().flatten().map(move |name| Place { shelf, name })
    }

    fn all(&self) -> impl Iterator<Item = Place> {
        [Shelf::Own, Shelf::Installed, Shelf::BuiltIn].into_iter().flat_map(|shelf| self.on(shelf))
    }

    /// One theme of each name: the default first, the player's own last.
    pub fn listed(&self) -> Vec<Place> {
        let mut by_name = BTreeMap::new();
        self.all().for_each(|place| _ = by_name.entry(place.name.to_lowercase()).or_insert(place));
        let mut places: Vec<Place> = by_name.into_values().collect();
        places.sort_by_key(|place| (place.name != DEFAULT_THEME, place.shelf == Shelf::Own));
        places
    }

    /// Every theme of this name, starting with those on the shelf `first`.
    pub fn named(&self, name: &str, first: Option<Shelf>) -> impl Iterator<Item = Place> {
        let places = first.into_iter().flat_map(|shelf| self.on(shelf)).chain(self.all());
        places.filter(move |place| super::paths::is_same_name(&place.name, name))
    }

    pub async fn read(&self, place: &Place, file: &str) -> io::Result<Vec<u8>> {
        self.0.get(&place.shelf).ok_or(io::ErrorKind::NotFound)?.read(&place.name, file).await
    }

    pub fn locate(&self, place: &Place) -> PathBuf {
        self.0.get(&place.shelf).map(|store| store.locate(&place.name)).unwrap_or_default()
    }

    pub fn locate_file(&self, place: &Place, file: &str) -> String {
        file.split('/').fold(self.locate(place), |path, part| path.join(part)).display().to_string()
    }
}
