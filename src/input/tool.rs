//! What the hand does on the board when it does not play moves.

use bevy::prelude::*;
use tablut_rules::Square;

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    /// It plays moves.
    #[default]
    Pieces,
    /// It draws, as the right button always does.
    Pen,
    /// It puts pieces down and carries them anywhere.
    Brush,
    /// It has to wait.
    Nothing,
}

/// A press and a release that ask for no move.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub from: Square,
    /// `None` off the board.
    pub to: Option<Square>,
    /// Whether the right button made it.
    pub is_secondary: bool,
}
