//! What stops the computer and the clocks.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{HistoryCursor, Seats};

/// Whether the game on the board is paused. A person's move ends the pause, but Undo and Redo do not.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Paused(pub bool);

/// Tells whether the computer and the clocks must wait.
#[derive(SystemParam)]
pub(crate) struct PauseCheck<'w> {
    paused: Res<'w, Paused>,
    cursor: Res<'w, HistoryCursor>,
    seats: Res<'w, Seats>,
}

impl PauseCheck<'_> {
    /// A watched game also waits while the player looks back, since a move would return the board to the present.
    pub fn is_on(&self) -> bool {
        self.paused.0 || self.cursor.is_looking_back() && self.seats.has_no_local_player()
    }
}
