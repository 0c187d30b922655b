//! Quiescence search: past the horizon it follows captures and the king's threats to escape, and answers threats to
//! close a fort or a ring, until the position is quiet.

use tablut_rules::{Side, SquareSet};

use super::{Search, picker::MovePicker};
use crate::{
    score::{self, MAX_PLY},
    static_eval::StaticEval,
    table::{Bound, Entry},
};

impl Search<'_> {
    /// Returns a picker for the only moves that can stop a king with these roads: blocking or capturing him. Two roads
    /// cannot both be blocked.
    pub(super) fn defences(&self, ply: usize, roads: SquareSet) -> MovePicker {
        let blocks = roads.only_if((roads & self.rules.goal()).len() == 1);
        let targets = blocks | self.rules.king_traps(&self.frames[ply].position);
        MovePicker::only(self, ply, &StaticEval::default(), targets, SquareSet::EMPTY)
    }

    /// Searches forcing moves only. `depth` is 0 at the horizon, and negative beyond it.
    pub(super) fn quiesce(&mut self, ply: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let (key, side) = (self.frames[ply].key, self.frames[ply].position.to_move());
        let roads = self.roads(ply);
        if !roads.is_empty() && side == Side::Defenders {
            return score::win_at(ply + 1);
        }
        let enclosure_plies = self.shared.tunables.enclosure_plies;
        if depth >= -enclosure_plies && self.enclosures.winning_move(&self.frames[ply].position).is_some() {
            return score::win_at(ply + 1);
        }
        if ply + 1 >= MAX_PLY {
            return self.evaluate(ply).score;
        }
        let (mut best_score, picker) = if roads.is_empty() {
            let eval = self.evaluate(ply);
            let is_threatened = side == Side::Defenders && !eval.traps.is_empty() && depth > -2
                || depth > -enclosure_plies && self.enclosures.is_threatened(&self.frames[ply].position);
            if is_threatened {
                (-score::win_at(ply + 2), MovePicker::all(self, ply, &eval, None))
            } else if eval.score >= beta {
                return eval.score;
            } else {
                (eval.score, self.quiescence_moves(ply, &eval, depth, alpha))
            }
        } else {
            (-score::win_at(ply + 2), self.defences(ply, roads))
        };
        if picker.is_empty() {
            return best_score;
        }
        let stored = self.shared.table.probe(key, ply);
        if let Some(entry) = stored.filter(|entry| entry.causes_cutoff(alpha, beta)) {
            return entry.score;
        }

        let (original_alpha, table_move) = (alpha, stored.and_then(|entry| entry.best));
        alpha = alpha.max(best_score);

        let (mut picker, mut best) = (picker.with_first(table_move), None);
        while alpha < beta
            && let Some(chosen) = picker.next(self, ply)
        {
            let found = self.try_move(ply, chosen, |search| -search.quiesce(ply + 1, depth - 1, -beta, -alpha));
            if self.budget.is_spent {
                return 0;
            }
            best_score = best_score.max(found);
            if found > alpha {
                (alpha, best) = (found, Some(chosen));
            }
        }
        let bound = Bound::of(best_score, original_alpha, beta);
        self.shared.table.store(key, ply, Entry { best, score: best_score, depth: 0, bound });
        best_score
    }

    /// Returns a picker for the forcing moves that have a chance of raising alpha.
    fn quiescence_moves(&self, ply: usize, eval: &StaticEval, depth: i32, alpha: i32) -> MovePicker {
        let tunables = self.shared.tunables;
        let capturing = eval.capturing.only_if(eval.score + tunables.capture_margin > alpha);
        match self.frames[ply].position.to_move() {
            Side::Attackers => MovePicker::only(self, ply, eval, capturing | eval.traps, SquareSet::EMPTY),
            Side::Defenders => {
                let is_hopeful = depth > -tunables.raichi_plies && eval.score + tunables.raichi_margin > alpha;
                MovePicker::only(self, ply, eval, capturing, if is_hopeful { eval.raichi } else { eval.tuichu })
            }
        }
    }
}
