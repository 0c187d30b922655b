//! Captures: which soldiers a move takes, and whether the king is captured.

use crate::{Direction, Piece, Ply, Position, Reason, Rules, Side, Square, SquareSet, each_way};

impl Rules {
    /// Returns the soldiers that are captured by the piece of `side` that has just arrived on `arrival`.
    #[inline(always)]
    pub(crate) fn captures(&self, position: &Position, side: Side, arrival: Square) -> SquareSet {
        let mover = self.capturing_pieces(position, side) & arrival.into();
        // Most moves do not end beside an enemy, so check that first.
        if !mover.neighbours().meets(position.side(side.opponent())) {
            return SquareSet::EMPTY;
        }
        let victims = self.capturable_soldiers(position, side);
        let taken = SquareSet::union(each_way!(|way| mover.shift(way) & victims[way.index()]));
        match self.has_shieldwalls && mover.meets(self.edge) {
            true => taken | self.shieldwalls(position, side, arrival),
            false => taken,
        }
    }

    /// Returns the pieces of `side` that take part in captures. An unarmed king does not.
    #[inline(always)]
    pub(crate) fn capturing_pieces(&self, position: &Position, side: Side) -> SquareSet {
        if self.file.king.armed { position.side(side) } else { position.squares_of(side.soldier()) }
    }

    /// Returns, for each direction, the enemy soldiers that have a piece of `side` or a hostile square one step in that
    /// direction. A piece that arrives on their opposite side captures them.
    #[inline(always)]
    pub(crate) fn capturable_soldiers(&self, position: &Position, side: Side) -> [SquareSet; 4] {
        let victim = side.opponent();
        let mut partners = self.capturing_pieces(position, side) | self.always_hostile[victim as usize];
        partners |= self.hostile[victim as usize] - position.occupied();
        if self.has_throne_siege && side == Side::Attackers {
            partners |= self.besieged_throne(position);
        }
        let (soldiers, edge) = (position.squares_of(victim.soldier()), self.file.hostile_to_soldiers.edge);
        each_way!(|way| {
            let against_edge = (self.edge - self.board.shift(way.opposite())).only_if(edge);
            soldiers & (partners.shift(way.opposite()) | against_edge)
        })
    }

    /// Returns the throne if the king stands on it with attackers on three sides, and otherwise the empty set.
    #[cold]
    fn besieged_throne(&self, position: &Position) -> SquareSet {
        let king = self.throne & position.king.into();
        king.only_if((king.neighbours() & position.side(Side::Attackers)).len() == 3)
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

    /// Returns the pieces that captured the soldier or the king on `victim` in `ply`, or the empty set if nothing was
    /// captured there. A hostile square is not a piece, so a soldier who was captured against one has a single captor.
    pub fn captors(&self, ply: &Ply, victim: Square) -> SquareSet {
        let (side, arrival) = (ply.piece.side(), ply.played.to);
        if victim == ply.position.king && ply.outcome.is_some_and(|outcome| outcome.reason == Reason::Capture) {
            let movers = if self.file.king.capture_is_active { arrival.into() } else { self.board };
            return self.king_captors_with(&ply.position, movers);
        }
        let pieces = match self.shieldwall_captures(ply).contains(victim) {
            true => SquareSet::from(victim).neighbours(),
            false => ply.partner(victim).into_iter().chain([arrival]).collect(),
        };
        (pieces & self.capturing_pieces(&ply.position, side)).only_if(ply.captures.contains(victim))
    }

    /// Returns those of a ply's captures that stood in a shieldwall.
    pub fn shieldwall_captures(&self, ply: &Ply) -> SquareSet {
        if !self.has_shieldwalls {
            return SquareSet::EMPTY;
        }
        let (side, mut before) = (ply.piece.side(), ply.position);
        before.soldiers[side.opponent() as usize] |= ply.captures;
        self.shieldwalls(&before, side, ply.played.to) & ply.captures
    }

    /// Returns the attackers around the king if they are enough to capture him, and otherwise the empty set.
    pub fn king_captors(&self, position: &Position) -> SquareSet {
        self.king_captors_with(position, self.board)
    }

    /// Works like [`king_captors`](Self::king_captors), but one of the captors must stand on a square of `movers`.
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
            return captors.only_if(against.len() + self.edges_against(king) >= needed.into());
        }
        let is_closed = |line: SquareSet| match king.meets(self.hostile_edge) {
            true => ((line & self.board) - against).is_empty(),
            false => (line & against).len() == 2,
        };
        Direction::ALL
            .into_iter()
            .map(|way| king.shift(way) | king.shift(way.opposite()))
            .find(|&line| is_closed(line) && (line & captors).meets(movers))
            .map(|line| line & captors)
            .unwrap_or_default()
    }

    /// Returns on how many of the king's sides the outside of the board stands in for an attacker.
    #[inline(always)]
    pub(crate) fn edges_against(&self, king: SquareSet) -> usize {
        if king.meets(self.hostile_edge) { 4 - (king.neighbours() & self.board).len() } else { 0 }
    }
}
