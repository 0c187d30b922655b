//! Which soldiers a move takes, and whether the king has fallen.

use crate::{Direction, Piece, Position, Rules, Side, Square, SquareSet, each_way};

impl Rules {
    /// The soldiers taken by the piece of `side` that has just arrived on `arrival`.
    #[inline(always)]
    pub(crate) fn captures(&self, position: &Position, side: Side, arrival: Square) -> SquareSet {
        let hammer = self.fighters(position, side) & arrival.into();
        let taken = SquareSet::union(each_way!(|way| hammer.shift(way) & self.backed(position, side, way)));
        match self.has_shieldwalls && hammer.meets(self.edge) {
            true => taken | self.shieldwalls(position, side, arrival),
            false => taken,
        }
    }

    #[inline(always)]
    pub(crate) fn fighters(&self, position: &Position, side: Side) -> SquareSet {
        if self.file.king.armed { position.side(side) } else { position.squares_of(side.soldier()) }
    }

    /// The enemy soldiers that have, one step that way, something for `side` to capture them against.
    #[inline(always)]
    pub(crate) fn backed(&self, position: &Position, side: Side, way: Direction) -> SquareSet {
        let victim = side.opponent() as usize;
        let mut anvils =
            self.fighters(position, side) | (self.hostile[victim] - position.occupied()) | self.always_hostile[victim];
        if self.has_sieges && side == Side::Attackers {
            let king = self.throne & position.king.into();
            anvils |= king.only_if((king.neighbours() & position.side(side)).len() == 3);
        }
        let against_edge = (self.edge - self.board.shift(way.opposite())).only_if(self.file.hostile_to_soldiers.edge);
        position.squares_of(side.opponent().soldier()) & (anvils.shift(way.opposite()) | against_edge)
    }

    #[inline(always)]
    pub(crate) fn captors_needed(&self, position: &Position) -> u8 {
        let king = SquareSet::from(position.king);
        if king.meets(self.throne) {
            self.file.king.captors_on_throne
        } else if king.meets(self.beside_throne) {
            self.file.king.captors_beside_throne
        } else {
            self.file.king.captors_elsewhere
        }
    }

    /// The attackers that hold the king as tightly as his capture needs, or none.
    pub fn king_captors(&self, position: &Position) -> SquareSet {
        self.king_captors_with(position, self.board)
    }

    /// As [`king_captors`](Self::king_captors), but one of them must be among `movers`.
    #[inline]
    pub(crate) fn king_captors_with(&self, position: &Position, movers: SquareSet) -> SquareSet {
        let king = SquareSet::from(position.king);
        let captors = king.neighbours() & position.squares_of(Piece::Attacker);
        if !captors.meets(movers) {
            return SquareSet::EMPTY;
        }
        let needed = self.captors_needed(position);
        let against = captors | (king.neighbours() & self.hostile_to_king);
        if needed > 2 {
            return captors.only_if(against.len() >= needed.into());
        }
        Direction::ALL
            .into_iter()
            .map(|way| (king.shift(way) | king.shift(way.opposite())) & against)
            .find(|pair| pair.len() == 2 && (*pair & captors).meets(movers))
            .map(|pair| pair & captors)
            .unwrap_or_default()
    }
}
