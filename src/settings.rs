//! What the player has chosen, and its file format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    fault::{Cause, Fault, read_toml},
    lineup::Lineup,
    theme::{DEFAULT_THEME, Wish},
};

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
    #[serde(rename = "new-game")]
    pub lineup: Lineup,
}

/// What the command line or the link asked for. It holds until the player chooses otherwise, and is not saved.
#[derive(Resource, Default)]
pub(crate) struct Overrides {
    pub theme: Option<Wish>,
    pub language: Option<String>,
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
            lineup: Lineup::default(),
        }
    }
}

impl Settings {
    pub fn from_toml(text: &str) -> Result<Self, Fault> {
        let read: Self = read_toml(text)?;
        if read.version != VERSION {
            return Err(Cause::new("cause-version").with("version", read.version).into());
        }
        Ok(Self {
            volume: read.volume.min(100),
            interface_size: read.interface_size.clamp(50, 300),
            animation_speed: read.animation_speed.clamp(10, 1000),
            ..read
        })
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings are plain values")
    }
}
