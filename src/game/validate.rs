//! Validate: refuses a move request with a reason, or moves the piece.

use bevy::prelude::*;
use tablut_rules::{IllegalMove, Move, Moved};

use super::{Board, Revision, Seat, Seats, background::LiveBoards};
use crate::schedule::FrameSet;

/// The one way to ask for a move, whoever asks.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRequest {
    pub seat: Seat,
    /// The game that the move is meant for, and the state in which the seat saw it.
    pub revision: Revision,
    pub chosen: Move,
    /// Whether Redo asks, and not a player.
    pub is_redo: bool,
}

/// A move on the board has been refused. The player is told why.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRefused {
    pub chosen: Move,
    pub reason: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The board has changed since the request was made.
    Stale,
    /// The side to move is played by the computer or the tutor.
    ComputersTurn,
    /// The side to move is played at another screen.
    OpponentsTurn,
    Illegal(IllegalMove),
}

impl MoveRequest {
    /// A request from the seat whose turn it is, for the board as it stands.
    pub fn in_turn(board: &Board, seats: Seats, chosen: Move) -> Self {
        Self { seat: seats.seat_of(board.game.position().to_move()), revision: board.revision, chosen, is_redo: false }
    }

    /// A request from somebody at this screen, who may be out of turn.
    pub fn local(board: &Board, seats: Seats, chosen: Move) -> Self {
        let request = Self::in_turn(board, seats, chosen);
        if seats.is_local(seats.side_of(request.seat)) {
            request
        } else {
            Self { seat: request.seat.other(), ..request }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequest>().add_message::<MoveRefused>();
    app.add_systems(Update, validate_requests.in_set(FrameSet::Validate));
}

fn validate_requests(
    mut requests: MessageReader<MoveRequest>,
    mut refusals: MessageWriter<MoveRefused>,
    mut games: LiveBoards,
) {
    for request in requests.read() {
        let id = request.revision.board;
        match games.get(id).ok_or(Refusal::Stale).and_then(|(board, seats)| validate(request, board, seats)) {
            Ok(moved) => {
                let Some((board, _)) = games.get_mut(id) else { continue };
                (board.moved, board.is_redoing) = (Some(moved), request.is_redo);
                board.revision.changes += 1;
            }
            // A refusal in the background game must not show on the board that is in sight.
            Err(_) if games.is_background(id) => {}
            Err(reason) => _ = refusals.write(MoveRefused { chosen: request.chosen, reason }),
        }
    }
}

fn validate(request: &MoveRequest, board: &Board, seats: Seats) -> Result<Moved, Refusal> {
    if request.revision != board.revision {
        return Err(Refusal::Stale);
    }
    let side = board.side_to_move().ok_or(Refusal::Illegal(IllegalMove::GameOver))?;
    match request.seat == seats.seat_of(side) {
        true => board.game.move_piece(request.chosen).map_err(Refusal::Illegal),
        false if seats.is_local(side) => Err(Refusal::Illegal(IllegalMove::OutOfTurn(side))),
        false if seats.has_remote() => Err(Refusal::OpponentsTurn),
        false => Err(Refusal::ComputersTurn),
    }
}
