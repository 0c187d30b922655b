//! Bitboards: sets of squares, and shifting and sliding them.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::square::{STRIDE, Square};

/// A set of squares, as the bits of one integer.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u128);

/// One of the four ways along a rank or file.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    step: i32,
    /// Where a step can end. 121 squares leave no room for padding, so this stops the wrap round a file's edge.
    landing: u128,
}

const ALL: u128 = SquareSet::board(STRIDE).0;
const FILE_A: u128 = SquareSet::rectangle(1, STRIDE).0;

impl Direction {
    pub(crate) const ALL: [Self; 4] = [
        Self { step: 1, landing: ALL & !FILE_A },
        Self { step: STRIDE as i32, landing: ALL },
        Self { step: -1, landing: ALL & !(FILE_A << (STRIDE - 1)) },
        Self { step: -(STRIDE as i32), landing: ALL },
    ];

    /// Each direction with its opposite.
    pub(crate) const BOTH_WAYS: [(Self, Self); 4] = {
        let [east, north, west, south] = Self::ALL;
        [(east, west), (north, south), (west, east), (south, north)]
    };

    #[inline(always)]
    const fn carry(self, bits: u128, steps: i32) -> u128 {
        if self.step > 0 { bits << (self.step * steps) } else { bits >> (-self.step * steps) }
    }
}

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    const fn rectangle(files: u8, ranks: u8) -> Self {
        let mut bits = 0;
        let mut rank = 0;
        while rank < ranks {
            bits |= ((1 << files) - 1) << (rank * STRIDE);
            rank += 1;
        }
        Self(bits)
    }

    pub(crate) const fn board(size: u8) -> Self {
        Self::rectangle(size, size)
    }

    /// Whether the set holds `square`.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// Whether the set holds nothing.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The squares, by rank and then by file.
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline(always)]
    pub(crate) const fn shift(self, direction: Direction) -> Self {
        Self(direction.carry(self.0, 1) & direction.landing)
    }

    /// The squares of `open` that these squares reach in an unbroken line (a Kogge-Stone fill).
    #[inline(always)]
    pub(crate) fn slide(self, direction: Direction, open: Self) -> Self {
        let mut reached = self.0;
        let mut runs = open.0 & direction.landing;
        for steps in [1, 2, 4, 8] {
            reached |= runs & direction.carry(reached, steps);
            runs &= direction.carry(runs, steps);
        }
        Self(reached) - self
    }

    /// All squares one step along a rank or file from one of these.
    #[inline]
    pub(crate) fn neighbours(self) -> Self {
        Direction::ALL.into_iter().fold(Self::EMPTY, |all, way| all | self.shift(way))
    }
}

/// The iterator of a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares(u128);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let index = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Square::from_index(index as u8))
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl<T: Into<SquareSet>> BitOr<T> for SquareSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<SquareSet>> BitOrAssign<T> for SquareSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<SquareSet>> Sub<T> for SquareSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
