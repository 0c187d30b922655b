//! Things that went wrong and that the player should know of. Each shows until it is dismissed.

use bevy::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A file could not be understood, and now has another name.
    SetAside {
        file: String,
        kept_as: String,
        cause: String,
    },
    /// A file could be neither read nor set aside, so it is left alone.
    LeftAlone {
        file: String,
        cause: String,
    },
    CannotSave {
        folder: String,
        cause: String,
    },
}

#[derive(Resource, Default)]
pub(crate) struct Notices(pub Vec<Notice>);
