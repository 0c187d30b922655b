//! Which puzzles the player has solved, and which with help.

use tablut_puzzles::Puzzle;

use crate::screens::tutor::LearningProgress;

impl LearningProgress {
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.has_solved_alone(puzzle) || self.solved_with_help.contains(puzzle.id())
    }

    pub fn has_solved_alone(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(puzzle.id())
    }

    /// Whether solving it now would not count as solving it unaided.
    pub fn has_had_help(&self, puzzle: &Puzzle) -> bool {
        self.helped.contains(puzzle.id()) || self.solved_with_help.contains(puzzle.id())
    }

    fn note_try(&mut self, puzzle: &Puzzle) {
        if !self.has_solved(puzzle) && !self.has_had_help(puzzle) {
            self.tried.push(puzzle.id().to_owned());
        }
    }

    pub fn note_help(&mut self, puzzle: &Puzzle) {
        self.note_try(puzzle);
        self.helped.insert(puzzle.id().to_owned());
    }

    pub fn solve(&mut self, puzzle: &Puzzle, is_alone: bool) {
        self.note_try(puzzle);
        if is_alone { &mut self.solved } else { &mut self.solved_with_help }.insert(puzzle.id().to_owned());
    }
}
