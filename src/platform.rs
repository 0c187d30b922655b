//! What the system can do and what it calls things, where the words on the screen depend on that.

use bevy::prelude::*;

/// The desktop and the page each insert their own.
#[derive(Resource, Clone, Copy)]
pub struct Platform {
    /// Whether the key for shortcuts is ⌘, and not Ctrl.
    pub has_command_key: bool,
    /// Whether a file that is dropped on the window arrives.
    pub takes_drops: bool,
}
