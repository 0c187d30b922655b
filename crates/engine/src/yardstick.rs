//! A competent, conventional engine that serves as a fixed baseline for the real one. It uses alpha-beta with a
//! transposition table, killers, history and reductions, and evaluates material, king and ring. Do not improve it, or
//! old and new match results can no longer be compared.

use std::cmp::Reverse;

use tablut_rules::{Direction, Game, Move, Piece, Position, Rules, Side, Square, SquareSet, each_way};

use crate::{
    Analysis, GameOver, Limits,
    limits::Budget,
    repetition::Repetitions,
    score::{self, INFINITE, MAX_PLY},
    table::{Bound, Entry, TranspositionTable},
    zobrist,
};

const ATTACKER: i32 = 100;
const GUARD: i32 = 160;
/// A bonus for the defenders that makes the start position about even.
const HEAD_START: i32 = 300;
const KING_MOVE: i32 = 8;
const KING_STEP_OUT: i32 = 25;
const ROAD: i32 = 250;
/// The bonus for each square that the king can move to and would have a road from.
const RAICHI_SQUARE: i32 = 60;
const ATTACKER_BESIDE_KING: i32 = 30;
const RING_LINK: i32 = 10;
/// The defenders' bonus for each square that has a line to a goal with no attacker on it.
const RING_GAP: i32 = 6;

/// The fixed opponent of `tablut-cli match`.
pub struct Yardstick {
    table: TranspositionTable,
}

impl Default for Yardstick {
    fn default() -> Self {
        Self { table: TranspositionTable::new(8 << 20) }
    }
}

impl Yardstick {
    /// Searches the game's present position.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, GameOver> {
        let position = game.position();
        let first = game.rules().moves(position).next().filter(|_| game.outcome().is_none()).ok_or(GameOver)?;
        self.table.begin_search();
        let mut search = Search {
            rules: game.rules(),
            table: &self.table,
            budget: Budget::new(limits),
            repetitions: Repetitions::new(game),
            history: vec![[0; Square::INDICES]; 2 * Square::INDICES],
            killers: [None; MAX_PLY],
            best: first,
        };
        let (mut score, mut finished) = (0, 0);
        for depth in limits.depths() {
            let found = search.node(position, zobrist::of(position), depth, 0, -INFINITE, INFINITE);
            if search.budget.is_spent {
                break;
            }
            (score, finished) = (found, depth);
            search.budget.enforce();
            if score::plies_to_end(score).is_some_and(|plies| depth > plies.abs() + 2) {
                break;
            }
        }
        Ok(Analysis::new(search.best, score, finished, &search.budget))
    }
}

struct Search<'a> {
    rules: &'a Rules,
    table: &'a TranspositionTable,
    budget: Budget,
    repetitions: Repetitions,
    history: Vec<[i32; Square::INDICES]>,
    killers: [Option<Move>; MAX_PLY],
    best: Move,
}

impl Search<'_> {
    fn node(&mut self, position: &Position, key: u64, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        let (rules, side, original_alpha) = (self.rules, position.to_move(), alpha);
        let has_road = !rules.road_squares(position).is_empty();
        if has_road && side == Side::Defenders && ply > 0 {
            return score::win_at(ply + 1);
        }
        let depth = if has_road { depth.max(1) } else { depth };
        if depth <= 0 || ply + 1 >= MAX_PLY {
            return evaluate(rules, position);
        }
        let known = self.table.probe(key, ply);
        if let Some(entry) = known.filter(|entry| ply > 0 && entry.depth >= depth && entry.causes_cutoff(alpha, beta)) {
            return entry.score;
        }

        let exposed = rules.exposed_to(position, side);
        let capturing = SquareSet::union(each_way!(|way| exposed[way.index()].shift(way.opposite())));
        let urgent = capturing | rules.road_squares(position);
        let history_row = |chosen: Move| side as usize * Square::INDICES + chosen.from.index();
        let (mut moves, mut count) = ([(0, self.best); Rules::MOST_MOVES], 0);
        rules.for_each_move(position, rules.squares(), rules.squares(), |found| {
            let rank = match Some(found) {
                found if found == known.and_then(|entry| entry.best) => i32::MAX,
                _ if urgent.contains(found.to) => i32::MAX - 1,
                found if found == self.killers[ply] => i32::MAX - 2,
                _ => self.history[history_row(found)][found.to.index()],
            };
            moves[count] = (rank, found);
            count += 1;
        });
        moves[..count].sort_unstable_by_key(|&(rank, _)| Reverse(rank));

        let (mut best_score, mut best) = (-INFINITE, None);
        for (index, &(_, chosen)) in moves[..count].iter().enumerate() {
            let is_late = depth >= 3 && index >= 4 && !has_road && !urgent.contains(chosen.to);
            let reduction = if is_late { 1 + i32::from(index >= 16) } else { 0 };
            let mut try_move = |depth, beta| self.after(position, key, chosen, (depth, ply), (alpha, beta));
            let mut found = if index == 0 { INFINITE } else { try_move(depth - 1 - reduction, alpha + 1) };
            if found > alpha && (index == 0 || reduction > 0 || found < beta) {
                found = try_move(depth - 1, beta);
            }
            if self.budget.is_spent {
                return 0;
            }
            best_score = best_score.max(found);
            if found > alpha {
                (alpha, best) = (found, Some(chosen));
                self.best = if ply == 0 { chosen } else { self.best };
            }
            if found >= beta {
                self.killers[ply] = if urgent.contains(chosen.to) { self.killers[ply] } else { best };
                let history_score = &mut self.history[history_row(chosen)][chosen.to.index()];
                *history_score = (*history_score + depth * depth).min(i32::MAX / 2);
                break;
            }
        }
        let bound = Bound::of(best_score, original_alpha, beta);
        self.table.store(key, ply, Entry { best, score: best_score, depth, bound });
        best_score
    }

    fn after(&mut self, position: &Position, key: u64, chosen: Move, at: (i32, usize), window: (i32, i32)) -> i32 {
        let (depth, ply) = (at.0, at.1 + 1);
        self.budget.count_node();
        let next = self.rules.play_legal(position, chosen);
        if let Some(outcome) = next.outcome {
            return score::for_side(position.to_move(), outcome.winner, score::win_at(ply));
        }
        let key = zobrist::after(key, &next);
        if let Some(score) = self.repetitions.score(self.rules, &next.position, key, ply) {
            return -score;
        }
        self.repetitions.enter(ply, key);
        let score = -self.node(&next.position, key, depth, ply, -window.1, -window.0);
        self.repetitions.leave(ply);
        score
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate(rules: &Rules, position: &Position) -> i32 {
    let count = |squares: SquareSet| squares.len() as i32;
    let (attackers, guards) = (position.squares_of(Piece::Attacker), position.squares_of(Piece::Defender));
    let material = GUARD * count(guards) - ATTACKER * count(attackers);

    let (king, middle) = (position.king(), rules.size() / 2);
    let reach = SquareSet::union(rules.reach(position, Piece::King));
    let view_through =
        |open: SquareSet| SquareSet::union(each_way!(|way| (rules.goal() & open).slide(way, open - rules.goal())));
    let king = KING_MOVE * count(reach)
        + KING_STEP_OUT * i32::from(king.file().abs_diff(middle).max(king.rank().abs_diff(middle)))
        + ROAD * count(reach & rules.goal())
        + RAICHI_SQUARE * count(reach & view_through(rules.squares() - position.occupied()))
        - ATTACKER_BESIDE_KING * count(SquareSet::from(king).neighbours() & attackers);

    let [east, north, west, _] = Direction::ALL;
    let above = attackers.shift(north);
    let links = count(above.shift(east) & attackers) + count(above.shift(west) & attackers);
    let ring = RING_GAP * count(view_through(rules.squares() - attackers)) - RING_LINK * links;

    score::for_side_to_move(position, HEAD_START + material + king + ring)
}
