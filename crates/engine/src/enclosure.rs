//! Finds the moves that close a fort or a ring round all the defenders, and the squares that prepare one.
//!
//! A fort cuts every path of single steps from the king to an attacker, and a ring cuts every such path from the
//! defenders to the edge. A move cuts only the paths through its target. So if there are two paths that share no empty
//! square, no move wins, and that is quick to see.

use tablut_rules::{Move, Piece, Position, Reason, Rules, Side, SquareSet, each_way, rule_file::Encirclement};

/// The search for a path gives up after this many steps, as if there were none. That can only add candidate moves, and
/// the rules check each candidate.
const LONGEST_PATH: usize = 10;

/// Looks for the two ways to win by enclosing: the attackers' ring and the defenders' fort.
#[derive(Clone, Copy)]
pub(crate) struct Enclosures<'a> {
    rules: &'a Rules,
    /// Whether each side's win is looked for, indexed by [`Side`].
    can_win: [bool; 2],
}

impl<'a> Enclosures<'a> {
    /// The result finds nothing unless `is_wanted`. Under rules without forts it does not look for rings either, since
    /// that costs more time there than it gains.
    pub fn new(rules: &'a Rules, is_wanted: bool) -> Self {
        let can_win = [rules.file().endings.encirclement == Encirclement::AllDefenders, rules.file().has_edge_forts()];
        Self { rules, can_win: can_win.map(|can_win| can_win && is_wanted && rules.file().has_edge_forts()) }
    }

    pub fn looks_for_rings(&self) -> bool {
        self.can_win[Side::Attackers as usize]
    }

    /// Returns a move with which the side to move closes a fort or a ring.
    #[inline(always)]
    pub fn winning_move(&self, position: &Position) -> Option<Move> {
        let targets = self.targets(position, 1);
        if targets.is_empty() { None } else { self.try_moves(position, targets) }
    }

    /// Returns whether the side that has just moved would close a fort or a ring if it could move again.
    #[inline(always)]
    pub fn is_threatened(&self, position: &Position) -> bool {
        self.winning_move(&position.passed()).is_some()
    }

    /// Returns the squares on which a quiet move might threaten to close a fort or a ring.
    pub fn preparing_squares(&self, position: &Position) -> SquareSet {
        self.targets(position, 2)
    }

    fn try_moves(&self, position: &Position, targets: SquareSet) -> Option<Move> {
        let (rules, mut found) = (self.rules, None);
        let encloses = |chosen| {
            let outcome = rules.play_legal(position, chosen).outcome;
            outcome.is_some_and(|outcome| matches!(outcome.reason, Reason::EdgeFort | Reason::Encirclement))
        };
        rules.for_each_move(position, rules.squares(), targets, |chosen| {
            found = found.or_else(|| encloses(chosen).then_some(chosen));
        });
        found
    }

    /// Returns the squares on which a move may end if the side to move is to enclose in this many moves.
    #[inline(always)]
    fn targets(&self, position: &Position, moves: usize) -> SquareSet {
        match position.to_move() {
            side if !self.can_win[side as usize] => SquareSet::EMPTY,
            Side::Attackers => self.ring_targets(position, moves),
            Side::Defenders => self.fort_targets(position, moves),
        }
    }

    fn ring_targets(&self, position: &Position, moves: usize) -> SquareSet {
        // The closing move may also capture the last guard outside.
        let exposed = SquareSet::union(self.rules.exposed_to(position, Side::Attackers));
        let defenders = position.side(Side::Defenders) - exposed;
        if defenders.meets(self.rules.edge()) {
            return SquareSet::EMPTY;
        }
        let open = self.rules.squares() - position.squares_of(Piece::Attacker);
        self.cutting_squares(position, (defenders, open, self.rules.edge()), moves)
    }

    fn fort_targets(&self, position: &Position, moves: usize) -> SquareSet {
        // A fort has the king and two guards on the edge, and a move brings one piece there at most.
        if (position.side(Side::Defenders) & self.rules.edge()).len() + moves < 3 {
            return SquareSet::EMPTY;
        }
        let (king, empty) = (position.king(), self.rules.squares() - position.occupied());
        let exposed = SquareSet::union(self.rules.exposed_to(position, Side::Defenders));
        let beside_attackers = (position.squares_of(Piece::Attacker) - exposed).neighbours();
        let walls_around =
            |square: SquareSet, moves| self.cutting_squares(position, (square, empty | king, beside_attackers), moves);
        if self.rules.edge().contains(king) {
            return walls_around(king.into(), moves);
        }
        let mut targets = SquareSet::EMPTY;
        for landing in self.rules.targets(position, king) & self.rules.edge() {
            targets |= match walls_around(landing.into(), moves - 1) {
                walls if walls.is_empty() => SquareSet::EMPTY,
                walls => walls.only_if(moves > 1) | landing,
            };
        }
        targets
    }

    /// Returns the squares on which `pieces` more pieces might cut every path from `starts` through `open` to `ends`.
    /// That is the whole board if there is no path, and nothing if there are too many.
    fn cutting_squares(
        &self,
        position: &Position,
        (starts, open, ends): (SquareSet, SquareSet, SquareSet),
        pieces: usize,
    ) -> SquareSet {
        if straight_paths(starts, open, ends) > pieces {
            return SquareSet::EMPTY;
        }
        let mut gaps = SquareSet::EMPTY;
        for paths in 0..=pieces {
            let Some(path) = shortest_path(starts, open - gaps, ends) else {
                return if paths == 0 { self.rules.squares() } else { gaps };
            };
            gaps |= path - position.occupied() - starts;
        }
        SquareSet::EMPTY
    }
}

/// Returns a lower bound on the number of paths that share no square, by counting only straight ones. That is quick,
/// and in most positions it already shows that there are too many to cut.
#[inline(always)]
fn straight_paths(starts: SquareSet, open: SquareSet, ends: SquareSet) -> usize {
    if starts.meets(ends) {
        return usize::MAX;
    }
    let [east, north, west, south] =
        each_way!(|way| (starts.slide(way, open - ends - starts) | starts).shift(way) & open & ends);
    // Lines from several squares may cross, unless they are parallel.
    if starts.len() == 1 { (east | north | west | south).len() } else { (east | west).len().max((north | south).len()) }
}

#[inline(always)]
fn shortest_path(starts: SquareSet, open: SquareSet, ends: SquareSet) -> Option<SquareSet> {
    let (mut reached, mut steps) = ([starts; LONGEST_PATH + 1], 0);
    while !reached[steps].meets(ends) {
        let grown = reached[steps] | (reached[steps].neighbours() & open);
        if grown == reached[steps] || steps == LONGEST_PATH {
            return None;
        }
        steps += 1;
        reached[steps] = grown;
    }
    let (mut path, mut next) = (SquareSet::EMPTY, ends);
    for &layer in reached[..=steps].iter().rev() {
        let square: SquareSet = (layer & next).iter().take(1).collect();
        (path, next) = (path | square, square.neighbours());
    }
    Some(path)
}
