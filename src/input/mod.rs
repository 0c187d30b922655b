//! From window events to move requests and commands.

mod hand;
mod keyboard;
mod pacing;
mod pointer;

use bevy::prelude::*;
pub(crate) use hand::Hand;

/// Whether a dialog is open. It then has the pointer and the keys to itself.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Covered(pub bool);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Covered>().init_resource::<Hand>();
    app.add_plugins((pacing::plugin, hand::plugin, pointer::plugin, keyboard::plugin));
}
