//! Hands the turn over after a move: switches the clocks, and ends a pause or a look back.

use bevy::prelude::*;

use super::{Board, Clocks, HistoryCursor, MovePlayed, PauseCheck, Paused, Seats, background::LiveBoards};
use crate::schedule::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (finish_turn, choose_running_clock).chain().in_set(FrameSet::PassTurn));
}

fn finish_turn(
    mut played: MessageReader<MovePlayed>,
    mut games: LiveBoards,
    mut cursor: ResMut<HistoryCursor>,
    mut paused: ResMut<Paused>,
) {
    for &MovePlayed { board: id, ply, is_redone } in played.read() {
        let is_remote = games.get(id).is_some_and(|(_, seats)| seats.has_remote());
        if let Some((board, clocks)) = games.get_mut(id).filter(|_| !is_remote) {
            clocks.finish_move(board, ply.piece.side(), is_redone);
        }
        if id == games.board.id() {
            cursor.set_if_neq(default());
            if !is_redone && games.seats.is_local(ply.piece.side()) {
                paused.set_if_neq(Paused(false));
            }
        }
    }
}

/// No clock runs before the first move.
fn choose_running_clock((board, seats): (Res<Board>, Res<Seats>), pause: PauseCheck, mut clocks: ResMut<Clocks>) {
    if clocks.control.is_some() && !seats.has_remote() {
        clocks.running = board.side_to_move().filter(|_| !board.game.plies().is_empty() && !pause.is_on());
    }
}
