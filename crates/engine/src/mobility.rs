//! Where the pieces can move and what they can capture. It is computed once for a position, and shared by the
//! evaluation terms, the network and the search.

use tablut_rules::{Piece, Position, Rules, Side, SquareSet, each_way};

/// The squares from which a piece would have an open line to a goal in at least one direction, and in at least two.
#[derive(Clone, Copy)]
pub(crate) struct OpenLines {
    pub one_way: SquareSet,
    pub two_ways: SquareSet,
}

impl OpenLines {
    #[inline(always)]
    pub fn through(rules: &Rules, open: SquareSet) -> Self {
        let (goals, lanes) = (rules.goal() & open, open - rules.goal());
        Self::of(each_way!(|way| goals.slide(way, lanes)))
    }

    /// Combines four sets into the squares that are in at least one of them, and those that are in at least two.
    #[inline(always)]
    pub fn of([a, b, c, d]: [SquareSet; 4]) -> Self {
        Self { one_way: a | b | c | d, two_ways: (a & b) | (c & d) | ((a | b) & (c | d)) }
    }
}

/// One side's moves and captures.
#[derive(Clone, Copy)]
pub(crate) struct SideMobility {
    /// The squares that its soldiers can move to.
    pub reach: SquareSet,
    pub moves: usize,
    /// The enemy soldiers that have a free square opposite something to be captured against.
    pub exposed: SquareSet,
    /// The exposed enemy soldiers that it can capture with its next move.
    pub victims: SquareSet,
    /// The squares that it must move to for those captures.
    pub capturing: SquareSet,
}

impl SideMobility {
    /// `king_reach` has the squares on which the king may arrive as a captor of this side.
    #[inline(always)]
    pub fn of(rules: &Rules, position: &Position, side: Side, king_reach: SquareSet) -> Self {
        let [a, b, c, d] = rules.reach(position, side.soldier());
        let reach = a | b | c | d;
        let (exposed, arrivals) = (rules.exposed_to(position, side), reach | king_reach);
        let victims = each_way!(|way| exposed[way.index()] & arrivals.shift(way));
        let capturing = each_way!(|way| victims[way.index()].shift(way.opposite()));
        Self {
            reach,
            moves: a.len() + b.len() + c.len() + d.len(),
            exposed: SquareSet::union(exposed),
            victims: SquareSet::union(victims),
            capturing: SquareSet::union(capturing),
        }
    }
}

/// The moves and threats of both sides in one position.
pub(crate) struct Mobility {
    /// The squares that the king first reaches in one, two and three moves.
    pub room: [SquareSet; 3],
    /// The squares from which the king would have one road (raichi), or two (tuichu).
    pub open_lines: OpenLines,
    pub attackers: SideMobility,
    pub defenders: SideMobility,
    /// The squares on which an attacker could now capture the king.
    pub traps: SquareSet,
}

impl Mobility {
    #[inline(always)]
    pub fn of(rules: &Rules, position: &Position) -> Self {
        let open = rules.open_to(position, Piece::King);
        let first = SquareSet::union(rules.reach(position, Piece::King));
        let second = spread(first, open) - first;
        let third = spread(second, open) - first - second;
        let attackers = SideMobility::of(rules, position, Side::Attackers, SquareSet::EMPTY);
        Self {
            room: [first, second, third],
            open_lines: OpenLines::through(rules, open | position.king()),
            attackers,
            defenders: SideMobility::of(rules, position, Side::Defenders, first.only_if(rules.file().king.armed)),
            traps: rules.king_traps(position) & attackers.reach,
        }
    }
}

#[inline(always)]
fn spread(from: SquareSet, open: SquareSet) -> SquareSet {
    SquareSet::union(each_way!(|way| from.slide(way, open)))
}
