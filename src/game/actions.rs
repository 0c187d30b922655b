//! What a seat can do besides moving: take a move back, redo it, resign, agree to a draw, or pause.

use bevy::prelude::*;
use tablut_rules::{Declaration, Side};

use super::{
    ActiveSession, Board, BoardId, Clocks, HistoryCursor, MoveRequest, Paused, Revision, Seat, background::LiveBoards,
};
use crate::schedule::{FrameSet, add_late_message};

/// An action, with the seat that takes it and the game that it is meant for.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct SeatAction {
    pub board: BoardId,
    pub seat: Seat,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    /// Takes back a declared end, or else the seat's last move and any reply to it.
    TakeBack,
    /// Plays the seat's move that was taken back last.
    Redo,
    Resign,
    /// Agrees to the draw that was offered at this revision. A move since then has withdrawn the offer.
    AgreeToDraw(Revision),
    /// Stops the computer and the clocks of the game on the board, or lets them go on.
    Pause(bool),
}

impl ActiveSession<'_> {
    /// An action in the game on the board.
    pub fn action(&self, seat: Seat, action: Action) -> SeatAction {
        SeatAction { board: self.board.id(), seat, action }
    }

    /// What Undo does, if there is anything to undo.
    pub fn undo(&self) -> Option<SeatAction> {
        Some(self.action(self.board.seat_to_take_back(*self.seats)?, Action::TakeBack))
    }

    /// What Redo does, if there is anything to redo.
    pub fn redo(&self) -> Option<SeatAction> {
        let side = self.board.next_redo().and(self.board.side_to_move())?;
        Some(self.action(self.seats.seat_of(side), Action::Redo))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(add_late_message::<SeatAction>).add_systems(Update, apply_actions.in_set(FrameSet::Act));
}

fn apply_actions(
    mut actions: MessageReader<SeatAction>,
    mut games: LiveBoards,
    (mut paused, mut cursor): (ResMut<Paused>, ResMut<HistoryCursor>),
    mut requests: MessageWriter<MoveRequest>,
) {
    for &SeatAction { board: id, seat, action } in actions.read() {
        // In a remote game, its screen passes the action on to the other end.
        let Some((_, seats)) = games.get(id).filter(|(_, seats)| !seats.has_remote()) else { continue };
        if id == games.board.id() {
            match action {
                Action::Pause(is_paused) => paused.0 = is_paused,
                // Without a pause, the computer would only make the move again.
                Action::TakeBack if seats.has_no_local_player() => paused.0 = true,
                _ => {}
            }
            if !matches!(action, Action::Pause(true)) {
                cursor.set_if_neq(default());
            }
        }
        if matches!(action, Action::Pause(_)) {
            continue;
        }
        let Some((board, clocks)) = games.get_mut(id) else { continue };
        match action {
            Action::TakeBack => take_back(board, clocks, seats.side_of(seat)),
            Action::Redo => {
                let redo = |chosen| MoveRequest { seat, revision: board.revision, chosen, is_redo: true };
                requests.write_batch(board.next_redo().map(redo));
            }
            Action::Resign => board.declare(Declaration::Resigned(seats.side_of(seat))),
            Action::AgreeToDraw(offered) if offered == board.revision => board.declare(Declaration::AgreedDraw),
            Action::AgreeToDraw(_) | Action::Pause(_) => {}
        }
    }
}

fn take_back(board: &mut Board, clocks: &mut Clocks, side: Side) {
    let plies = board.game.plies();
    let own_last = plies.iter().rposition(|ply| ply.piece.side() == side).filter(|_| board.declaration.is_none());
    let kept = own_last.unwrap_or(plies.len());
    let undone = board.rewind(kept);
    clocks.go_back_to(kept, &undone);
    board.undone.extend(undone.iter().map(|ply| ply.played));
    board.declaration = None;
}
