//! The one authority on the game.

use bevy::prelude::*;
use tablut_rules::{Declaration, Game, Move, Moved, Outcome, Ply, Resolved, Rules, Side, SquareSet};

use super::{Seat, Seats};

/// The game that is on the board, on every screen. Entities only mirror it.
#[derive(Resource)]
pub struct Board {
    pub(super) game: Game,
    pub(super) declaration: Option<Declaration>,
    /// Moves that were taken back, the next to redo last.
    pub(super) undone: Vec<Move>,
    /// Between Validate and Capture: the position with the piece moved.
    pub(super) moved: Option<Moved>,
    /// Whether that move is one that Redo asked for.
    pub(super) is_redoing: bool,
    /// Between Capture and Judge: the position with the captured pieces gone.
    pub(super) resolved: Option<Resolved>,
    pub(super) revision: Revision,
}

/// Tells apart the games that have been on the board. Each gets a new id when it is put there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardId(pub(super) u64);

/// One state of one game. A request names the revision that it was meant for, so a late one can be refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision {
    pub board: BoardId,
    /// Rises with every change. It is 0 only in a game that is as it was loaded.
    pub changes: u64,
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    ByRule(Outcome),
    /// By a resignation, an agreed draw or a clock.
    Declared(Declaration),
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(game: &Game, declaration: Option<Declaration>) -> Option<Self> {
        game.outcome().map(Self::ByRule).or(declaration.map(Self::Declared))
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::ByRule(outcome) => outcome.winner,
            Self::Declared(declaration) => declaration.winner(),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Game::new(Rules::classic()), None, Vec::new())
    }
}

/// A move that is half done is not copied. No system outside the steps of a move ever sees one.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self { revision: self.revision, ..Self::new(self.game.clone(), self.declaration, self.undone.clone()) }
    }
}

impl Board {
    pub(crate) fn new(game: Game, declaration: Option<Declaration>, undone: Vec<Move>) -> Self {
        Self { game, declaration, undone, moved: None, is_redoing: false, resolved: None, revision: default() }
    }

    /// The rules, the start and the moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What ended the game, if no move did: a resignation, an agreed draw, a clock or a forfeit.
    pub fn declaration(&self) -> Option<Declaration> {
        self.declaration
    }

    pub(crate) fn id(&self) -> BoardId {
        self.revision.board
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(&self.game, self.declaration)
    }

    /// `None` once the game is over.
    pub(crate) fn side_to_move(&self) -> Option<Side> {
        self.ending().is_none().then(|| self.game.position().to_move())
    }

    /// The pieces that somebody at this screen may pick up now: to move one, or to queue a premove.
    pub(crate) fn movable(&self, seats: Seats) -> SquareSet {
        let side = self.side_to_move().filter(|&side| seats.is_local(side)).or(self.waiting_side(seats));
        side.map_or(SquareSet::EMPTY, |side| self.game.position().side(side))
    }

    /// The side at this screen, while it waits for the move of the computer or of a remote player.
    pub(crate) fn waiting_side(&self, seats: Seats) -> Option<Side> {
        let own = seats.own_side().filter(|_| !seats.has_tutor())?;
        (self.side_to_move()? != own).then_some(own)
    }

    /// The moves that were taken back, in the order in which Redo would play them.
    pub(crate) fn moves_to_redo(&self) -> impl Iterator<Item = Move> {
        self.undone.iter().rev().copied()
    }

    pub(crate) fn next_redo(&self) -> Option<Move> {
        self.moves_to_redo().next().filter(|_| self.ending().is_none())
    }

    /// Whether nothing at all has happened since the program started.
    pub(crate) fn is_untouched(&self) -> bool {
        self.revision.changes == 0 && self.game.plies().is_empty() && self.undone.is_empty() && self.ending().is_none()
    }

    /// Whether starting a new game would interrupt a person's play.
    pub(super) fn is_in_progress(&self, seats: Seats) -> bool {
        let has_begun = self.seat_to_take_back(seats).is_some() || !self.undone.is_empty();
        self.ending().is_none() && !seats.has_no_local_player() && has_begun
    }

    /// The seat that Undo acts for: the one at this screen that moved last or, in a watched game, whichever did.
    /// `None` if there is nothing to take back.
    pub(super) fn seat_to_take_back(&self, seats: Seats) -> Option<Seat> {
        let mut movers = self.game.plies().iter().rev().map(|ply| ply.piece.side());
        let mover = movers.find(|&side| seats.has_no_local_player() || seats.is_local(side));
        mover.map(|side| seats.seat_of(side)).or(self.declaration.map(|_| seats.local_seat()))
    }

    pub(super) fn declare(&mut self, declaration: Declaration) {
        if self.ending().is_none() {
            self.declaration = Some(declaration);
            self.revision.changes += 1;
        }
    }

    /// Goes back to the position after that many plies, and gives the plies that were taken back, the latest first.
    pub(super) fn rewind(&mut self, plies: usize) -> Vec<Ply> {
        self.revision.changes += 1;
        (plies..self.game.plies().len()).filter_map(|_| self.game.undo()).collect()
    }
}
