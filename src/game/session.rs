//! A game with all that belongs to it, as one value.

use bevy::prelude::*;
use tablut_engine::Level;
use tablut_rules::{Game, Move, Record, Rules};

use super::{Board, Clocks, GameId, GameInfo, HistoryCursor, MatchStage, Occupant, Seats};

/// A game that is to be started, saved or kept in the background. On the board, each field is a resource of its own.
#[derive(Clone)]
pub(crate) struct Session {
    pub board: Board,
    pub info: GameInfo,
    pub seats: Seats,
    pub clocks: Clocks,
    pub stage: MatchStage,
    pub is_paused: bool,
    pub cursor: HistoryCursor,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Game::new(Rules::classic()))
    }
}

impl Session {
    /// A single game between two people, without clocks, dated today.
    pub fn new(game: Game) -> Self {
        let mut session = Self::of_record(Record::new(game), Vec::new());
        session.info.record.set_tag("date", &session.info.id.date());
        session
    }

    /// A record's game between two people, with a new id. `undone` has the moves to redo, the next one last.
    pub fn of_record(record: Record, undone: Vec<Move>) -> Self {
        let board = Board::new(record.game.clone(), record.declaration, undone);
        let info = GameInfo { id: GameId::fresh(), record, names: default() };
        Self { board, info, seats: default(), clocks: default(), stage: default(), is_paused: false, cursor: default() }
    }

    /// The game as it is now, with the tags and comments that still apply to it.
    pub fn record(&self) -> Record {
        let mut record = self.info.record.with_game(self.board.game.clone());
        record.declaration = self.board.declaration;
        record
    }

    /// The next game, with the sides swapped. It has the same start, which in an opened record may be any position.
    pub(super) fn rematch(&self) -> Self {
        let (rules, start) = (self.board.game.rules(), *self.board.game.start());
        let game = Game::from_setup(rules.clone(), &start.into(), start.to_move()).ok();
        let mut next =
            Self::new(game.filter(|game| game.outcome().is_none()).unwrap_or_else(|| Game::new(rules.clone())));
        next.info.names.clone_from(&self.info.names);
        next.seats = Seats { defending: self.seats.defending.other(), ..self.seats };
        Self { clocks: Clocks::new(self.clocks.control), stage: self.stage.next(&self.board, self.seats), ..next }
    }

    /// As [`rematch`](Self::rematch), against this level. The sides stay as they were at the start of the game or match.
    pub(super) fn again(&self, level: Level) -> Self {
        let mut next = self.rematch();
        if self.stage == MatchStage::Single {
            next.seats = self.seats;
        }
        next.seats.occupants[self.seats.local_seat().other() as usize] = Occupant::Computer(level);
        next
    }

    /// Whether it has moves, or a start of its own, which may be all that the player has of that position.
    pub fn is_worth_keeping(&self) -> bool {
        self.all_moves().next().is_some() || *self.board.game.start() != self.board.game.rules().start()
    }

    /// Those that were played, and then those that can be redone.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.board.game.plies().iter().map(|ply| ply.played).chain(self.board.moves_to_redo())
    }

    /// Whether it has all the moves of an earlier state of itself, played or to redo, and any result that it had.
    pub fn continues(&self, earlier: &Self) -> bool {
        match earlier.board.ending() {
            Some(_) => self.is_at_same_point(earlier),
            None => self.all_moves().take(earlier.all_moves().count()).eq(earlier.all_moves()),
        }
    }

    /// Whether `other` is the same game or an earlier state of it, with no comment or variation that this one lacks.
    /// Both must be as they were read from their files.
    pub fn includes(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.info.record, &other.info.record);
        (own.game.rules(), own.game.start()) == (theirs.game.rules(), theirs.game.start())
            && (self.seats, &self.info.names) == (other.seats, &other.info.names)
            && self.continues(other)
            && (theirs.notes().is_empty() || own.notes() == theirs.notes())
            && theirs.comment(0).is_none_or(|text| own.comment(0) == Some(text))
    }

    /// Whether both have the same moves and the same end.
    pub fn is_at_same_point(&self, other: &Self) -> bool {
        (self.board.game.plies(), self.board.declaration) == (other.board.game.plies(), other.board.declaration)
    }
}
