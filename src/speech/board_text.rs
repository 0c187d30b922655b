//! Describes the position on show in words.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_rules::{Move, Piece, Rules, Setup, Side, Square, SquareSet};

use crate::{
    game::{Board, Clocks, Seats},
    i18n::{Words, args},
    input::{InputMode, Selection},
    view::{ArrowKind, Mark, Overlay, ShownPosition},
};

/// Describes the squares, the pieces, the turn and the clocks, as a sighted player sees them.
#[derive(SystemParam)]
pub(crate) struct BoardText<'w> {
    pub words: Res<'w, Words>,
    pub board: Res<'w, Board>,
    pub shown: Res<'w, ShownPosition>,
    pub selection: Res<'w, Selection>,
    pub(super) seats: Res<'w, Seats>,
    pub(super) mode: Res<'w, InputMode>,
    pub(super) overlay: Res<'w, Overlay>,
    clocks: Res<'w, Clocks>,
}

/// File by file, since that is the order in which the names sound sorted.
fn in_order(squares: SquareSet) -> impl Iterator<Item = Square> {
    let mut squares: Vec<Square> = squares.iter().collect();
    squares.sort_by_key(|square| (square.file(), square.rank()));
    squares.into_iter()
}

pub(super) fn list_of(squares: SquareSet) -> String {
    in_order(squares).map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}

impl BoardText<'_> {
    pub fn rules(&self) -> &Rules {
        self.board.game().rules()
    }

    /// The id of the word for a square that is not an ordinary one.
    fn kind_of(&self, square: Square) -> Option<&'static str> {
        let rules = self.rules();
        [(rules.throne(), "spoken-throne"), (rules.corners(), "spoken-corner"), (rules.camps(), "spoken-camp")]
            .into_iter()
            .find_map(|(squares, id)| squares.contains(square).then_some(id))
    }

    /// Such as "e5, throne, king".
    fn contents(&self, square: Square) -> String {
        let kind = self.kind_of(square).map(|id| self.words.get(id));
        let piece = match self.shown.pieces.piece_at(square) {
            Some(piece) => self.words.about_piece("spoken-piece", piece, []),
            None => self.words.get("spoken-empty"),
        };
        [square.to_string()].into_iter().chain(kind).chain([piece]).collect::<Vec<_>>().join(", ")
    }

    /// The name of a square of the grid: what is on it, and whether it is highlighted.
    pub fn square_name(&self, square: Square) -> String {
        let selected = self.selection.selected;
        let is_marked = |mark: &Mark| matches!(*mark, Mark::Circle(_, at) | Mark::Arrow(_, _, at) if at == square);
        let highlights = [
            (selected == Some(square), "spoken-selected"),
            (selected.is_some_and(|from| self.targets(from).contains(square)), "spoken-target"),
            (self.overlay.marks.iter().any(is_marked), "spoken-marked"),
        ];
        let highlights = highlights.into_iter().filter(|&(is_so, _)| is_so).map(|(_, id)| self.words.get(id));
        [self.contents(square)].into_iter().chain(highlights).collect::<Vec<_>>().join(", ")
    }

    /// False in the editor while its pieces are no legal position. Nothing can then be said of moves.
    fn has_position(&self) -> bool {
        Setup::from(self.shown.position) == self.shown.pieces
    }

    fn targets(&self, from: Square) -> SquareSet {
        self.rules().targets(&self.shown.position, from).only_if(self.has_position())
    }

    /// What is on a square and, for a piece, where it can go and what it would capture there.
    pub(super) fn square_with_moves(&self, from: Square) -> String {
        let (contents, position) = (self.contents(from), self.shown.position);
        let Some(piece) = position.piece_at(from).filter(|_| self.has_position()) else { return contents };
        let position = if piece.side() == position.to_move() { position } else { position.passed() };
        let describe = |to: Square| match self.rules().play(&position, Move { from, to }) {
            Ok(ply) => self.words.with_captures(to.to_string(), &ply),
            Err(_) => to.to_string(),
        };
        let moves: Vec<String> = in_order(self.targets(from)).map(describe).collect();
        self.words.with("spoken-moves", args![square = contents, count = moves.len(), moves = moves.join("; ")])
    }

    pub(super) fn pieces_of(&self, side: Side) -> String {
        let soldiers = self.shown.pieces.squares_of(side.soldier());
        let listed = args![side = side.to_string(), count = soldiers.len(), squares = list_of(soldiers)];
        let king = self.king().filter(|_| side == Side::Defenders);
        king.into_iter().chain([self.words.with("spoken-soldiers", listed)]).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn king(&self) -> Option<String> {
        let square = self.shown.pieces.squares_of(Piece::King).iter().next()?;
        Some(self.words.with("spoken-king", args![square = square.to_string()]))
    }

    pub(super) fn roads(&self) -> String {
        let roads = self.rules().king_roads(&self.shown.position).only_if(self.has_position());
        self.words.with("spoken-roads", args![count = roads.len(), squares = list_of(roads)])
    }

    /// The pieces and the special squares along a rank or a file. `id` is the message for that kind of line.
    pub(super) fn line(&self, id: &str, name: &str, squares: SquareSet) -> String {
        let is_notable =
            |&square: &Square| self.shown.pieces.piece_at(square).is_some() || self.kind_of(square).is_some();
        let notable: Vec<String> = in_order(squares).filter(is_notable).map(|square| self.contents(square)).collect();
        self.words.with(id, args![name = name, count = notable.len(), squares = notable.join("; ")])
    }

    pub(super) fn last_move(&self) -> Option<String> {
        Some(self.words.with("spoken-last", args![move = self.words.ply(&self.shown.last?)]))
    }

    /// Whose turn it is, or how the game has ended.
    pub(super) fn turn(&self) -> String {
        let side = self.shown.position.to_move();
        match self.shown.ending {
            Some(ending) => self.words.how_it_ended(self.board.game(), ending),
            None if self.seats.own_side() == Some(side) && self.shown.is_present => self.words.get("your-move"),
            None => self.words.about("to-move", side),
        }
    }

    pub(super) fn clocks(&self) -> Vec<String> {
        if self.clocks.control.is_none() {
            return vec![self.words.get("clock-none")];
        }
        let of_side =
            |side: Side| self.words.with("clock-of", args![side = side.to_string(), time = self.time_of(side)]);
        Side::BOTH.map(of_side).into()
    }

    /// In words, because a screen reader takes "4:32" for a time of day.
    pub(super) fn time_of(&self, side: Side) -> String {
        let seconds = self.clocks.left[side as usize].ceil() as u32;
        self.words.with("spoken-time", args![minutes = seconds / 60, seconds = seconds % 60])
    }

    /// The arrows and circles on the board, if there are any.
    pub(super) fn marks(&self) -> Option<String> {
        let describe = |mark: &Mark| match *mark {
            Mark::Circle(_, square) => Some(square.to_string()),
            Mark::Arrow(kind, from, to) => {
                let id = if kind == ArrowKind::Threat { "spoken-threat" } else { "spoken-arrow" };
                Some(self.words.with(id, args![from = from.to_string(), to = to.to_string()]))
            }
            _ => None,
        };
        let marks: Vec<String> = self.overlay.marks.iter().filter_map(describe).collect();
        (!marks.is_empty()).then(|| self.words.with("spoken-marks", args![marks = marks.join("; ")]))
    }
}
