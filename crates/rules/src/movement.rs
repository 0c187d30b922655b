//! Move generation, and the check that explains why a move is illegal.

use crate::{Direction, IllegalMove, Move, Piece, Position, Rules, Side, Square, SquareSet, each_way};

impl Rules {
    /// An upper bound on the number of legal moves in any position: a square can be reached from at most four
    /// directions.
    pub const MOST_MOVES: usize = 4 * 121;

    /// Returns the squares to which the piece on `from` could move, whether or not it is that side's turn.
    pub fn targets(&self, position: &Position, from: Square) -> SquareSet {
        position.piece_at(from).map_or(SquareSet::EMPTY, |piece| {
            let open = self.open_to(position, piece);
            let ways = match self.camps.contains(from) {
                true => each_way!(|way| self.slide_from_camps(position.occupied(), from.into(), way, open)),
                false => each_way!(|way| from.slide(way, open)),
            };
            SquareSet::union(ways) & self.stoppable[piece as usize]
        })
    }

    /// Returns the squares to which a piece on `from` could move if no other piece stood in its way.
    pub fn targets_on_empty_board(&self, piece: Piece, from: Square) -> SquareSet {
        let open = self.passable[piece as usize];
        let ways = each_way!(|way| self.slide_from_camps(SquareSet::EMPTY, from.into(), way, open));
        SquareSet::union(ways) & self.stoppable[piece as usize]
    }

    /// Slides `pieces` in one direction. A piece that stands in a camp may pass through the rest of that camp first.
    #[inline(always)]
    fn slide_from_camps(&self, occupied: SquareSet, pieces: SquareSet, way: Direction, open: SquareSet) -> SquareSet {
        let within = (pieces & self.camps).slide(way, self.camps - occupied);
        within | (pieces | within).slide(way, open)
    }

    /// Lists every legal move of the side to move, without allocating. It does not check whether the game is over.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let pieces = position.side(position.to_move).iter();
        pieces.flat_map(move |from| self.targets(position, from).iter().map(move |to| Move { from, to }))
    }

    /// Calls `visit` for each of the [`moves`](Self::moves) that begins on one of `origins` and ends on one of
    /// `targets`. It is several times as fast as `moves`, and gives them in another order.
    #[inline(always)]
    pub fn for_each_move(
        &self,
        position: &Position,
        origins: SquareSet,
        targets: SquareSet,
        mut visit: impl FnMut(Move),
    ) {
        let soldier = position.to_move.soldier();
        let (open, stops) = (self.open_to(position, soldier), targets & self.stoppable[soldier as usize]);
        let soldiers = position.squares_of(soldier) & origins;
        for from in soldiers & self.camps {
            (self.targets(position, from) & targets).iter().for_each(|to| visit(Move { from, to }));
        }
        let soldiers = soldiers - self.camps;
        each_way!(|way| {
            let (mut front, mut travelled) = (soldiers.shift(way) & open, way.step());
            while !front.is_empty() {
                (front & stops).iter().for_each(|to| {
                    visit(Move { from: Square::from_index((to.index() as i32 - travelled) as u8), to });
                });
                (front, travelled) = (front.shift(way) & open, travelled + way.step());
            }
        });
        if position.to_move == Side::Defenders && origins.contains(position.king) {
            let reach = SquareSet::union(self.reach(position, Piece::King));
            (reach & targets).iter().for_each(|to| visit(Move { from: position.king, to }));
        }
    }

    /// Returns, for each direction, the squares that pieces of one kind could move to. No two pieces reach the same
    /// square from the same direction, so each square stands for exactly one move.
    #[inline(always)]
    pub fn reach(&self, position: &Position, piece: Piece) -> [SquareSet; 4] {
        let (open, stops) = (self.open_to(position, piece), self.stoppable[piece as usize]);
        match piece {
            Piece::King => each_way!(|way| position.king.slide(way, open) & stops),
            Piece::Attacker if !self.camps.is_empty() => {
                each_way!(
                    |way| self.slide_from_camps(position.occupied(), position.squares_of(piece), way, open) & stops
                )
            }
            _ => each_way!(|way| position.squares_of(piece).slide(way, open) & stops),
        }
    }

    /// Returns the empty squares that this kind of piece may pass over once it is outside the camps.
    #[inline(always)]
    pub fn open_to(&self, position: &Position, piece: Piece) -> SquareSet {
        self.passable[piece as usize] - position.occupied()
    }

    /// Counts the [`moves`](Self::moves) from bitboards, without listing them.
    #[inline(always)]
    pub(crate) fn count_moves(&self, position: &Position) -> usize {
        let total = |[a, b, c, d]: [SquareSet; 4]| a.len() + b.len() + c.len() + d.len();
        match position.to_move {
            Side::Attackers => total(self.reach(position, Piece::Attacker)),
            Side::Defenders => total(self.reach(position, Piece::Defender)) + total(self.reach(position, Piece::King)),
        }
    }

    #[inline(always)]
    pub(crate) fn can_move(&self, position: &Position) -> bool {
        let soldier = position.to_move.soldier();
        let one_step = position.squares_of(soldier).neighbours() & self.stoppable[soldier as usize];
        !(one_step - position.occupied() - self.camps).is_empty() || self.moves(position).next().is_some()
    }

    /// Checks that a move is legal. Of several faults it reports the one that a player would notice first.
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
        let is_camp = |square: &Square| self.camps.contains(*square);
        let outside = || chosen.path().skip_while(|square| is_camp(&from) && is_camp(square));
        if let Some(square) = outside().find(is_camp) {
            return Err(IllegalMove::CampClosed(square));
        }
        if !self.stoppable[piece as usize].contains(to) {
            return Err(match (self.throne.contains(to), piece) {
                (true, Piece::King) => IllegalMove::ThroneClosed,
                (true, _) => IllegalMove::ThroneReserved,
                (false, _) => IllegalMove::CornerReserved,
            });
        }
        if outside().any(|square| !self.passable[piece as usize].contains(square)) {
            return Err(IllegalMove::ThroneClosed);
        }
        Ok(())
    }
}
