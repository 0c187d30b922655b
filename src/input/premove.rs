//! A move that is queued during the opponent's turn, and played as soon as the opponent has moved.

use bevy::prelude::*;
use tablut_rules::{Move, Position, Rules, Square, SquareSet};

use super::Selection;
use crate::game::{Board, MoveRequest, Revision, Seats};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Premove {
    pub chosen: Move,
    /// The state of the game in which it was queued, and the number of plies then.
    revision: Revision,
    plies: usize,
}

/// Where the piece on `from` might be able to go after the opponent's move. Other pieces are not in its way, since the
/// opponent may move or capture them.
fn possible_targets(rules: &Rules, position: &Position, from: Square) -> SquareSet {
    position.piece_at(from).map_or(SquareSet::EMPTY, |piece| rules.targets_on_empty_board(piece, from))
}

/// The squares to mark for a premove. Those of the player's own pieces are left out, since a click there picks that up.
pub(crate) fn premove_targets(rules: &Rules, position: &Position, from: Square) -> SquareSet {
    let own = position.piece_at(from).map_or(SquareSet::EMPTY, |piece| position.side(piece.side()));
    possible_targets(rules, position, from) - own
}

impl Premove {
    /// `None` for a move that no reply of the opponent's could make legal.
    pub(super) fn new(board: &Board, chosen: Move) -> Option<Self> {
        let (game, revision) = (board.game(), board.revision());
        let is_possible = possible_targets(game.rules(), game.position(), chosen.from).contains(chosen.to);
        is_possible.then(|| Self { chosen, revision, plies: game.plies().len() })
    }
}

/// Asks for the queued move once the opponent has moved. It is dropped, with no refusal, if it has become illegal, or if
/// the game has changed in any other way, as by Undo.
pub(super) fn play_premove(
    mut selection: ResMut<Selection>,
    (board, seats): (Res<Board>, Res<Seats>),
    mut requests: MessageWriter<MoveRequest>,
) {
    let Some(queued) = selection.premove.filter(|queued| queued.revision != board.revision()) else { return };
    selection.premove = None;
    let is_next_turn = queued.revision.board == board.id() && board.game().plies().len() == queued.plies + 1;
    if is_next_turn && board.ending().is_none() && board.game().move_piece(queued.chosen).is_ok() {
        requests.write(MoveRequest::local(&board, *seats, queued.chosen));
    }
}
