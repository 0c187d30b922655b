//! Static evaluation: scores a position without searching, by a network or else as a weighted sum of the [`Term`]s.

mod geometry;
mod king;
mod ring;
mod soldiers;
mod terms;
mod weights;

use geometry::Geometry;
use multiversion::multiversion;
use tablut_rules::{Position, Rules, Side, Square};
pub(crate) use terms::{Tally, Term};
pub(crate) use weights::PRECISION;
pub use weights::{Weights, WeightsError};

use crate::{
    mobility::Mobility,
    network::{Accumulators, Network, Policy},
    score::for_side_to_move,
    static_eval::StaticEval,
};

/// Evaluates positions under one rule set, by the network if there is one and otherwise by the weights.
pub(crate) struct Evaluator {
    pub rules: Rules,
    pub network: Option<Network>,
    geometry: Geometry,
    weights: Weights,
    /// Subtracted from every score. Under rules that the weights were not fitted to, it makes the start position even.
    start_offset: i32,
}

struct WeightedSum<'a> {
    weights: &'a [i16; Term::WEIGHTS],
    total: i32,
}

impl Tally for WeightedSum<'_> {
    #[inline(always)]
    fn add(&mut self, weight: usize, times: i32) {
        self.total += i32::from(self.weights[weight]) * times;
    }
}

impl Evaluator {
    pub fn new(rules: &Rules, network: Option<Network>, weights: Weights, are_fitted: bool) -> Self {
        let (geometry, start) = (Geometry::new(rules), rules.start());
        let mut evaluator = Self { rules: rules.clone(), network, geometry, weights, start_offset: 0 };
        if !are_fitted {
            evaluator.start_offset = for_side_to_move(&start, evaluate_by_terms(&evaluator, &start).score);
        }
        evaluator
    }

    #[inline(always)]
    pub fn evaluate(&self, acc: &mut Accumulators, position: &Position) -> StaticEval {
        match &self.network {
            Some(network) => evaluate_by_network(network, acc, &self.rules, position),
            None => evaluate_by_terms(self, position),
        }
    }

    #[inline(always)]
    pub fn policy(&self, acc: &mut Accumulators, position: &Position) -> Option<Policy> {
        Some(compute_policy(self.network.as_ref()?, acc, &self.rules, position))
    }

    /// Returns the piece-square value of a soldier of the side to move on `square`, relative to the board and to the
    /// king.
    #[inline(always)]
    pub fn square_value(&self, position: &Position, square: Square) -> i32 {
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
    pub fn tally(&self, position: &Position, tally: &mut impl Tally) -> Mobility {
        let mobility = Mobility::of(&self.rules, position);
        tally.count(Term::Turn, 1);
        tally.count(Term::KingPlace, self.geometry.places[position.king().index()].into());
        king::tally(&self.rules, position, &mobility, tally);
        ring::tally(&self.rules, position, &mobility, tally);
        soldiers::tally(&self.rules, &self.geometry, position, &mobility, tally);
        mobility
    }
}

#[multiversion(targets("x86_64+avx512vl+avx512vbmi2+bmi1+bmi2+lzcnt+popcnt", "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate_by_terms(evaluator: &Evaluator, position: &Position) -> StaticEval {
    let mut sum = WeightedSum { weights: &evaluator.weights.rows[position.to_move() as usize], total: 0 };
    let mobility = evaluator.tally(position, &mut sum);
    StaticEval::new(&mobility, position, sum.total / PRECISION - evaluator.start_offset)
}

#[multiversion(targets("x86_64+avx512vl+avx512vbmi2+bmi1+bmi2+lzcnt+popcnt", "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate_by_network(network: &Network, acc: &mut Accumulators, rules: &Rules, position: &Position) -> StaticEval {
    let mobility = Mobility::of(rules, position);
    StaticEval::new(&mobility, position, network.value(acc, rules, position, &mobility))
}

#[multiversion(targets("x86_64+avx512vl+avx512vbmi2+bmi1+bmi2+lzcnt+popcnt", "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn compute_policy(network: &Network, acc: &mut Accumulators, rules: &Rules, position: &Position) -> Policy {
    Policy::new(network, acc, rules, position, &Mobility::of(rules, position))
}

/// Returns a network's move scores and position score for each position, computed twice so that tests can compare them:
/// incrementally with vector instructions as in a search, and from scratch by the portable code.
pub fn opinions(rules: &Rules, positions: &[Position]) -> [Vec<Vec<i32>>; 2] {
    let Some(network) = &Network::built_in(rules) else { return Default::default() };
    let opinion = |position: &Position, eval: StaticEval, policy: Policy| {
        rules.moves(position).map(|chosen| policy.score(chosen, position.king())).chain([eval.score]).collect()
    };
    let acc = &mut Accumulators::new(Some(network));
    let fast = |at| opinion(at, evaluate_by_network(network, acc, rules, at), compute_policy(network, acc, rules, at));
    let portable = |at| {
        let (acc, mobility) = (&mut Accumulators::new(Some(network)), Mobility::of(rules, at));
        let eval = StaticEval::new(&mobility, at, network.value(acc, rules, at, &mobility));
        opinion(at, eval, Policy::new(network, acc, rules, at, &mobility))
    };
    [positions.iter().map(fast).collect(), positions.iter().map(portable).collect()]
}
