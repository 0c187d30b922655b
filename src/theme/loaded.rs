//! A theme that has been loaded, with its pictures, sounds and fonts.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::prelude::StaticSoundData;
use tablut_engine::Level;
use tablut_rules::Piece;

use super::{
    Cue, FileName, SANS, built_in_font,
    keys::{self, Key},
    picture::Picture,
    style::Style,
};

/// The theme in use. It is cheap to clone.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Theme(pub(super) Arc<ThemeData>);

pub(crate) struct ThemeData {
    pub style: Style,
    pub folder: String,
    pub(super) values: BTreeMap<Key, toml::Value>,
    pub(super) media: HashMap<FileName, Media>,
    /// The files as they were read, for making a copy of the theme.
    pub(super) files: BTreeMap<String, Arc<[u8]>>,
}

pub(super) enum Media {
    Picture(Picture),
    Sound(Box<StaticSoundData>),
    Font(Arc<[u8]>),
}

impl Theme {
    /// Whether both are clones of the same loaded theme.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Its name in a language such as `de-AT`, or else its plain name.
    pub fn name(&self, language: &str) -> &str {
        let language = language.to_lowercase();
        [(keys::NAMES, &*language), (keys::NAMES, language.split('-').next().unwrap_or_default()), ("", "name")]
            .into_iter()
            .filter_map(|(table, name)| self.values.get(&Key { table: table.into(), name: name.into() })?.as_str())
            .find(|name| !name.is_empty())
            .unwrap_or(&self.folder)
    }

    /// Who made it, if it says so.
    pub fn author(&self) -> Option<&str> {
        self.values.get(&Key { table: String::new(), name: "author".into() })?.as_str().filter(|name| !name.is_empty())
    }

    /// The picture under a key such as `frame-picture` of the table `board`. `None` if the theme has none there.
    pub fn picture(&self, table: &str, key: &str) -> Option<&Picture> {
        let file = self.values.get(&Key { table: table.into(), name: key.into() })?.as_str()?;
        if let Media::Picture(picture) = self.media.get(&FileName(file.into()))? { Some(picture) } else { None }
    }

    pub fn piece_picture(&self, piece: Piece) -> Option<&Picture> {
        self.picture("pieces", ["attacker-picture", "defender-picture", "king-picture"][piece as usize])
    }

    pub fn portrait(&self, level: Level) -> Option<&Picture> {
        let names = ["goatherd", "fisher", "trader", "skald", "seafarer", "huscarl", "jarl", "norn"];
        self.picture("opponents", &format!("{}-picture", names[usize::from(level.number()) - 1]))
    }

    pub fn sounds(&self) -> impl Iterator<Item = (Cue, &StaticSoundData)> {
        self.style.sounds.iter().filter_map(|(&cue, name)| match self.media.get(name)? {
            Media::Sound(sound) => Some((cue, &**sound)),
            _ => None,
        })
    }

    pub fn font(&self, name: &FileName) -> &[u8] {
        match self.media.get(name) {
            Some(Media::Font(bytes)) => bytes,
            _ => built_in_font(&name.0).unwrap_or(SANS),
        }
    }
}
