//! A lesson as it is being taken.

use serde::{Deserialize, Serialize};

use super::course::{Lesson, LessonStep};
use crate::{
    screens::{
        prelude::*,
        tutor::{self, Attempt, Exercise, Feedback},
    },
    view::{ArrowKind, Mark},
};
use tablut_coach::{Event, refutation};

/// Opens a lesson at one of its steps, counted from 0.
#[derive(Message, Clone, Copy)]
pub(crate) struct OpenLesson {
    pub lesson: &'static Lesson,
    pub step: usize,
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct LessonAttempt {
    pub lesson: &'static Lesson,
    /// The index of the present step.
    pub index: usize,
    #[deref]
    pub exercise: Exercise,
    /// The move that the hint shows, once one has been asked for.
    solution: Option<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedLesson {
    id: String,
    step: usize,
}

impl LessonAttempt {
    /// Begins at `step` or, if that goes on from an earlier one, at the step that sets up the board.
    pub(super) fn begin(lesson: &'static Lesson, step: usize) -> (Self, Session) {
        let (index, game) = lesson.set_up(step);
        let mut exercise = Exercise::new(game.position().to_move());
        exercise.start = game.plies().len();
        let session = exercise.session(game);
        (Self { lesson, index, exercise, solution: None }, session)
    }

    pub fn step(&self) -> &'static LessonStep {
        &self.lesson.steps[self.index]
    }
}

impl ScreenData for LessonAttempt {
    const SCREEN: Screen = Screen::Lesson;
    const NAME: &str = "lesson";
    type Saved = SavedLesson;

    fn save(&self, _: &Session) -> SavedLesson {
        SavedLesson { id: self.lesson.id.clone(), step: self.index }
    }

    fn restore(saved: SavedLesson, _: &World) -> Option<(Self, Session)> {
        let lesson = Lesson::all().iter().find(|lesson| lesson.id == saved.id)?;
        Some(Self::begin(lesson, saved.step.min(lesson.steps.len() - 1)))
    }
}

impl Attempt for LessonAttempt {
    fn is_finished(&self) -> bool {
        self.exercise.feedback == Feedback::Done && self.index + 1 == self.lesson.steps.len()
    }
    fn judge(&mut self, game: &Game, ply: &Ply) {
        let (step, rules) = (self.step(), game.rules());
        if step.goal.is_met(rules, ply) {
            self.exercise.accept(step.reply);
            self.index += usize::from(step.reply.is_some());
        } else {
            // A beginner is shown only what this very move has brought about, or what the step is about.
            let is_to_the_point = |(_, event): &(Move, Event)| match event {
                Event::Captures { squares, .. } => squares.contains(ply.played.to),
                _ => step.goal.safe,
            };
            self.exercise.reject(game, refutation(rules, ply).filter(is_to_the_point));
        }
    }

    fn hint(&mut self, game: &Game) {
        self.solution = self.step().goal.solutions(game).first().copied();
        self.exercise.hints = Self::HINTS.min(self.exercise.hints + 1);
    }

    fn restart(&mut self) {
        (*self, _) = Self::begin(self.lesson, self.index);
    }

    fn marks(&self, _: &Game) -> Vec<Mark> {
        let hint =
            tutor::hint_marks(self.solution.filter(|_| self.exercise.hints > 0), self.exercise.hints == Self::HINTS);
        let drawn = self.step().marks.iter().flat_map(|&shape| ArrowKind::Advice.draw(shape));
        drawn.filter(|mark| !hint.contains(mark)).chain(hint.clone()).collect()
    }
}
