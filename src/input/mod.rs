//! From window events to move requests and commands.

mod hand;
mod keyboard;
mod pacing;
mod pointer;
mod typing;

use bevy::prelude::*;
pub(crate) use hand::Hand;
pub(crate) use keyboard::Shortcut;

/// What the panels keep from the board.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Panels {
    /// A dialog is open, and has the pointer and the keys to itself.
    pub cover_the_board: bool,
    /// One of their controls has the keyboard's focus.
    pub have_focus: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Panels>().init_resource::<Hand>();
    app.add_plugins((pacing::plugin, hand::plugin, pointer::plugin, keyboard::plugin));
}
