//! The eight ways of turning and mirroring a board.

use crate::{Move, Piece, Position, Rules, Square, SquareSet};

/// One way of turning or mirroring a board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// One bit for each step that is applied: 1 mirrors the files, 2 mirrors the ranks, and 4 swaps files with ranks.
    steps: u8,
    size: u8,
}

impl Symmetry {
    /// Returns the square that `square` is mapped to. A square off the board stays where it is.
    pub fn of_square(self, square: Square) -> Square {
        let mirror = |line: u8, bit: u8| if self.steps & bit == 0 { line } else { (self.size - 1).wrapping_sub(line) };
        let (file, rank) = (mirror(square.file(), 1), mirror(square.rank(), 2));
        if self.steps & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }.unwrap_or(square)
    }

    /// Returns the move that a move is mapped to.
    pub fn of_move(self, Move { from, to }: Move) -> Move {
        Move { from: self.of_square(from), to: self.of_square(to) }
    }

    /// Returns the squares that `squares` are mapped to.
    pub fn of_squares(self, squares: SquareSet) -> SquareSet {
        squares.iter().map(|square| self.of_square(square)).collect()
    }

    /// Returns the symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        // Only the two quarter turns do not undo themselves.
        let steps = if matches!(self.steps, 5 | 6) { self.steps ^ 3 } else { self.steps };
        Self { steps, ..self }
    }

    /// Returns whether the symmetry leaves the position unchanged.
    pub fn keeps(self, position: &Position) -> bool {
        Piece::ALL.map(|piece| position.squares_of(piece)).into_iter().all(|set| self.of_squares(set) == set)
    }
}

impl Rules {
    /// Lists the symmetries that leave the board's special squares unchanged. The first is the identity.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let special = [self.throne, self.goal, self.corners, self.camps, self.file.board.shelters];
        let all = (0..8).map(|steps| Symmetry { steps, size: self.size() });
        all.filter(move |symmetry| special.iter().all(|&squares| symmetry.of_squares(squares) == squares))
    }
}
