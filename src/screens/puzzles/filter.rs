//! Which puzzles are offered, and which comes next.

use std::sync::LazyLock;

use tablut_puzzles::{Grade, Motif, Puzzle};

use crate::screens::{prelude::*, tutor::LearningProgress};

/// What the player has narrowed the puzzles down to. `None` lets all through.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct PuzzleFilter {
    /// The index of a rule set in `Rules::built_in`. One is always chosen, so that the rules never change from one puzzle to
    /// the next.
    pub rules: usize,
    /// Whether the defences are offered, or else the wins.
    pub has_defences: bool,
    pub grade: Option<Grade>,
    pub side: Option<Side>,
    pub motif: Option<Motif>,
}

/// The index in `Rules::built_in` of the rules of the puzzle at this index in `Puzzle::wins_and_defences`.
fn rules_of(index: usize) -> usize {
    static INDICES: LazyLock<Vec<usize>> = LazyLock::new(|| {
        let index_of = |puzzle: &Puzzle| Rules::built_in().position(|rules| rules == *puzzle.game().rules());
        Puzzle::wins_and_defences().iter().map(|puzzle| index_of(puzzle).unwrap_or_default()).collect()
    });
    INDICES[index]
}

/// Whether any puzzle is under the rule set at this index in `Rules::built_in`.
pub(super) fn has_puzzles(rules: usize) -> bool {
    (0..Puzzle::wins_and_defences().len()).any(|index| rules_of(index) == rules)
}

/// A puzzle's number among all, counted from 1.
pub(super) fn number_of(puzzle: &Puzzle) -> usize {
    Puzzle::wins_and_defences().iter().take_while(|other| other.id() != puzzle.id()).count() + 1
}

impl PuzzleFilter {
    /// The same filter, for the rule set and the kind of `puzzle`.
    pub fn like(self, puzzle: &Puzzle) -> Self {
        Self { rules: rules_of(number_of(puzzle) - 1), has_defences: puzzle.danger().is_some(), ..self }
    }

    /// Whether there are puzzles of its kind under its rule set.
    pub fn is_on_offer(self) -> bool {
        Self { grade: None, side: None, motif: None, ..self }.puzzles().next().is_some()
    }

    /// The puzzles that pass, each with its number among all, counted from 1.
    pub fn puzzles(self) -> impl Iterator<Item = (usize, &'static Puzzle)> + Clone {
        (1..).zip(Puzzle::wins_and_defences()).filter(move |&(number, puzzle): &(usize, &Puzzle)| {
            rules_of(number - 1) == self.rules
                && puzzle.danger().is_some() == self.has_defences
                && self.grade.is_none_or(|grade| grade == puzzle.grade())
                && self.side.is_none_or(|side| side == puzzle.side())
                && self.motif.is_none_or(|motif| puzzle.motifs().contains(&motif))
        })
    }

    /// The first unsolved puzzle, from the one after `last` on and round again. If all are, the next of them.
    pub fn next(self, last: Option<&Puzzle>, progress: &LearningProgress) -> Option<&'static Puzzle> {
        let is_last = |puzzle: &Puzzle| last.is_some_and(|last| last.id() == puzzle.id());
        let all = self.puzzles().map(|(_, puzzle)| puzzle);
        let later = all.clone().skip_while(|puzzle| !is_last(puzzle));
        let mut round = later.chain(all).filter(|puzzle| !is_last(puzzle));
        round.clone().find(|puzzle| !progress.has_solved(puzzle)).or_else(|| round.next())
    }
}
