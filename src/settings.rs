//! What the player has chosen, and its file format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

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
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: VERSION, volume: 70, muted: false, road_warnings: true, coordinates: true, board_turned: false }
    }
}

impl Settings {
    pub fn from_toml(text: &str) -> Result<Self, toml::de::Error> {
        let read: Self = toml::from_str(text)?;
        if read.version != VERSION {
            return Err(serde::de::Error::custom(format_args!("version = {}", read.version)));
        }
        Ok(Self { volume: read.volume.min(100), ..read })
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings are plain values")
    }
}
