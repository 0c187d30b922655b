//! All that changes a game other than a move, and the cursor that looks back through it.

use bevy::prelude::*;
use tablut_rules::{Declaration, Game};

use super::{Board, MovePlayed, MoveRequest, Seats, victory::judge_move};
use crate::schedule::Step;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameCommand {
    /// Takes back a resignation or an agreed draw, or else the last move that a person made and any reply to it.
    Undo,
    Redo,
    Declare(Declaration),
    NewGame(Seats),
    /// A new game with the sides swapped.
    Rematch,
    /// Shows the position after this many plies, or the present one if there are no more.
    Show(usize),
    /// Shows the position this many plies on from the one on show.
    ShowNext(isize),
}

impl GameCommand {
    pub const SHOW_PRESENT: Self = Self::Show(usize::MAX);
}

/// The number of plies on show while the players look back, and `None` at the present position.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Review(Option<usize>);

impl Review {
    pub fn is_looking_back(&self) -> bool {
        self.0.is_some()
    }

    pub fn plies(&self, board: &Board) -> usize {
        self.0.unwrap_or(board.game.plies().len())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameCommand>().init_resource::<Review>();
    app.add_systems(Update, (obey_commands.in_set(Step::Command), follow_moves.in_set(Step::Judge).after(judge_move)));
}

fn obey_commands(
    mut commands: MessageReader<GameCommand>,
    mut requests: MessageWriter<MoveRequest>,
    mut board: ResMut<Board>,
    mut seats: ResMut<Seats>,
    mut review: ResMut<Review>,
) {
    for &command in commands.read() {
        let mut shown = usize::MAX;
        match command {
            GameCommand::Show(plies) => shown = plies,
            GameCommand::ShowNext(plies) => shown = review.plies(&board).saturating_add_signed(plies),
            GameCommand::Undo => undo(&mut board, *seats),
            GameCommand::Redo => {
                requests.write_batch(board.next_redo().map(|chosen| MoveRequest::in_turn(&board, *seats, chosen)));
            }
            GameCommand::Declare(declaration) if board.ending().is_none() => {
                board.declaration = Some(declaration);
                board.revision += 1;
            }
            GameCommand::Declare(_) => {}
            GameCommand::NewGame(chosen) => {
                *seats = chosen;
                start_afresh(&mut board);
            }
            GameCommand::Rematch => {
                seats.defending = seats.defending.other();
                start_afresh(&mut board);
            }
        }
        review.set_if_neq(Review((shown < board.game.plies().len()).then_some(shown)));
    }
}

fn undo(board: &mut Board, seats: Seats) {
    if board.declaration.take().is_none() {
        for _ in 0..board.plies_to_undo(seats) {
            board.undone.extend(board.game.undo().map(|ply| ply.played));
        }
    }
    board.revision += 1;
}

fn start_afresh(board: &mut Board) {
    let fresh = Board::resume(Game::new(board.game.rules().clone()), None, Vec::new());
    *board = Board { revision: board.revision + 1, serial: board.serial + 1, ..fresh };
}

fn follow_moves(mut played: MessageReader<MovePlayed>, mut board: ResMut<Board>, mut review: ResMut<Review>) {
    for MovePlayed(ply) in played.read() {
        // Playing the move that was taken back keeps the rest of that line; any other abandons it.
        if board.undone.pop() != Some(ply.played) {
            board.undone.clear();
        }
        review.set_if_neq(Review(None));
    }
}
