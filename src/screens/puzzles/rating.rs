//! The player's puzzle rating, by the Glicko-2 system. Each puzzle counts once, by its first try.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use tablut_puzzles::{Grade, Puzzle};

use crate::screens::tutor::LearningProgress;

const FIRST_RATING: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 250.0, volatility: 0.06 };

/// A puzzle's own rating follows from its grade.
fn rating_of(puzzle: &Puzzle) -> Glicko2Rating {
    let steps = Grade::ALL.iter().take_while(|&&grade| grade != puzzle.grade()).count();
    Glicko2Rating { rating: 900.0 + 350.0 * steps as f64, deviation: 120.0, ..FIRST_RATING }
}

impl LearningProgress {
    /// The rating now, and by how much the last puzzle changed it. Puzzles that were tried before the order was kept
    /// count first, in the order of the list.
    pub fn rating(&self) -> (i32, i32) {
        let was_tried = |puzzle: &&Puzzle| self.has_solved(puzzle) || self.has_had_help(puzzle);
        let mut puzzles: Vec<&Puzzle> = Puzzle::wins_and_defences().iter().filter(was_tried).collect();
        puzzles.sort_by_cached_key(|puzzle| self.tried.iter().position(|id| id == puzzle.id()));
        let (mut before, mut now) = (FIRST_RATING, FIRST_RATING);
        for puzzle in puzzles {
            let outcome = if self.has_solved_alone(puzzle) { Outcomes::WIN } else { Outcomes::LOSS };
            (before, (now, _)) = (now, glicko2(&now, &rating_of(puzzle), &outcome, &Glicko2Config::new()));
        }
        let [before, now] = [before, now].map(|rating| rating.rating.round() as i32);
        (now, now - before)
    }
}
