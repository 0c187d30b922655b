//! Staged move generation. The moves of a stage are generated only if those of the earlier stages gave no cutoff.

use tablut_rules::{Move, Side, SquareSet};

use super::{Search, history::Context, moves::HIGHEST_RANK};
use crate::{network::Policy, static_eval::StaticEval};

const TUICHU: i32 = 80_000;
const CAPTURE: i32 = 40_000;
const KILLER: i32 = HIGHEST_RANK;
/// The ordering bonus for an attacker who steps into the king's way while he threatens tuichu, and while he threatens
/// only raichi.
const STOPS_TUICHU: i32 = 20_000;
const STOPS_RAICHI: i32 = 2_000;
const MAX_SQUARE_BONUS: i32 = 30_000;
const MAX_POLICY_BONUS: i32 = 90_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Start,
    TableMove,
    /// Captures, king moves that open a road (raichi), and the answers to an open road.
    Forcing,
    Quiet,
}

/// Hands out a node's moves in the order in which they should be searched.
pub(super) struct MovePicker {
    pub stage: Stage,
    pub last_stage: Stage,
    pub context: Context,
    table_move: Option<Move>,
    /// The target squares that make any piece's move forcing. The next field has those for the king alone.
    forcing: SquareSet,
    forcing_for_king: SquareSet,
    eval: StaticEval,
}

impl MovePicker {
    /// Creates a picker for every move.
    pub fn all(search: &Search, ply: usize, eval: &StaticEval, table_move: Option<Move>) -> Self {
        let (forcing, for_king) = eval.forcing(search.frames[ply].position.to_move());
        Self { last_stage: Stage::Quiet, table_move, ..Self::only(search, ply, eval, forcing, for_king) }
    }

    /// Creates a picker for only the moves to `targets`, and the king's moves to `for_king`.
    pub fn only(search: &Search, ply: usize, eval: &StaticEval, targets: SquareSet, for_king: SquareSet) -> Self {
        let frame = &search.frames[ply];
        Self {
            stage: Stage::Start,
            last_stage: Stage::Forcing,
            context: Context::new(&frame.position, frame.last),
            table_move: None,
            forcing: targets,
            forcing_for_king: for_king - targets,
            eval: *eval,
        }
    }

    /// Returns whether the picker is certain to have no move.
    pub fn is_empty(&self) -> bool {
        self.last_stage == Stage::Forcing && (self.forcing | self.forcing_for_king).is_empty()
    }

    pub fn with_first(self, table_move: Option<Move>) -> Self {
        Self { table_move: table_move.filter(|first| self.forcing.contains(first.to)), ..self }
    }

    #[inline(always)]
    pub fn next(&mut self, search: &mut Search, ply: usize) -> Option<Move> {
        while self.stage <= self.last_stage {
            if self.stage > Stage::Start
                && let Some(next) = search.lists[ply].take_best()
            {
                return Some(next);
            }
            if self.stage == self.last_stage {
                break;
            }
            self.advance(search, ply);
        }
        None
    }

    fn advance(&mut self, search: &mut Search, ply: usize) {
        let Search { rules, frames, lists, history, shared, accumulators, .. } = search;
        let (position, killers, list) = (&frames[ply].position, frames[ply].killers, &mut lists[ply]);
        let (board, king, tunables) = (rules.squares(), position.king(), shared.tunables);
        let StaticEval { capturing, room, raichi, tuichu, .. } = self.eval;
        let is_attacking = position.to_move() == Side::Attackers;
        match self.stage {
            Stage::Start => {
                self.stage = Stage::TableMove;
                list.clear();
                // The table's move may be illegal here, because two positions can share an entry.
                let is_legal = |first: &Move| {
                    position.side(position.to_move()).contains(first.from)
                        && rules.targets(position, first.from).contains(first.to)
                };
                self.table_move = self.table_move.filter(is_legal);
                self.table_move.inspect(|&first| list.push(first, 0));
            }
            Stage::TableMove => {
                self.stage = Stage::Forcing;
                let mut add = |found: Move| {
                    let bonus = i32::from(found.from == king && tuichu.contains(found.to)) * TUICHU
                        + i32::from(capturing.contains(found.to)) * CAPTURE;
                    if Some(found) != self.table_move {
                        list.push(found, bonus + history.score(self.context, found) / 4);
                    }
                };
                if !self.forcing.is_empty() {
                    rules.for_each_move(position, board, self.forcing, &mut add);
                }
                self.forcing_for_king.iter().for_each(|to| add(Move { from: king, to }));
            }
            Stage::Forcing | Stage::Quiet => {
                self.stage = Stage::Quiet;
                let in_the_way = room.only_if(is_attacking && !raichi.is_empty());
                let blocking = if tuichu.is_empty() { STOPS_RAICHI } else { STOPS_TUICHU };
                let policy = shared.evaluator.policy(accumulators, position);
                let targets = board - self.forcing - shared.handicap.overlooked(position.to_move());
                rules.for_each_move(position, board, targets, |found| {
                    if Some(found) == self.table_move || found.from == king && self.forcing_for_king.contains(found.to)
                    {
                        return;
                    }
                    let rank = match killers {
                        [first, _] if first == Some(found) => KILLER,
                        [_, second] if second == Some(found) => KILLER - 1,
                        _ if let Some(policy) = &policy => {
                            let gain = policy.score(found, king) * tunables.policy_weight / Policy::E_FOLD;
                            history.score(self.context, found) + gain.clamp(-MAX_POLICY_BONUS, MAX_POLICY_BONUS)
                        }
                        _ => {
                            let value = |square| shared.evaluator.square_value(position, square);
                            let gain = if found.from == king {
                                tunables.king_gain
                            } else {
                                value(found.to) - value(found.from)
                            };
                            history.score(self.context, found)
                                + (gain * tunables.square_weight).clamp(-MAX_SQUARE_BONUS, MAX_SQUARE_BONUS)
                                + i32::from(in_the_way.contains(found.to)) * blocking
                        }
                    };
                    list.push(found, rank);
                });
            }
        }
    }
}
