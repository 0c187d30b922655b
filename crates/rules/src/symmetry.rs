//! The eight ways of turning and mirroring a board.

use crate::{Move, Piece, Position, Rules, Square, SquareSet};

/// One way of turning or mirroring a board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Bits: mirror the files, mirror the ranks, swap the two.
    steps: u8,
    size: u8,
}

impl Symmetry {
    /// Where a square of the board comes to lie. A square off the board stays where it is.
    pub fn of_square(self, square: Square) -> Square {
        let mirror = |line: u8, bit: u8| if self.steps & bit == 0 { line } else { (self.size - 1).wrapping_sub(line) };
        let (file, rank) = (mirror(square.file(), 1), mirror(square.rank(), 2));
        if self.steps & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }.unwrap_or(square)
    }

    /// The image of a move.
    pub fn of_move(self, Move { from, to }: Move) -> Move {
        Move { from: self.of_square(from), to: self.of_square(to) }
    }

    /// The image of some squares.
    pub fn of_squares(self, squares: SquareSet) -> SquareSet {
        squares.iter().map(|square| self.of_square(square)).collect()
    }

    /// Whether the position is its own image.
    pub fn keeps(self, position: &Position) -> bool {
        Piece::ALL.map(|piece| position.squares_of(piece)).into_iter().all(|set| self.of_squares(set) == set)
    }
}

impl Rules {
    /// Those symmetries under which the board's special squares stay the same. The first changes nothing.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let special = [self.throne, self.goal, self.corners, self.camps, self.file.board.shelters];
        let all = (0..8).map(|steps| Symmetry { steps, size: self.size() });
        all.filter(move |symmetry| special.iter().all(|&squares| symmetry.of_squares(squares) == squares))
    }
}
