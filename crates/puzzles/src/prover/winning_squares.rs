//! A fast filter for wins in one: the squares on which a move must end to have any chance of winning at once. Only the
//! moves to those squares are then played out.

use tablut_rules::{
    Piece, Position, Rules, Side, SquareSet,
    rule_file::{Encirclement, Shieldwall},
};

pub(super) struct WinningSquares<'a> {
    rules: &'a Rules,
    /// The squares on which every kind of piece may stop.
    plain: SquareSet,
    has_rings: bool,
    has_forts: bool,
    /// The squares on which a soldier can be captured by a piece that does not arrive beside him.
    shieldwalls: SquareSet,
}

impl<'a> WinningSquares<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let file = rules.file();
        Self {
            rules,
            plain: rules.squares() - rules.throne() - rules.corners() - rules.camps(),
            has_rings: file.endings.encirclement != Encirclement::Off,
            has_forts: file.has_edge_forts(),
            shieldwalls: rules.edge().only_if(file.shieldwall != Shieldwall::Off),
        }
    }

    /// Returns every square on which a move wins other than by repetition. It may include squares on which none does.
    pub fn squares(&self, position: &Position) -> SquareSet {
        self.leaving_no_move(position)
            | match position.to_move() {
                Side::Attackers => self.taking_the_king(position) | self.closing_a_ring(position),
                Side::Defenders => self.freeing_the_king(position),
            }
    }

    fn freeing_the_king(&self, position: &Position) -> SquareSet {
        let forts = self.rules.edge().only_if(self.has_forts);
        let by_the_king = self.rules.targets(position, position.king()) & (self.rules.goal() | forts);
        if forts.contains(position.king()) { by_the_king | self.closing_a_fort(position) } else { by_the_king }
    }

    /// Returns the squares on which a guard's move might close a fort. There is no fort while a path of empty squares
    /// leads from the king to an attacker, so the move must end on each such path or capture the attacker at its end.
    fn closing_a_fort(&self, position: &Position) -> SquareSet {
        let attackers = position.squares_of(Piece::Attacker);
        let (mut free, mut squares) = (attackers | (self.plain - position.occupied()), self.rules.squares());
        while !squares.is_empty() {
            let path = shortest_path(position, free, attackers);
            if path.is_empty() {
                break;
            }
            let end = path & attackers;
            squares = squares & (path | end.neighbours() | self.shieldwalls.only_if(end.meets(self.shieldwalls)));
            free = free - path;
        }
        squares
    }

    fn taking_the_king(&self, position: &Position) -> SquareSet {
        // If the king already stands between enough attackers, then under some rules any move captures him.
        self.rules.king_traps(position) | self.rules.squares().only_if(!self.rules.king_captors(position).is_empty())
    }

    /// Returns the squares on which a move might leave the opponent without one. A piece with a free neighbouring
    /// square keeps it unless the move ends there, so the move must end beside every such piece.
    fn leaving_no_move(&self, position: &Position) -> SquareSet {
        let mobile = position.side(position.to_move().opponent()) & (self.plain - position.occupied()).neighbours();
        let mut squares = self.rules.squares();
        for piece in mobile - self.shieldwalls {
            squares = squares & SquareSet::from(piece).neighbours();
            if squares.is_empty() {
                break;
            }
        }
        squares
    }

    /// Returns the squares on which a move might close a ring. There is no ring while the king has a path to the edge
    /// with an empty square on it. A move blocks such a path only by ending on it, so it cannot block two paths that
    /// share no empty square.
    fn closing_a_ring(&self, position: &Position) -> SquareSet {
        if !self.has_rings {
            return SquareSet::EMPTY;
        }
        let free = self.rules.squares() - position.squares_of(Piece::Attacker);
        let gaps_among = |free| shortest_path(position, free, self.rules.edge()) - position.occupied();
        let gaps = gaps_among(free);
        if gaps.is_empty() { self.rules.squares() } else { gaps.only_if(gaps_among(free - gaps).is_empty()) }
    }
}

/// Returns the squares of one shortest path of at least one step from the king, over `free` squares, to one of `ends`.
/// It is empty if none is found. The engine has a search of its own for this: the prover checks the engine, so the two
/// share no code.
fn shortest_path(position: &Position, free: SquareSet, ends: SquareSet) -> SquareSet {
    let (mut reached, ends) = ([SquareSet::from(position.king()); 12], ends - position.king());
    for steps in 1..reached.len() {
        reached[steps] = reached[steps - 1] | (reached[steps - 1].neighbours() & free);
        if reached[steps].meets(ends) {
            let (mut path, mut next) = (SquareSet::EMPTY, ends);
            for &layer in reached[1..=steps].iter().rev() {
                let square: SquareSet = (layer & next).iter().take(1).collect();
                (path, next) = (path | square, square.neighbours());
            }
            return path;
        }
    }
    SquareSet::EMPTY
}
