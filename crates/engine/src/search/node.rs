//! Principal variation search, with its pruning, reductions and extensions.

use tablut_rules::{Move, Position, Side, SquareSet};

use super::{
    Search,
    picker::{MovePicker, Stage},
};
use crate::{
    score::{self, INFINITE, MAX_PLY},
    static_eval::StaticEval,
    table::{Bound, Entry},
};

/// The arguments of one call of the search: the distance from the root, the remaining depth and the window.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Node {
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Returns the child node with the full window.
    fn child(&self, depth: i32) -> Self {
        Self { ply: self.ply + 1, depth, alpha: -self.beta, beta: -self.alpha }
    }

    /// Returns the child node with a null window, which asks only whether the move beats alpha.
    fn null_window(&self, depth: i32) -> Self {
        Self { alpha: -self.alpha - 1, ..self.child(depth) }
    }
}

impl Search<'_> {
    /// Searches a node, and returns its score for the side to move.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        let ply = node.ply;
        if node.depth <= 0 || ply + 1 >= MAX_PLY {
            return self.quiesce(ply, 0, node.alpha, node.beta);
        }
        let roads = self.roads(ply);
        if !roads.is_empty() && self.frames[ply].position.to_move() == Side::Defenders {
            return score::win_at(ply + 1);
        }
        if let Some(closing) = self.enclosures.winning_move(&self.frames[ply].position) {
            self.frames[ply].line[..2].copy_from_slice(&[Some(closing), None]);
            return score::win_at(ply + 1);
        }
        // Mate distance pruning: no line from here can beat a faster win that is already known.
        let is_pv = node.is_pv();
        (node.alpha, node.beta) = (node.alpha.max(-score::win_at(ply + 1)), node.beta.min(score::win_at(ply + 1)));
        if node.alpha >= node.beta {
            return node.alpha;
        }
        let stored = self.shared.table.probe(self.frames[ply].key, ply);
        let is_enough =
            |entry: &Entry| !is_pv && entry.depth >= node.depth && entry.causes_cutoff(node.alpha, node.beta);
        if let Some(entry) = stored.filter(is_enough) {
            return entry.score;
        }
        let table_move = stored.and_then(|entry| entry.best);
        self.frames[ply + 1].killers = [None; 2];
        let extension = if (ply as i32) < 2 * self.root_depth { self.shared.tunables.raichi_extension } else { 0 };

        if !roads.is_empty() {
            self.frames[ply].score = None;
            let picker = self.defences(ply, roads);
            return self.try_moves(node, picker.with_first(table_move), extension, -score::win_at(ply + 2));
        }
        let eval = self.evaluate(ply);
        self.frames[ply].score = Some(eval.score);
        if self.enclosures.is_threatened(&self.frames[ply].position) {
            return self.try_moves(
                node,
                MovePicker::all(self, ply, &eval, table_move),
                extension,
                -score::win_at(ply + 2),
            );
        }
        if !is_pv && let Some(score) = self.reverse_futility(node, &eval) {
            return score;
        }
        let picker = MovePicker::all(self, ply, &eval, table_move);
        self.try_moves(node, picker, 0, -INFINITE)
    }

    /// Reverse futility pruning: returns a score without searching if the static score is far enough above beta, and
    /// the side to move is not under threat.
    fn reverse_futility(&self, node: Node, eval: &StaticEval) -> Option<i32> {
        let (Node { ply, depth, beta, .. }, tunables) = (node, self.shared.tunables);
        let position = &self.frames[ply].position;
        let is_threatened = || match position.to_move() {
            Side::Attackers => !eval.tuichu.is_empty(),
            Side::Defenders => !eval.traps.is_empty() || self.has_last_gap(position),
        };
        // A move that begins a fort or a ring may score badly until two more moves close it, so it must not be pruned.
        // This is checked only for the moves of the root, where it costs little.
        let may_be_enclosed_in_two = || ply == 1 && !self.enclosures.preparing_squares(&position.passed()).is_empty();
        let margin = tunables.futility_margin_per_ply * depth;
        let is_far_above = depth <= tunables.futility_depth && eval.score - margin >= beta;
        let is_safe = is_far_above && !score::is_decided(beta) && !is_threatened() && !may_be_enclosed_in_two();
        is_safe.then_some((eval.score + beta) / 2)
    }

    /// Returns whether one attacker could close a ring round the king, under rules whose rings are not found exactly.
    fn has_last_gap(&self, position: &Position) -> bool {
        !self.enclosures.looks_for_rings() && self.rules.has_last_gap(position)
    }

    /// Searches the moves that `picker` hands out. `best_score` starts as the score of the moves that it leaves out.
    fn try_moves(&mut self, mut node: Node, mut picker: MovePicker, extension: i32, mut best_score: i32) -> i32 {
        let (Node { ply, depth, alpha: original_alpha, beta, .. }, tunables) = (node, self.shared.tunables);
        let is_improving = ply < 2 || self.frames[ply].score > self.frames[ply - 2].score;
        // Late move pruning. It is off at ply 1, because any quiet reply to the root move might repeat a position.
        let mut most_moves = match depth <= tunables.pruning_depth && ply > 1 && !node.is_pv() {
            true => {
                (tunables.late_moves + tunables.late_moves_per_depth * depth * depth) * (2 + i32::from(is_improving))
                    / 3
            }
            false => i32::MAX,
        };
        let (mut best, mut tried) = (None, 0);
        // Once late move pruning has begun, only a move that ends on one of these squares and threatens to close a fort
        // or a ring is still searched.
        let mut unpruned_targets: Option<SquareSet> = None;
        while let Some(chosen) = picker.next(self, ply) {
            if unpruned_targets
                .is_some_and(|targets| !targets.contains(chosen.to) || !self.threatens_to_enclose(ply, chosen))
            {
                continue;
            }
            let reduction = match picker.stage {
                Stage::Quiet => self.reduction(node, tried, self.history.score(picker.context, chosen), is_improving),
                _ => 0,
            };
            let found =
                self.try_move(ply, chosen, |search| search.search_move(node, depth - 1 + extension, reduction, tried));
            if self.budget.is_spent {
                return 0;
            }
            (best_score, tried) = (best_score.max(found), tried + 1);
            if found > node.alpha {
                if node.is_pv() {
                    self.extend_line(ply, chosen);
                }
                (node.alpha, best) = (found, Some(chosen));
            }
            if found >= beta {
                self.update_history(node, &picker, chosen);
                break;
            }
            // Do not prune around a forced end: a loss is proved only by trying every move, and any move may be the
            // fastest win.
            let may_prune = !score::is_loss(best_score) && !score::is_win(node.alpha);
            if picker.stage == Stage::Quiet && tried >= most_moves && may_prune {
                let position = &self.frames[ply].position;
                if position.to_move() == Side::Defenders || !self.has_last_gap(position) {
                    unpruned_targets = Some(self.enclosures.preparing_squares(position));
                }
                if unpruned_targets == Some(SquareSet::EMPTY) {
                    break;
                }
                most_moves = i32::MAX;
            }
        }
        if best_score == -INFINITE {
            // The handicap made the search overlook every move.
            return self.evaluate(ply).score;
        }
        let bound = Bound::of(best_score, original_alpha, beta);
        self.shared.table.store(self.frames[ply].key, ply, Entry { best, score: best_score, depth, bound });
        best_score
    }

    fn threatens_to_enclose(&self, ply: usize, chosen: Move) -> bool {
        self.enclosures.is_threatened(&self.rules.play_legal(&self.frames[ply].position, chosen).position)
    }

    /// Searches the move that was just made from `node`, after `tried` others. Every move but the first gets a reduced
    /// null-window search, and is searched again in full only if it beats alpha.
    pub(super) fn search_move(&mut self, node: Node, depth: i32, mut reduction: i32, tried: i32) -> i32 {
        if tried == 0 {
            return -self.search(node.child(depth));
        }
        let is_threat = || {
            !self.roads(node.ply + 1).is_empty() || self.enclosures.is_threatened(&self.frames[node.ply + 1].position)
        };
        if reduction > 0 && is_threat() {
            reduction = 0;
        }
        let reduced = (depth - reduction).max(1).min(depth);
        let mut found = -self.search(node.null_window(reduced));
        if found > node.alpha && reduced < depth {
            found = -self.search(node.null_window(depth));
        }
        if found > node.alpha && found < node.beta {
            found = -self.search(node.child(depth));
        }
        found
    }

    /// Late move reductions: returns by how many plies to reduce a quiet move that comes after `tried` others.
    pub(super) fn reduction(&self, node: Node, tried: i32, history_score: i32, is_improving: bool) -> i32 {
        let tunables = self.shared.tunables;
        if tunables.reduction == 0 || tried < tunables.full_moves {
            return 0;
        }
        let logarithm = |number: i32| self.logarithms[(number as usize).min(self.logarithms.len() - 1)];
        let hundredths = logarithm(node.depth) * logarithm(tried) / 100 * tunables.reduction / 100
            - 100 * i32::from(node.is_pv())
            + 50 * i32::from(!is_improving)
            - 100 * history_score / tunables.history_per_ply.max(1);
        hundredths.max(0) / 100
    }

    /// Updates the history and the killer moves after `best` has caused a cutoff, and the moves before it did not.
    fn update_history(&mut self, node: Node, picker: &MovePicker, best: Move) {
        let bonus = (150 * node.depth).min(1_500);
        for tried in self.lists[node.ply].taken() {
            self.history.update(picker.context, tried, if tried == best { bonus } else { -bonus / 2 });
        }
        let killers = &mut self.frames[node.ply].killers;
        if picker.stage != Stage::Forcing && killers[0] != Some(best) {
            *killers = [Some(best), killers[0]];
        }
    }
}
