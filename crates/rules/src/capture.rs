//! Which soldiers a move takes, and whether the king has fallen.

use crate::{Piece, Position, Rules, Side, Square, SquareSet, square_set::Direction};

impl Rules {
    /// The soldiers taken by the piece of `side` that has just arrived on `arrival`.
    #[inline]
    pub(crate) fn captures(&self, position: &Position, side: Side, arrival: Square) -> SquareSet {
        let fighters = if self.file.king.armed { position.side(side) } else { position.squares_of(side.soldier()) };
        let hammer = fighters & arrival.into();
        let victims = position.squares_of(side.opponent().soldier());
        let anvils = fighters | (self.hostile - position.occupied());
        let edge_is_hostile = self.file.hostile_to_soldiers.edge;
        Direction::BOTH_WAYS.into_iter().fold(SquareSet::EMPTY, |taken, (ahead, back)| {
            let against_edge = (self.edge - self.board.shift(back)).only_if(edge_is_hostile);
            taken | (hammer.shift(ahead) & victims & (anvils.shift(back) | against_edge))
        })
    }

    /// The attackers that hold the king as tightly as his capture needs, or none.
    pub fn king_captors(&self, position: &Position) -> SquareSet {
        self.king_captors_with(position, self.board)
    }

    /// As [`king_captors`](Self::king_captors), but one of them must be among `movers`.
    #[inline]
    pub(crate) fn king_captors_with(&self, position: &Position, movers: SquareSet) -> SquareSet {
        let king = SquareSet::from(position.king);
        let around = king.neighbours();
        let captors = around & position.squares_of(Piece::Attacker);
        if !captors.meets(movers) {
            return SquareSet::EMPTY;
        }
        let needed = if king == self.throne {
            self.file.king.captors_on_throne
        } else if around.meets(self.throne) {
            self.file.king.captors_beside_throne
        } else {
            self.file.king.captors_elsewhere
        };
        if needed > 2 {
            return captors.only_if(captors.len() >= needed.into());
        }
        Direction::BOTH_WAYS
            .into_iter()
            .map(|(ahead, back)| (king.shift(ahead) | king.shift(back)) & captors)
            .find(|pair| pair.len() == 2 && pair.meets(movers))
            .unwrap_or_default()
    }
}
