//! What a press and a release on a square lead to, whether the pointer or the keys made them.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_rules::{Move, Square};

use super::{BoardGesture, InputMode, Selection, premove::Premove, selection::Drag};
use crate::game::{Board, HistoryCursor, HistoryStep, MoveRequest, Seats};

/// A press or a typed move has had no effect, since its square is empty or the board takes no moves.
#[derive(Message)]
pub(crate) struct IgnoredPress;

/// Turns presses and releases into move requests and gestures.
#[derive(SystemParam)]
pub(super) struct BoardInput<'w> {
    pub board: Res<'w, Board>,
    seats: Res<'w, Seats>,
    cursor: Res<'w, HistoryCursor>,
    mode: Res<'w, InputMode>,
    gestures: MessageWriter<'w, BoardGesture>,
    requests: MessageWriter<'w, MoveRequest>,
    cursor_moves: MessageWriter<'w, HistoryStep>,
    ignored: MessageWriter<'w, IgnoredPress>,
}

impl BoardInput<'_> {
    pub fn request(&mut self, selection: &mut Selection, chosen: Move) {
        let is_waiting = self.board.waiting_side(*self.seats).is_some() && self.can_pick_up(chosen.from);
        match *self.mode {
            InputMode::Move if is_waiting && let Some(premove) = Premove::new(&self.board, chosen) => {
                selection.premove = Some(premove);
            }
            InputMode::Move => _ = self.requests.write(MoveRequest::local(&self.board, *self.seats, chosen)),
            InputMode::Draw | InputMode::Edit(_) => {
                let is_on_board = |square| self.board.game().rules().squares().contains(square);
                let gesture = BoardGesture { from: chosen.from, to: Some(chosen.to), is_secondary: false };
                self.gestures.write_batch((is_on_board(chosen.from) && is_on_board(chosen.to)).then_some(gesture));
            }
            InputMode::Disabled => _ = self.ignored.write(IgnoredPress),
        }
    }

    /// Asks for the present position. True if the players were looking back.
    pub fn return_to_present(&mut self) -> bool {
        self.cursor_moves.write_batch(self.cursor.is_looking_back().then_some(HistoryStep::PRESENT)).count() > 0
    }

    pub fn can_pick_up(&self, square: Square) -> bool {
        *self.mode == InputMode::Move && self.board.movable(*self.seats).contains(square)
    }

    pub fn press(&mut self, selection: &mut Selection, square: Square) {
        if self.return_to_present() {
            return;
        }
        if *self.mode == InputMode::Disabled {
            self.ignored.write(IgnoredPress);
            return;
        }
        if *self.mode != InputMode::Move {
            selection.gesture = Some(BoardGesture { from: square, to: None, is_secondary: false });
            // In the editor a piece is carried as in a game.
            selection.selected = self.mode.edited_pieces().and_then(|setup| setup.piece_at(square)).map(|_| square);
            selection.drag = selection.selected.map(|_| Drag { puts_down: true, dragged_to: None });
            return;
        }
        // A press that cancels a premove asks for nothing else, though it may pick up a piece.
        let has_cancelled = selection.premove.take().is_some();
        let piece = self.board.game().position().piece_at(square).filter(|_| !has_cancelled);
        if self.can_pick_up(square) {
            selection.drag = Some(Drag { puts_down: selection.selected == Some(square), dragged_to: None });
            selection.selected = Some(square);
        } else if let Some(from) = selection.selected.or(piece.map(|_| square)) {
            // With nothing selected this is a piece that may not move, and the refusal says why.
            self.request(selection, Move { from, to: square });
            selection.clear();
        } else if !has_cancelled {
            self.ignored.write(IgnoredPress);
        }
    }

    /// A press and a release in one, as a key makes them.
    pub fn tap(&mut self, selection: &mut Selection, square: Square) {
        self.press(selection, square);
        self.release(selection, Some(square));
    }

    /// Ends the gesture of that button, if it is making one.
    pub fn finish_gesture(&mut self, selection: &mut Selection, to: Option<Square>, is_secondary: bool) {
        if let Some(gesture) = selection.gesture.filter(|gesture| gesture.is_secondary == is_secondary) {
            self.gestures.write(BoardGesture { to, ..gesture });
            selection.clear();
        }
    }

    pub fn release(&mut self, selection: &mut Selection, square: Option<Square>) {
        self.finish_gesture(selection, square, false);
        let Some((from, drag)) = selection.selected.zip(selection.drag.take()) else { return };
        match if drag.dragged_to.is_some() { square } else { Some(from) } {
            Some(to) if to == from && !drag.puts_down => return,
            Some(to) if to != from => self.request(selection, Move { from, to }),
            _ => {}
        }
        selection.clear();
    }
}
