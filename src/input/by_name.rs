//! Input from a screen reader, which names squares and does not point at them.

use bevy::prelude::*;
use tablut_rules::{Move, Square};

use super::{Selection, board_input::BoardInput};

/// What a screen reader asks of the board.
#[derive(Message, Clone, Copy)]
pub(crate) enum SquareInput {
    /// Puts the keyboard's cursor on the square.
    Focus(Square),
    Click(Square),
    Play(Move),
}

pub(super) fn follow_square_input(
    mut requests: MessageReader<SquareInput>,
    mut selection: ResMut<Selection>,
    mut input: BoardInput,
) {
    for &request in requests.read() {
        match request {
            SquareInput::Focus(square) => selection.cursor = Some(square),
            SquareInput::Click(square) => input.tap(&mut selection, square),
            SquareInput::Play(chosen) => {
                input.return_to_present();
                input.request(&mut selection, chosen);
                selection.clear();
            }
        }
    }
}
