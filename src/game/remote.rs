//! Keeps `Board` in step with a game that is also played at another screen.

use bevy::{ecs::system::ParamSet, prelude::*, window::RequestRedraw};

use super::{ActiveSessionMut, Board, BoardId, Clocks, GameInfo, MoveRequest, Seats, Session, loading};
use crate::schedule::FrameSet;

/// With more new moves than this, the board jumps to the latest position and does not play them one by one.
const MOST_ANIMATED_MOVES: usize = 2;

/// The game as both ends know it, while a screen shows one. That screen keeps it up to date, and `Board` follows it.
///
/// A move of the player's own is the only thing that starts on `Board`. The screen must add it here in the same frame.
#[derive(Resource, Default)]
pub(crate) struct RemoteGame(pub Option<Session>);

pub(super) fn plugin(app: &mut App) {
    let follow = (load_other_game, follow_moves, follow_clocks).chain().after(loading::apply_commands);
    app.init_resource::<RemoteGame>().add_systems(Update, follow.in_set(FrameSet::Load));
}

type SessionOnBoard<'w> = (Res<'w, Board>, Res<'w, GameInfo>, Res<'w, Seats>);

/// A game counts as another one when its players are, as once the second has joined.
fn load_other_game(remote: Res<RemoteGame>, mut active: ParamSet<(SessionOnBoard, ActiveSessionMut)>) {
    let Some(wanted) = &remote.0 else { return };
    let (board, info, seats) = active.p0();
    let is_same = (info.id, &info.names, *seats) == (wanted.info.id, &wanted.info.names, wanted.seats);
    if !is_same || board.game.rules() != wanted.board.game.rules() {
        active.p1().replace(wanted.clone());
    }
}

/// A new move is asked for as any other is, so it is validated, judged and animated in the usual way.
fn follow_moves(
    (remote, seats, mut board): (Res<RemoteGame>, Res<Seats>, ResMut<Board>),
    mut seen: Local<BoardId>,
    (mut requests, mut redraw): (MessageWriter<MoveRequest>, MessageWriter<RequestRedraw>),
) {
    let Some(Session { board: wanted, .. }) = &remote.0 else { return };
    // A game that has just been put on the board is shown as it is for one frame, or its next move would not be seen.
    let is_new = std::mem::replace(&mut *seen, board.id()) != board.id();
    if (wanted.game.plies(), wanted.declaration) == (board.game.plies(), board.declaration) {
        return;
    }
    redraw.write(RequestRedraw);
    match wanted.game.plies().strip_prefix(board.game.plies()) {
        _ if is_new => {}
        Some(new @ [next, ..]) if new.len() <= MOST_ANIMATED_MOVES && board.ending().is_none() => {
            requests.write(MoveRequest::in_turn(&board, *seats, next.played));
        }
        _ => {
            (board.game, board.declaration) = (wanted.game.clone(), wanted.declaration);
            board.revision.changes += 1;
        }
    }
}

fn follow_clocks(remote: Res<RemoteGame>, mut clocks: ResMut<Clocks>) {
    if let Some(wanted) = &remote.0 {
        clocks.set_if_neq(wanted.clocks.clone());
    }
}
