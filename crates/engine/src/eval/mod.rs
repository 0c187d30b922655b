//! Judging a position without looking ahead: a weighted sum of the [`Term`]s.

mod geometry;
mod king;
mod ring;
mod sight;
mod soldiers;
mod terms;
mod weights;

use geometry::Geometry;
use multiversion::multiversion;
use sight::Sight;
use tablut_rules::{Position, Rules, Side, Square, SquareSet};
pub(crate) use terms::{Tally, Term};
pub(crate) use weights::GRAIN;
pub use weights::{Weights, WeightsError};

use crate::score::LARGEST_GUESS;

/// A position's score, and what the search should know of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Survey {
    /// For the side to move.
    pub score: i32,
    /// The squares on which the side to move captures a soldier.
    pub strikes: SquareSet,
    /// The squares on which an attacker could capture the king.
    pub traps: SquareSet,
    /// Where the king can go.
    pub room: SquareSet,
    /// Those of them from which he would have a road, and two.
    pub raichi: SquareSet,
    pub tuichu: SquareSet,
}

pub(crate) struct Evaluator {
    pub rules: Rules,
    geometry: Geometry,
    weights: Weights,
    /// The weights are fitted to `classic`. Under other rules this makes the start position even.
    handicap: i32,
}

struct Sum<'a> {
    weights: &'a [i16; Term::WEIGHTS],
    total: i32,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, weight: usize, times: i32) {
        self.total += i32::from(self.weights[weight]) * times;
    }
}

impl Evaluator {
    pub fn new(rules: &Rules, weights: &Weights) -> Self {
        let mut evaluator =
            Self { rules: rules.clone(), geometry: Geometry::new(rules), weights: weights.clone(), handicap: 0 };
        if *rules != Rules::classic() {
            evaluator.handicap = for_side_to_move(&rules.start(), evaluator.survey(&rules.start()).score);
        }
        evaluator
    }

    #[inline(always)]
    pub fn survey(&self, position: &Position) -> Survey {
        survey(self, position)
    }

    /// What a soldier of the side to move is worth to it on a square, by that square and the king's alone.
    #[inline(always)]
    pub fn post(&self, position: &Position, square: Square) -> i32 {
        let (sign, place, bearing) = match position.to_move() {
            Side::Attackers => (-1, Term::AttackerPlace, Term::AttackerBearing),
            Side::Defenders => (1, Term::GuardPlace, Term::GuardBearing),
        };
        let weights = &self.weights.rows[position.to_move().opponent() as usize];
        let weight = |term: Term, class: u8| i32::from(weights[term.row().start + usize::from(class)]);
        let Geometry { places, bearings } = &self.geometry;
        sign * (weight(place, places[square.index()])
            + weight(bearing, bearings[position.king().index()][square.index()]))
    }

    #[inline(always)]
    pub fn tally(&self, position: &Position, tally: &mut impl Tally) -> Sight {
        let sight = Sight::of(&self.rules, position);
        tally.note(Term::Turn, 1);
        tally.note(Term::KingPlace, self.geometry.places[position.king().index()].into());
        king::tally(&self.rules, position, &sight, tally);
        ring::tally(&self.rules, position, &sight, tally);
        soldiers::tally(&self.rules, &self.geometry, position, &sight, tally);
        sight
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn survey(evaluator: &Evaluator, position: &Position) -> Survey {
    let mut sum = Sum { weights: &evaluator.weights.rows[position.to_move() as usize], total: 0 };
    let sight = evaluator.tally(position, &mut sum);
    let for_defenders = (sum.total / GRAIN - evaluator.handicap).clamp(-LARGEST_GUESS / 2, LARGEST_GUESS / 2);
    let room = sight.room[0];
    Survey {
        score: for_side_to_move(position, for_defenders),
        strikes: if position.to_move() == Side::Defenders { sight.defenders.strikes } else { sight.attackers.strikes },
        traps: sight.traps,
        room,
        raichi: room & sight.lookouts.one_way,
        tuichu: room & sight.lookouts.two_ways,
    }
}

/// Turns a score for the defenders into one for the side to move, and back.
pub(crate) fn for_side_to_move(position: &Position, score: i32) -> i32 {
    if position.to_move() == Side::Defenders { score } else { -score }
}
