//! The daily puzzle, and the streak of days on which the player has solved it.

use chrono::{Datelike, Local, NaiveDate};
use tablut_puzzles::Puzzle;

use crate::screens::tutor::LearningProgress;

pub(super) fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// It is the same for everybody on the same date.
pub(super) fn puzzle_of(day: NaiveDate) -> &'static Puzzle {
    Puzzle::daily(day.num_days_from_ce())
}

impl LearningProgress {
    pub fn has_solved_daily(&self, day: NaiveDate) -> bool {
        self.daily.contains(&day.to_string())
    }

    /// The number of days in a row up to today, or up to yesterday while today's puzzle is still to be solved.
    pub fn streak(&self) -> usize {
        let days = std::iter::successors(Some(today()), NaiveDate::pred_opt)
            .skip(usize::from(!self.has_solved_daily(today())));
        days.take_while(|&day| self.has_solved_daily(day)).count()
    }
}
