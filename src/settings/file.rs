//! The settings, and their file format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ExplorerOptions, GameOptions, OnlineOptions};
use crate::{
    fault::Fault,
    toml_file::{Repaired, check_version, read_toml_leniently},
};

const VERSION: u32 = 1;
pub(crate) const DEFAULT_THEME: &str = "oak";

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub version: u32,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub road_warnings: bool,
    pub coordinates: bool,
    pub board_turned: bool,
    /// The name of a theme's folder.
    pub theme: String,
    /// A code such as `de`, or nothing for the system's language.
    pub language: String,
    /// In percent.
    pub interface_size: u16,
    /// In percent.
    pub animation_speed: u16,
    pub reduced_motion: bool,
    /// On the desktop, the address of the web version that links are to lead to.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
    pub new_game: GameOptions,
    #[serde(skip_serializing_if = "OnlineOptions::is_default")]
    pub online: OnlineOptions,
    #[serde(skip_serializing_if = "ExplorerOptions::is_default")]
    pub explorer: ExplorerOptions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            volume: 70,
            muted: false,
            road_warnings: true,
            coordinates: true,
            board_turned: false,
            theme: DEFAULT_THEME.to_owned(),
            language: String::new(),
            interface_size: 100,
            animation_speed: 100,
            reduced_motion: false,
            site: String::new(),
            new_game: GameOptions::default(),
            online: OnlineOptions::default(),
            explorer: ExplorerOptions::default(),
        }
    }
}

impl Settings {
    pub fn from_toml(text: &str) -> Result<Repaired<Self>, Fault> {
        let Repaired { value: read, faults } = read_toml_leniently::<Self>(text)?;
        check_version(read.version, VERSION)?;
        let value = Self {
            volume: read.volume.min(100),
            interface_size: read.interface_size.clamp(50, 300),
            animation_speed: read.animation_speed.clamp(10, 1000),
            ..read
        };
        Ok(Repaired { value, faults })
    }

    /// These settings, but with the value of `after` for each one that differs between `before` and `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut merged, before, after] = [self, before, after].map(Self::by_key);
        for key in before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key)) {
            match after.get(key) {
                Some(value) => merged.insert(key.clone(), value.clone()),
                None => merged.remove(key),
            };
        }
        // The two levels have no key in common, so each can pick its own from the one table.
        let new_game = merged.clone().try_into().expect("each value is one of the options");
        Self { new_game, ..merged.try_into().expect("each value is one of the settings") }
    }

    /// Every setting in one table, with those of the new-game dialog beside the others.
    fn by_key(&self) -> toml::Table {
        let mut table = toml::Table::try_from(self).expect("settings are plain values");
        if let Some(toml::Value::Table(new_game)) = table.remove("new-game") {
            table.extend(new_game);
        }
        table
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings are plain values")
    }
}
