//! Where pieces may go, and why not elsewhere.

use crate::{IllegalMove, Move, Piece, Position, Rules, Side, Square, SquareSet, square_set::Direction};

impl Rules {
    /// The squares to which the piece on `from` could move on its side's turn.
    pub fn targets(&self, position: &Position, from: Square) -> SquareSet {
        position.piece_at(from).map_or(SquareSet::EMPTY, |piece| self.reach(position, piece, from.into()))
    }

    /// Every move of the side to move, without allocating. It does not ask whether the game is over.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        position
            .side(position.to_move)
            .iter()
            .flat_map(move |from| self.targets(position, from).iter().map(move |to| Move { from, to }))
    }

    /// The goal squares that the king could reach in one move: one is raichi, two or more are tuichu.
    pub fn king_roads(&self, position: &Position) -> SquareSet {
        self.reach(position, Piece::King, position.king.into()) & self.goal
    }

    /// The length of [`moves`](Self::moves), counted for all pieces at once.
    #[inline]
    pub(crate) fn count_moves(&self, position: &Position) -> usize {
        // In one direction no two pieces reach the same square, so each square is one move.
        let count = |piece: Piece| -> usize {
            let movers = position.squares_of(piece);
            Direction::ALL.into_iter().map(|way| self.ray(position, piece, movers, way).len()).sum()
        };
        match position.to_move {
            Side::Attackers => count(Piece::Attacker),
            Side::Defenders => count(Piece::Defender) + count(Piece::King),
        }
    }

    #[inline(always)]
    fn ray(&self, position: &Position, piece: Piece, movers: SquareSet, way: Direction) -> SquareSet {
        movers.slide(way, self.passable[piece as usize] - position.occupied()) & self.stoppable[piece as usize]
    }

    #[inline]
    fn reach(&self, position: &Position, piece: Piece, movers: SquareSet) -> SquareSet {
        Direction::ALL.into_iter().fold(SquareSet::EMPTY, |all, way| all | self.ray(position, piece, movers, way))
    }

    /// Finds the first thing wrong with a move, in the order in which a player would notice.
    pub(crate) fn check_move(&self, position: &Position, chosen: Move) -> Result<(), IllegalMove> {
        let Move { from, to } = chosen;
        if let Some(square) = [from, to].into_iter().find(|&square| !self.board.contains(square)) {
            return Err(IllegalMove::OffBoard(square));
        }
        let piece = position.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        if piece.side() != position.to_move {
            return Err(IllegalMove::OutOfTurn(position.to_move));
        }
        if from == to {
            return Err(IllegalMove::NoMovement);
        }
        if from.file() != to.file() && from.rank() != to.rank() {
            return Err(IllegalMove::NotStraight);
        }
        match chosen.path().find(|&square| position.occupied().contains(square)) {
            Some(square) if square == to => return Err(IllegalMove::Occupied(to)),
            Some(square) => return Err(IllegalMove::Blocked(square)),
            None => {}
        }
        if !self.stoppable[piece as usize].contains(to) {
            return Err(match (self.throne.contains(to), piece) {
                (true, Piece::King) => IllegalMove::ThroneClosed,
                (true, _) => IllegalMove::ThroneReserved,
                (false, _) => IllegalMove::CornerReserved,
            });
        }
        if chosen.path().any(|square| !self.passable[piece as usize].contains(square)) {
            return Err(IllegalMove::ThroneClosed);
        }
        Ok(())
    }
}
