//! What the player should know of, most of it gone wrong. Each shows until it is dismissed.

use bevy::prelude::*;

use crate::fault::{Cause, Fault};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A file could not be understood, and now has another name.
    SetAside {
        fault: Fault,
        kept_as: String,
    },
    /// A file could be neither read nor set aside, so it is left alone.
    LeftAlone(Fault),
    Language(Fault),
    /// With the cause, in the system's words.
    ComputerFailed(String),
    CannotOpen(Fault),
    /// A record that states no rules was opened under these.
    AssumedRules(Box<tablut_rules::Rules>),
    #[cfg(not(target_family = "wasm"))]
    CannotExport(Fault),
    #[cfg(not(target_family = "wasm"))]
    NoFileDialog,
    #[cfg(target_family = "wasm")]
    NoClipboard,
    #[cfg(not(target_family = "wasm"))]
    CannotSave {
        folder: String,
        cause: Cause,
    },
    #[cfg(not(target_family = "wasm"))]
    CannotCopyTheme(Fault),
    #[cfg(target_family = "wasm")]
    CannotStore(Cause),
    #[cfg(target_family = "wasm")]
    CannotOpenTheme(Vec<Fault>),
}

#[derive(Resource, Default)]
pub(crate) struct Notices(pub Vec<Notice>);
