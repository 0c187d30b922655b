//! The state of one thread's search, and how it makes moves. The submodules hold the search itself.

mod deepening;
mod history;
mod moves;
mod node;
mod picker;
mod quiescence;
mod tunables;

use moves::MoveList;
use tablut_rules::{Game, Move, Position, Rules, Side, SquareSet};
pub use tunables::Tunables;

use crate::{
    enclosure::Enclosures,
    eval::Evaluator,
    handicap::SearchHandicap,
    limits::Budget,
    network::Accumulators,
    repetition::Repetitions,
    score::{self, MAX_PLY},
    static_eval::StaticEval,
    table::TranspositionTable,
    zobrist,
};
pub(crate) use history::History;

/// The search's state at one ply of the current line.
#[derive(Clone)]
struct Frame {
    position: Position,
    key: u64,
    /// The move that led to this position, or `None` at the root.
    last: Option<Move>,
    score: Option<i32>,
    killers: [Option<Move>; 2],
    /// The principal variation from this position, which ends at the first `None`.
    line: [Option<Move>; MAX_PLY],
}

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub game: &'a Game,
    pub evaluator: &'a Evaluator,
    pub table: &'a TranspositionTable,
    pub tunables: &'a Tunables,
    pub handicap: SearchHandicap,
    /// How much less than an even position a draw is worth to the side to move at the root.
    pub contempt: i32,
}

/// One thread's search of one position.
pub(crate) struct Search<'a> {
    rules: &'a Rules,
    shared: Shared<'a>,
    enclosures: Enclosures<'a>,
    history: &'a mut History,
    budget: Budget,
    repetitions: Repetitions,
    accumulators: Accumulators,
    frames: Vec<Frame>,
    lists: Vec<MoveList>,
    /// 100 times the natural logarithm of each index, for late move reductions.
    logarithms: [i32; 64],
    root_depth: i32,
}

impl<'a> Search<'a> {
    /// Creates a search. All the memory that it needs is allocated here.
    pub fn new(shared: Shared<'a>, history: &'a mut History, budget: Budget) -> Self {
        let position = *shared.game.position();
        let key = zobrist::of(&position);
        let root = Frame { position, key, last: None, score: None, killers: [None; 2], line: [None; _] };
        // A level that overlooks moves does not see forts and rings coming either.
        let is_alert = shared.tunables.enclosure_plies > 0
            && Side::BOTH.iter().all(|&side| shared.handicap.overlooked(side).is_empty());
        Self {
            rules: &shared.evaluator.rules,
            shared,
            enclosures: Enclosures::new(&shared.evaluator.rules, is_alert),
            history,
            budget,
            repetitions: Repetitions::new(shared.game),
            accumulators: Accumulators::new(shared.evaluator.network.as_ref()),
            frames: vec![root; MAX_PLY + 1],
            lists: vec![MoveList::EMPTY; MAX_PLY + 1],
            logarithms: std::array::from_fn(|number| (100.0 * (number.max(1) as f64).ln()).round() as i32),
            root_depth: 0,
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, ply: usize) -> StaticEval {
        let (frame, handicap) = (&self.frames[ply], &self.shared.handicap);
        let mut eval = self.shared.evaluator.evaluate(&mut self.accumulators, &frame.position);
        eval.score = handicap.distort(self.rules, &frame.position, frame.key, eval.score);
        eval.capturing = eval.capturing - handicap.overlooked(frame.position.to_move());
        eval.traps = eval.traps - handicap.overlooked(Side::Attackers);
        eval.raichi = eval.raichi - handicap.overlooked(Side::Defenders);
        eval.tuichu = eval.tuichu & eval.raichi;
        eval
    }

    /// Returns every square of the king's open roads, or the empty set if the handicap overlooks all their goals.
    #[inline(always)]
    fn roads(&self, ply: usize) -> SquareSet {
        let roads = self.rules.road_squares(&self.frames[ply].position);
        roads.only_if(roads.meets(self.rules.goal() - self.shared.handicap.overlooked(Side::Defenders)))
    }

    /// Plays a move at `ply`, and returns its score for the mover. The rules give the score if the move ends the game,
    /// and otherwise `search_child` does.
    #[inline(always)]
    fn try_move(&mut self, ply: usize, chosen: Move, search_child: impl FnOnce(&mut Self) -> i32) -> i32 {
        match self.enter(ply, chosen) {
            Some(score::DRAW) if ply.is_multiple_of(2) => return -self.shared.contempt,
            Some(score::DRAW) => return self.shared.contempt,
            Some(score) => return score,
            None => {}
        }
        let score = search_child(self);
        self.repetitions.leave(ply + 1);
        score
    }

    /// Makes a move into the next frame. Returns its score for the mover if it ends the game, and otherwise `None`.
    fn enter(&mut self, ply: usize, chosen: Move) -> Option<i32> {
        self.budget.count_node();
        let [frame, next] = &mut self.frames[ply..ply + 2] else { unreachable!("the range is two long") };
        let played = self.rules.play_legal(&frame.position, chosen);
        next.line[0] = None;
        if let Some(outcome) = played.outcome {
            return Some(score::for_side(frame.position.to_move(), outcome.winner, score::win_at(ply + 1)));
        }
        next.position = played.position;
        next.key = zobrist::after(frame.key, &played);
        self.shared.table.prefetch(next.key);
        next.last = Some(chosen);
        let repeated = self.repetitions.score(self.rules, &next.position, next.key, ply + 1);
        if repeated.is_none() {
            self.repetitions.enter(ply + 1, next.key);
        }
        repeated.map(|score| -score)
    }

    /// Sets the principal variation at `ply` to `best`, followed by the line that the next ply found.
    fn extend_line(&mut self, ply: usize, best: Move) {
        let [frame, next] = &mut self.frames[ply..ply + 2] else { unreachable!("the range is two long") };
        frame.line[0] = Some(best);
        frame.line[1..].copy_from_slice(&next.line[..MAX_PLY - 1]);
    }
}
