//! Looking back through the moves of a game, without changing it.

use bevy::prelude::*;

use super::Board;
use crate::schedule::{FrameSet, add_late_message};

/// The number of plies on show while the players look back, and `None` at the present position.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct HistoryCursor(Option<usize>);

/// Asks for another position of the game to be shown.
#[derive(Message, Clone, Copy)]
pub(crate) enum HistoryStep {
    /// To the position after this many plies, or to the present one if there are no more.
    To(usize),
    Back,
    Forward,
}

impl HistoryStep {
    pub const START: Self = Self::To(0);
    pub const PRESENT: Self = Self::To(usize::MAX);
}

impl HistoryCursor {
    pub(super) fn at(plies: usize, board: &Board) -> Self {
        Self((plies < board.game.plies().len()).then_some(plies))
    }

    pub fn is_looking_back(self) -> bool {
        self.0.is_some()
    }

    pub fn plies(self, board: &Board) -> usize {
        self.0.unwrap_or(board.game.plies().len())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(add_late_message::<HistoryStep>).add_systems(Update, move_cursor.in_set(FrameSet::History));
}

fn move_cursor(mut moves: MessageReader<HistoryStep>, board: Res<Board>, mut cursor: ResMut<HistoryCursor>) {
    // A remote take-back may have removed the position that is being looked at.
    let plies = cursor.plies(&board);
    cursor.set_if_neq(HistoryCursor::at(plies, &board));
    for &step in moves.read() {
        let plies = match step {
            HistoryStep::To(plies) => plies,
            HistoryStep::Back => cursor.plies(&board).saturating_sub(1),
            HistoryStep::Forward => cursor.plies(&board) + 1,
        };
        cursor.set_if_neq(HistoryCursor::at(plies, &board));
    }
}
