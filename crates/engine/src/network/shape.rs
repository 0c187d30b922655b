//! The network's sizes and units, which the trainer shares.

use tablut_rules::{Rules, rule_file::Goal};

/// The number of neurons in the first layer. The first of them is also added straight to the score.
pub const WIDTH: usize = 64;
/// The number of neurons in the second layer, which has separate weights for each side to move.
pub const MIDDLE: usize = 16;
/// The number of signs: precomputed features that describe a position besides its pieces.
pub const SIGN_COUNT: usize = 20;
/// The number of values that each sign can take.
pub const SIGN_ROWS: usize = 12;
/// The number of roles that a square can have in a move: an attacker leaves it, an attacker arrives, a defender leaves
/// it, a guard arrives, or the king arrives.
pub const ROLES: usize = 5;
/// The number of marks: sets of squares that adjust the policy's score for a role.
pub const MARKS: usize = 5;

/// The integer that stands for 1.0 in the activations of both layers.
pub const ONE: i32 = 128;
/// The value at which the first layer's activations are clipped.
pub const FIRST_CEILING: i32 = 2 * ONE;
/// The value at which the second layer's activations are clipped.
pub const MIDDLE_CEILING: i32 = 4 * ONE;

/// A table of weights, each a signed byte.
#[derive(Clone, Copy)]
pub struct Part {
    /// The number of rows.
    pub rows: usize,
    /// The number of weights in each row.
    pub columns: usize,
    /// The byte value that stands for a weight of 1.0.
    pub one: i32,
}

/// The byte value that stands for a weight of 1.0 after the first layer.
pub const WEIGHT_ONE: i32 = 64;
/// The byte value that stands for 1.0 in the policy's biases.
pub const POLICY_BIAS_ONE: i32 = 32;

/// The sizes of a network that depend on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The side of the board.
    pub size: usize,
    /// Whether the king's goal is a corner, so that he can stand on the edge while the game goes on.
    pub has_corner_goal: bool,
    /// How many of the signs it reads.
    pub signs: usize,
}

impl Shape {
    /// The shape of every network in version 1 of the file format.
    pub(super) const OF_VERSION_1: Self = Self { size: 9, has_corner_goal: false, signs: 14 };

    /// Returns the shape of a new network for these rules. There is none unless the board looks the same from all four
    /// sides and in a mirror, and has a middle square.
    pub fn for_rules(rules: &Rules) -> Option<Self> {
        let (size, has_corner_goal) = (usize::from(rules.size()), rules.file().king.goal == Goal::Corner);
        (size % 2 == 1 && rules.symmetries().count() == 8).then_some(Self { size, has_corner_goal, signs: SIGN_COUNT })
    }

    /// Returns whether a network of this shape can play under these rules.
    pub fn suits(self, rules: &Rules) -> bool {
        Self::for_rules(rules) == Some(Self { signs: SIGN_COUNT, ..self })
    }

    /// Returns the number of squares.
    pub const fn squares(self) -> usize {
        self.size * self.size
    }

    /// Returns the number of stations: the king's squares short of his goal, with mirror images counted as one.
    pub const fn stations(self) -> usize {
        let half = self.size / 2;
        half * (half + 1) / 2 + if self.has_corner_goal { half } else { 0 }
    }

    /// Returns all the tables, in the order in which a network file holds them.
    pub const fn parts(self) -> [Part; 8] {
        [
            // The first layer, by the king's station, the kind of soldier and its square.
            Part { rows: self.stations() * 2 * self.squares(), columns: WIDTH, one: ONE },
            // The first layer, by the side to move, the sign and its value.
            Part { rows: 2 * self.signs * SIGN_ROWS, columns: WIDTH, one: ONE },
            // The second layer's weights, by the side to move and the neuron.
            Part { rows: 2 * MIDDLE, columns: WIDTH, one: WEIGHT_ONE },
            // The second layer's biases, by the side to move.
            Part { rows: 2, columns: MIDDLE, one: WEIGHT_ONE },
            // The value's output weights, by the side to move.
            Part { rows: 2, columns: MIDDLE, one: WEIGHT_ONE },
            // The policy's weights, by role and square.
            Part { rows: ROLES * self.squares(), columns: WIDTH, one: WEIGHT_ONE },
            // The policy's biases, by the king's station, and then by role and square.
            Part { rows: self.stations(), columns: ROLES * self.squares(), one: POLICY_BIAS_ONE },
            // The policy's extra biases, by role, and then by the square's marks as the bits of a number.
            Part { rows: ROLES, columns: 1 << MARKS, one: POLICY_BIAS_ONE },
        ]
    }
}
