//! Judge: detects a win or a draw, records the move and announces it.

use bevy::prelude::*;
use tablut_rules::Ply;

use super::{BoardId, background::LiveBoards};
use crate::schedule::FrameSet;

/// A move has been played, on the board or in the background.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MovePlayed {
    pub board: BoardId,
    pub ply: Ply,
    /// Whether Redo played it, and not a player.
    pub is_redone: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MovePlayed>().add_systems(Update, judge_moves.in_set(FrameSet::Judge));
}

fn judge_moves(mut games: LiveBoards, mut played: MessageWriter<MovePlayed>) {
    for mut board in games.boards().filter(|board| board.resolved.is_some()) {
        let Some(resolved) = board.resolved.take() else { continue };
        let ply = board.game.judge(resolved);
        // Playing the move that was taken back keeps the rest of that line to redo. Any other move abandons it.
        if board.undone.pop() != Some(ply.played) {
            board.undone.clear();
        }
        played.write(MovePlayed { board: board.id(), ply, is_redone: board.is_redoing });
    }
}
