//! One of the player's mistakes, as it is being tried again.

use tablut_coach::{Mistake, Retry, Review, Severity, refutation};
use tablut_engine::{Lines, Request};

use crate::{
    screens::{
        prelude::*,
        review,
        tutor::{self, Attempt, Exercise, Feedback},
    },
    view::{ArrowKind, Mark},
};

/// Opens one of the mistakes of a review.
#[derive(Message, Clone)]
pub(crate) struct OpenMistakes {
    review: Review,
    /// Each mistake's number of plies, up to and including it.
    pub(super) all: Vec<usize>,
    pub(super) index: usize,
}

impl OpenMistakes {
    /// The first mistake of `own`, or of either side. Inaccuracies count only if there is nothing worse. `None` if the
    /// review has found none, or is not finished.
    pub fn of(review: &Review, own: Option<Side>) -> Option<Self> {
        let mistakes = review.mistakes().filter(|&(_, side, _)| own.is_none_or(|own| own == side));
        let least = mistakes.clone().map(|(.., mistake)| mistake.severity).max()?.min(Severity::Mistake);
        let all = mistakes.filter(|(.., mistake)| mistake.severity >= least).map(|(plies, ..)| plies).collect();
        review.progress().is_none().then(|| Self { review: review.clone(), all, index: 0 })
    }

    pub(super) fn next(&self) -> Option<Self> {
        (self.index + 1 < self.all.len()).then(|| Self { index: self.index + 1, ..self.clone() })
    }

    fn plies(&self) -> usize {
        self.all[self.index]
    }

    /// The move that was played in the game.
    pub(super) fn played(&self) -> Ply {
        self.review.game().plies()[self.plies() - 1]
    }

    pub(super) fn mistake(&self) -> &Mistake {
        self.review.mistake(self.plies()).expect("only marked moves are listed")
    }
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct MistakesAttempt {
    pub task: OpenMistakes,
    #[deref]
    pub exercise: Exercise,
    /// The last move that the player has tried.
    pub tried: Option<Move>,
    /// What the engine is being asked about that move.
    pub question: Option<Box<Request>>,
}

impl MistakesAttempt {
    pub fn begin(task: OpenMistakes) -> (Self, Session) {
        let (mut exercise, mut game) = (Exercise::new(task.played().piece.side()), task.review.game().clone());
        exercise.start = task.plies() - 1;
        while game.plies().len() > exercise.start {
            game.undo();
        }
        let session = exercise.session(game);
        (Self { task, exercise, tried: None, question: None }, session)
    }

    /// Without `lines`, because the engine has failed, the move is taken back.
    pub fn take_answer(&mut self, game: &Game, lines: Option<Lines>) {
        self.question = None;
        match self.tried.zip(lines) {
            Some((tried, lines)) => {
                self.conclude(game, self.task.review.is_good_retry(self.task.plies(), tried, lines))
            }
            None => self.exercise.withdraw(game),
        }
    }

    fn conclude(&mut self, game: &Game, is_good: bool) {
        match game.plies().last().filter(|_| !is_good) {
            Some(ply) => self.exercise.reject(game, refutation(game.rules(), ply).filter(review::threatens_the_game)),
            None => self.exercise.accept(None),
        }
    }
}

/// A reloaded page returns to the review, which has to be worked out again first.
impl ScreenData for MistakesAttempt {
    const SCREEN: Screen = Screen::Mistakes;
    const NAME: &str = "mistakes";
    type Saved = toml::Table;

    fn save(&self, _: &Session) -> toml::Table {
        default()
    }

    fn restore(_: toml::Table, _: &World) -> Option<(Self, Session)> {
        None
    }
}

impl Attempt for MistakesAttempt {
    fn judge(&mut self, game: &Game, ply: &Ply) {
        self.tried = Some(ply.played);
        match self.task.review.judge_retry(self.task.plies(), ply.played) {
            Retry::Good => self.conclude(game, true),
            Retry::Bad => self.conclude(game, false),
            Retry::Ask(request) => (self.question, self.exercise.feedback) = (Some(request), Feedback::Pending),
        }
    }

    fn hint(&mut self, _: &Game) {
        self.exercise.hints = Self::HINTS.min(self.exercise.hints + 1);
    }

    fn restart(&mut self) {
        (*self, _) = Self::begin(self.task.clone());
    }

    /// The move of the game, until a hint takes its place.
    fn marks(&self, _: &Game) -> Vec<Mark> {
        match self.exercise.hints {
            0 => ArrowKind::Threat.draw(self.task.played().played),
            hints => tutor::hint_marks(Some(self.task.mistake().better), hints == Self::HINTS),
        }
    }
}
