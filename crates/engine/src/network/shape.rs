//! The network's sizes and units, which the trainer shares.

/// Lanes of the first layer. The first of them also goes straight to the score.
pub const WIDTH: usize = 64;
/// Units of the second layer, for each side to move.
pub const MIDDLE: usize = 16;
/// Networks are for boards of 9x9.
pub const SIZE: usize = 9;
/// The squares of such a board.
pub const SQUARES: usize = SIZE * SIZE;
/// The king's squares off the edge, with mirror images as one.
pub const STATIONS: usize = 10;
/// The counts that a position is described by, besides its pieces.
pub const SIGN_COUNT: usize = 14;
/// The values that each can take.
pub const SIGN_ROWS: usize = 12;
/// Where an attacker leaves and arrives, where a defender leaves, where a guard arrives and where the king does.
pub const ROLES: usize = 5;
/// The sets of squares that a role's advice is adjusted by.
pub const MARKS: usize = 5;

/// Both layers count in these parts of 1.
pub const ONE: i32 = 128;
/// The most that a lane of the first layer passes on.
pub const FIRST_CEILING: i32 = 2 * ONE;
/// The same for a unit of the second.
pub const MIDDLE_CEILING: i32 = 4 * ONE;

/// A table of weights, each a signed byte.
#[derive(Clone, Copy)]
pub struct Part {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
    /// The byte that stands for 1.
    pub one: i32,
}

/// By the king's station, the kind of soldier and its square.
pub const SOLDIERS: Part = Part { rows: STATIONS * 2 * SQUARES, columns: WIDTH, one: ONE };
/// By the side to move, the sign and its count.
pub const SIGNS: Part = Part { rows: 2 * SIGN_COUNT * SIGN_ROWS, columns: WIDTH, one: ONE };
/// By the side to move and the unit.
pub const MIDDLE_WEIGHTS: Part = Part { rows: 2 * MIDDLE, columns: WIDTH, one: 64 };
/// By the side to move.
pub const MIDDLE_BIASES: Part = Part { rows: 2, columns: MIDDLE, one: 64 };
/// By the side to move.
pub const OUTPUTS: Part = Part { rows: 2, columns: MIDDLE, one: 64 };
/// By role and square.
pub const ADVICE_WEIGHTS: Part = Part { rows: ROLES * SQUARES, columns: WIDTH, one: 64 };
/// By the king's station.
pub const ADVICE_BIASES: Part = Part { rows: STATIONS, columns: ROLES * SQUARES, one: 32 };
/// By role, and by the marks that a square has as the bits of a number.
pub const ADVICE_MARKS: Part = Part { rows: ROLES, columns: 1 << MARKS, one: 32 };

/// In the order of a network's file.
pub const PARTS: [Part; 8] =
    [SOLDIERS, SIGNS, MIDDLE_WEIGHTS, MIDDLE_BIASES, OUTPUTS, ADVICE_WEIGHTS, ADVICE_BIASES, ADVICE_MARKS];
