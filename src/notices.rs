//! Things that went wrong and that the player should know of. Each shows until it is dismissed.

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
    CannotSave {
        folder: String,
        cause: Cause,
    },
    Language(Fault),
    CannotCopyTheme(Fault),
}

#[derive(Resource, Default)]
pub(crate) struct Notices(pub Vec<Notice>);
