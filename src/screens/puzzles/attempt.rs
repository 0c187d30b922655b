//! A puzzle as it is being solved.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tablut_coach::{Event, refutation};
use tablut_puzzles::{Answer, Puzzle, winning_move};

use super::daily::{puzzle_of, today};
use crate::{
    screens::{
        prelude::*,
        review,
        tutor::{self, Attempt, Exercise, LearningProgress},
    },
    view::{ArrowKind, Mark},
};

#[derive(Message, Clone, Copy)]
pub(super) struct OpenPuzzle(pub &'static Puzzle);

#[derive(Resource, Deref, DerefMut)]
pub(super) struct PuzzleAttempt {
    pub puzzle: &'static Puzzle,
    #[deref]
    pub exercise: Exercise,
    /// Whether there has been neither a hint nor a wrong move, in this attempt or an earlier one.
    pub is_clean: bool,
    /// Whether this is its first try, which counts for the rating.
    pub is_rated: bool,
    /// The date, if it was the daily puzzle when it was opened.
    pub day: Option<NaiveDate>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPuzzle {
    id: String,
}

fn moves_of(game: &Game) -> Vec<Move> {
    game.plies().iter().map(|ply| ply.played).collect()
}

/// The reply that shows why `ply`, the last of `game`, was wrong. In a defence it begins the opponent's win.
fn punishment(puzzle: &Puzzle, game: &Game, ply: &Ply) -> Option<(Move, Event)> {
    // That a piece is lost is no reason against a move: the solution may give one up too.
    refutation(game.rules(), ply).filter(review::threatens_the_game).or_else(|| {
        let (reply, moves) = winning_move(game, puzzle.danger()?.moves)?;
        Some((reply, Event::ForcedWin { moves: moves.into() }))
    })
}

impl PuzzleAttempt {
    pub fn begin(puzzle: &'static Puzzle, progress: &LearningProgress) -> (Self, Session) {
        let exercise = Exercise::new(puzzle.side());
        let session = exercise.session(puzzle.game());
        let (is_clean, day) =
            (!progress.has_had_help(puzzle), Some(today()).filter(|&day| puzzle_of(day).id() == puzzle.id()));
        (Self { puzzle, exercise, is_clean, is_rated: is_clean && !progress.has_solved(puzzle), day }, session)
    }

    /// How many moves the player still has for the win.
    pub fn moves_left(&self, game: &Game) -> usize {
        usize::from(self.puzzle.moves()).saturating_sub(self.exercise.plies_accepted(game).div_ceil(2))
    }
}

impl ScreenData for PuzzleAttempt {
    const SCREEN: Screen = Screen::Puzzle;
    const NAME: &str = "puzzle";
    type Saved = SavedPuzzle;

    fn save(&self, _: &Session) -> SavedPuzzle {
        SavedPuzzle { id: self.puzzle.id().to_owned() }
    }

    fn restore(saved: SavedPuzzle, world: &World) -> Option<(Self, Session)> {
        Some(Self::begin(Puzzle::wins_and_defences().iter().find(|puzzle| puzzle.id() == saved.id)?, world.resource()))
    }
}

impl Attempt for PuzzleAttempt {
    /// The idea in words or the threat, the piece, and the move.
    const HINTS: u8 = 3;

    fn judge(&mut self, game: &Game, ply: &Ply) {
        match self.puzzle.answer(&moves_of(game)[..game.plies().len() - 1], ply.played) {
            Answer::Solved => self.exercise.accept(None),
            Answer::Right { reply } => self.exercise.accept(Some(reply)),
            Answer::Wrong => {
                self.exercise.reject(game, punishment(self.puzzle, game, ply));
                self.is_clean = false;
            }
        }
    }

    /// The idea is that of the first move, so later the hints begin with the piece.
    fn hint(&mut self, game: &Game) {
        let least = if game.plies().is_empty() { 1 } else { 2 };
        (self.exercise.hints, self.is_clean) = ((self.exercise.hints + 1).clamp(least, Self::HINTS), false);
    }

    fn restart(&mut self) {
        self.exercise = Exercise::new(self.exercise.side);
    }

    fn marks(&self, game: &Game) -> Vec<Mark> {
        match self.exercise.hints {
            0 => Vec::new(),
            1 => self.puzzle.danger().map(|danger| ArrowKind::Threat.draw(danger.threat[0])).unwrap_or_default(),
            hints => tutor::hint_marks(self.puzzle.hint(&moves_of(game)), hints == Self::HINTS),
        }
    }
}
