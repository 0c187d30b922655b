//! Capture: removes what the moved piece takes.

use bevy::prelude::*;

use super::background::LiveBoards;
use crate::schedule::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, resolve_captures.in_set(FrameSet::Capture));
}

fn resolve_captures(mut games: LiveBoards) {
    for mut board in games.boards().filter(|board| board.moved.is_some()) {
        board.resolved = board.moved.take().map(|moved| moved.capture(board.game.rules()));
    }
}
