//! How a weak level goes wrong: as a beginner does, by greed and by not looking, and never at random.

use tablut_rules::{Game, Piece, Position, Side, SquareSet};

use crate::{eval::for_side_to_move, key::scramble};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Failings {
    /// In percent, how much of its judgement is a mere count of the pieces.
    pub greed: i32,
    /// In percent, how many squares it forgets that the opponent could move to.
    pub oversight: u64,
    /// The most by which it misjudges a position, in points.
    pub blur: i32,
}

/// The failings as they bear on one search.
#[derive(Clone, Copy)]
pub(crate) struct Mind {
    failings: Failings,
    seed: u64,
    own_side: Side,
    overlooked: SquareSet,
    start_material: i32,
}

impl Mind {
    pub fn new(failings: Failings, game: &Game, seed: u64) -> Self {
        let seed = scramble(seed);
        let is_overlooked = |index: usize| scramble(seed ^ index as u64) % 100 < failings.oversight;
        Self {
            failings,
            seed,
            own_side: game.position().to_move(),
            overlooked: game.rules().squares().iter().filter(|square| is_overlooked(square.index())).collect(),
            start_material: material(&game.rules().start()),
        }
    }

    /// Where it does not expect `side` to move.
    #[inline(always)]
    pub fn overlooked(&self, side: Side) -> SquareSet {
        self.overlooked.only_if(side != self.own_side)
    }

    /// What it makes of a position that is truly worth `score`.
    #[inline(always)]
    pub fn judge(&self, position: &Position, key: u64, score: i32) -> i32 {
        let Failings { greed, blur, .. } = self.failings;
        if greed == 0 && blur == 0 {
            return score;
        }
        let count = for_side_to_move(position, material(position) - self.start_material);
        (count * greed + score * (100 - greed)) / 100 + ((i32::from(scramble(key ^ self.seed) as i16) * blur) >> 15)
    }
}

fn material(position: &Position) -> i32 {
    100 * (position.squares_of(Piece::Defender).len() as i32 - position.squares_of(Piece::Attacker).len() as i32)
}
