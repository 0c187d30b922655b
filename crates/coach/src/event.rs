//! The things that one side can achieve, and those that a single ply shows.

use tablut_rules::{Piece, Ply, Position, Reason, Rules, Side, Square, SquareSet};

use crate::gaps;

/// A king's move is an advance if it gives him at least this many more squares to move to.
const MORE_ROOM: usize = 3;

/// Something that one side achieves. The rules alone are enough to check it against the line that it comes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The side wins by force, and the line runs to the end of the game.
    Wins {
        /// The rule that ends the game.
        reason: Reason,
        /// The number of the winner's moves. It is 0 if the loser's own move ends the game, as a repetition can.
        moves: u32,
        /// Where the king stands at the end.
        king: Square,
    },
    /// The engine has found a forced win that is too long for the prover, and its line stops short of the end.
    ForcedWin {
        /// The number of the winner's moves.
        moves: u32,
    },
    /// The side takes soldiers, and more of them than it loses over the line.
    Captures {
        /// The kind of soldier that is taken.
        piece: Piece,
        /// Where they stand when they are taken.
        squares: SquareSet,
    },
    /// The king has open roads. Two or more are tuichu.
    OpensRoads {
        /// Where the king stands.
        from: Square,
        /// The goals at the ends of the roads.
        goals: SquareSet,
    },
    /// An attacker closes an open road, or a line along which the king was about to move.
    BlocksRoad {
        /// Where the attacker stops.
        at: Square,
    },
    /// An attacker fills a gap in the ring.
    ClosesGap {
        /// The gap.
        at: Square,
    },
    /// The king or a guard moves outward through a gap in the ring, or into it.
    PassesGap {
        /// The piece that moves.
        piece: Piece,
        /// The gap.
        at: Square,
    },
    /// The king moves to a square from which he has at least three more moves.
    KingAdvances {
        /// His new square.
        to: Square,
    },
    /// A soldier that could have been taken at once no longer can.
    SavesPiece {
        /// The kind of soldier.
        piece: Piece,
        /// Where he stood before the move.
        square: Square,
    },
    /// The opponent threatened to win or to make tuichu, and no longer does. Only hints have this.
    StopsThreat,
    /// The side threatens to take a piece. Only hints have this.
    Threatens {
        /// The piece, which may be the king.
        piece: Piece,
        /// Where it stands.
        square: Square,
    },
}

impl Event {
    /// Returns the win that a line ends with, if `last` is its last ply and the winner made that many moves in it.
    pub(crate) fn win(last: &Ply, moves: u32) -> Option<Self> {
        Some(Self::Wins { reason: last.outcome?.reason, moves, king: last.position.king() })
    }

    pub(crate) fn capture(ply: &Ply) -> Option<Self> {
        let piece = ply.piece.side().opponent().soldier();
        (!ply.captures.is_empty()).then_some(Self::Captures { piece, squares: ply.captures })
    }

    pub(crate) fn open_roads(rules: &Rules, ply: &Ply) -> Option<Self> {
        let (from, goals) = (ply.position.king(), rules.king_roads(&ply.position));
        (ply.piece.side() == Side::Defenders && !goals.is_empty()).then_some(Self::OpensRoads { from, goals })
    }

    pub(crate) fn blocked_road(rules: &Rules, before: &Position, ply: &Ply) -> Option<Self> {
        let at = ply.played.to;
        let is_blocked = rules.road_squares(before).contains(at) && rules.king_roads(&ply.position).is_empty();
        (ply.piece == Piece::Attacker && is_blocked).then_some(Self::BlocksRoad { at })
    }

    pub(crate) fn closed_gap(rules: &Rules, before: &Position, ply: &Ply) -> Option<Self> {
        gaps::is_closed_by(rules, before, ply).then_some(Self::ClosesGap { at: ply.played.to })
    }

    pub(crate) fn passed_gap(rules: &Rules, before: &Position, ply: &Ply) -> Option<Self> {
        gaps::passed_by(rules, before, ply).map(|at| Self::PassesGap { piece: ply.piece, at })
    }

    pub(crate) fn king_advance(rules: &Rules, before: &Position, ply: &Ply) -> Option<Self> {
        let has_more_room = king_room(rules, &ply.position) >= king_room(rules, before) + MORE_ROOM;
        (ply.piece == Piece::King && has_more_room).then_some(Self::KingAdvances { to: ply.played.to })
    }
}

/// Returns the number of squares that the king can move to.
pub(crate) fn king_room(rules: &Rules, position: &Position) -> usize {
    rules.targets(position, position.king()).len()
}
