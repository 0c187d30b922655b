//! The review of a game: how it stood after each move, and the moves that gave something away.

use std::{iter, mem, sync::Arc};

use tablut_engine::{Chances, Lines, Request, Task};
use tablut_rules::{Game, Move, Side};

use crate::{
    Evaluation, Mistake, Severity,
    proof::{defence, loses_within, proved_moves},
};

/// The search of each position. More nodes would be more exact, but 60 plies must take under 10 s on two slow cores.
pub(crate) const USUAL_SEARCH: Task = Task::Examine { lines: 1, nodes: 60_000 };
/// The search of the last position, if the rules have not ended the game. No later position can correct it, and a
/// player who resigns has often seen a long way ahead.
const LAST_SEARCH: Task = Task::Examine { lines: 1, nodes: 480_000 };
const SEARCH_FOR_DEFENCE: Task = Task::Examine { lines: Lines::MOST as u8, nodes: 240_000 };
/// Each time that a side has lost this many more soldiers for nothing, the move is a blunder.
const SOLDIERS_TO_A_BLUNDER: u32 = 3;

/// How far the judging of one position has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    FirstSearch,
    /// This move looks better than the one played. It is searched as deeply as that was, to make sure.
    CheckBetterMove(Move),
    /// The position did not look lost, but the move played loses by force, and so does this one. A wider search looks
    /// for a move that does not.
    FindDefence(Move),
    /// All of the engine's moves lose soon, but the prover has found that this one does not. It is searched for its
    /// score.
    CheckDefence(Move),
}

/// One search that a review needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    plies: usize,
    stage: Stage,
}

/// A review, finished or not. It is worked out from the last position to the first, so that what a later one shows
/// counts for the earlier ones. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Review {
    game: Arc<Game>,
    chances: Chances,
    /// The evaluation after each number of plies.
    evaluations: Arc<Vec<Option<Evaluation>>>,
    /// What is wrong with the move that led to each of those positions.
    mistakes: Arc<Vec<Option<Mistake>>>,
    /// How many positions are still to be judged.
    left: usize,
    stage: Stage,
}

impl Review {
    /// Begins the review of a game.
    pub fn new(game: Game) -> Self {
        let left = game.plies().len() + 1;
        let mut review = Self {
            chances: Chances::under(game.rules()),
            game: Arc::new(game),
            evaluations: Arc::new(vec![None; left]),
            mistakes: Arc::new(vec![None; left]),
            left,
            stage: Stage::FirstSearch,
        };
        if let Some(end) = Evaluation::at_end_of(&review.game) {
            review.finish_position(end);
        }
        review
    }

    /// Returns the game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns whether one is a copy of the other, however far each has come since.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.game, &other.game)
    }

    /// Returns how many positions are still to be judged.
    pub fn positions_left(&self) -> usize {
        self.left
    }

    /// Returns how far it has come, from 0 to 1, or `None` when it is finished.
    pub fn progress(&self) -> Option<f32> {
        (self.left > 0).then(|| 1.0 - self.left as f32 / self.evaluations.len() as f32)
    }

    /// Returns how the game stood after that many plies, once that position has been judged.
    pub fn evaluation(&self, plies: usize) -> Option<Evaluation> {
        *self.evaluations.get(plies)?
    }

    /// Returns what is wrong with the move that led to the position after that many plies.
    pub fn mistake(&self, plies: usize) -> Option<&Mistake> {
        self.mistakes.get(plies)?.as_ref()
    }

    /// Lists each mistake, with the number of plies up to and including it, and the side that made it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Side, &Mistake)> + Clone {
        (1..).zip(self.game.plies()).filter_map(|(plies, ply)| Some((plies, ply.piece.side(), self.mistake(plies)?)))
    }

    /// Lists the search whose result it needs next, and then those that it is sure to need later.
    pub fn searches(&self) -> impl Iterator<Item = Search> + use<> {
        let stages = iter::once(self.stage).chain(iter::repeat(Stage::FirstSearch));
        (0..self.left).rev().zip(stages).map(|(plies, stage)| Search { plies, stage })
    }

    /// Returns what to ask the engine for one of the [`searches`](Self::searches).
    pub fn request(&self, search: Search) -> Request {
        let task = match search.stage {
            Stage::FindDefence(_) => SEARCH_FOR_DEFENCE,
            _ if search.plies == self.game.plies().len() => LAST_SEARCH,
            _ => USUAL_SEARCH,
        };
        Request::new(self.game_of(search), task, 0)
    }

    /// Takes the result of the first of the [`searches`](Self::searches).
    pub fn take_result(&mut self, lines: Lines) {
        let Some(search) = self.searches().next() else { return };
        let (game, stage) = (self.game_of(search), mem::replace(&mut self.stage, Stage::FirstSearch));
        let found = Evaluation::of(&game, lines, &self.chances);
        let Some(played) = self.played_from(search.plies) else { return self.finish_position(found) };
        let mover = self.game.position_after(search.plies).to_move();
        let is_lost = |evaluation: Evaluation| evaluation.win_for(mover.opponent()).is_some();
        match stage {
            Stage::FirstSearch => {
                let is_doubtful =
                    is_lost(played) || Severity::of(found.share_of(mover) - played.share_of(mover)).is_some();
                // A forced win needs no second look, and a move that ends the game cannot have one.
                match found.best().filter(|_| is_doubtful && found.forced_win().is_none()) {
                    Some(best) if Some(best) == played.best() && is_lost(played) => {
                        self.stage = Stage::FindDefence(best)
                    }
                    Some(best) if Some(best) != played.best() && goes_on(&game, best) => {
                        self.stage = Stage::CheckBetterMove(best)
                    }
                    _ => self.finish_position(found),
                }
            }
            Stage::CheckBetterMove(better) if is_lost(played) && is_lost(found) => {
                self.stage = Stage::FindDefence(better)
            }
            Stage::CheckBetterMove(better) | Stage::CheckDefence(better) => self.finish_position(found.before(better)),
            Stage::FindDefence(_) if found.forced_win().is_some() => self.finish_position(found),
            Stage::FindDefence(hopeless) => self.choose_defence(&game, lines, hopeless, played),
        }
    }

    /// Picks a move that avoids the forced loss, from the engine's lines or else by the prover. If there is none, the
    /// position counts as lost.
    fn choose_defence(&mut self, game: &Game, lines: Lines, hopeless: Move, played: Evaluation) {
        let most = proved_moves(game);
        let is_new = |chosen| chosen != hopeless && Some(chosen) != played.best();
        if let Some(line) = lines.iter().find(|line| is_new(line.first()) && !loses_within(game, line.first(), most)) {
            return self.finish_position(Evaluation::along(game, line, &self.chances));
        }
        // Only a move that holds out longer than the one played is of interest.
        let moves = played.forced_win().map_or(most, |(_, moves)| moves.min(most.into()) as u8);
        match defence(game, moves).filter(|&chosen| is_new(chosen) && goes_on(game, chosen)) {
            Some(chosen) => self.stage = Stage::CheckDefence(chosen),
            None => self.finish_position(played),
        }
    }

    fn game_of(&self, Search { plies, stage }: Search) -> Game {
        let mut game = self.game_after(plies);
        if let Stage::CheckBetterMove(chosen) | Stage::CheckDefence(chosen) = stage {
            // These stages begin only once their move has been found legal.
            _ = game.play(chosen);
        }
        game
    }

    pub(crate) fn game_after(&self, plies: usize) -> Game {
        let mut game = Game::clone(&self.game);
        while game.plies().len() > plies {
            game.undo();
        }
        game
    }

    /// Returns the evaluation of a position if its best move were the one that was played.
    fn played_from(&self, plies: usize) -> Option<Evaluation> {
        Some(self.evaluation(plies + 1)?.before(self.game.plies().get(plies)?.played))
    }

    fn finish_position(&mut self, found: Evaluation) {
        self.left -= 1;
        let (plies, mover) = (self.left, self.game.position_after(self.left).to_move());
        let evaluation = match self.played_from(plies) {
            None => found,
            Some(played) if !found.is_better_for(mover, played) => played,
            Some(played) if found.best() != played.best() => found,
            // The same move has two evaluations. The later search saw further, unless it overlooked a forced win.
            Some(_) if self.is_confirmed_later(plies, found) => {
                self.set_evaluation(plies + 1, found.after_best());
                found
            }
            Some(played) => played,
        };
        self.set_evaluation(plies, evaluation);
        if self.left == 0 {
            self.count_lost_soldiers();
        }
    }

    /// Returns whether `found` is a forced win for the mover, which the position two plies later agrees with.
    fn is_confirmed_later(&self, plies: usize, found: Evaluation) -> bool {
        let mover = self.game.position_after(plies).to_move();
        found.win_for(mover).is_some_and(|moves| match self.evaluation(plies + 2) {
            Some(later) => later.win_for(mover).is_some_and(|left| left < moves),
            None => self.game.outcome().is_none() && moves > 1,
        })
    }

    /// Records how a position stands, and judges the move that was played from it.
    fn set_evaluation(&mut self, plies: usize, evaluation: Evaluation) {
        Arc::make_mut(&mut self.evaluations)[plies] = Some(evaluation);
        if let Some(played) = self.played_from(plies) {
            Arc::make_mut(&mut self.mistakes)[plies + 1] = Mistake::of(&self.game_after(plies), evaluation, played);
        }
    }

    /// Marks as a blunder each move with which a side's needless losses add up to several soldiers.
    fn count_lost_soldiers(&mut self) {
        let mut lost = [0; 2];
        for (mistake, ply) in Arc::make_mut(&mut self.mistakes)[1..].iter_mut().zip(self.game.plies()) {
            let (Some(mistake), lost) = (mistake, &mut lost[ply.piece.side() as usize]) else { continue };
            *lost += mistake.soldiers_lost;
            if *lost >= SOLDIERS_TO_A_BLUNDER {
                (mistake.severity, *lost) = (Severity::Blunder, 0);
            }
        }
    }
}

/// Returns whether a move is legal and does not end the game.
fn goes_on(game: &Game, chosen: Move) -> bool {
    game.clone().play(chosen).is_ok_and(|ply| ply.outcome.is_none())
}
