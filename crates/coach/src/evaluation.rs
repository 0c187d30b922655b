//! How a position stands: each side's chances, any forced win, and the best play.

use std::{array, iter};

use tablut_engine::{Chances, Line, Lines};
use tablut_puzzles::winning_move;
use tablut_rules::{Game, Move, Side};

use crate::{
    played_line::PlayedLine,
    proof::{loses_within, proved_moves},
};

/// The most plies of best play that an evaluation keeps.
const LONGEST_LINE: usize = 24;
/// The score that stands for a forced win. It is twice the highest score of the engine's static evaluation.
const WINNING_SCORE: i32 = 20_000;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    to_move: Side,
    /// The defenders' share of the point.
    chances: f32,
    /// The engine's score for the defenders. It goes on changing where the chances no longer do.
    score: i32,
    /// Who can force a win, and in how many plies.
    forced: Option<(Side, u32)>,
    line: [Option<Move>; LONGEST_LINE],
}

impl Evaluation {
    /// Returns the evaluation that one of the engine's lines gives to the game's last position.
    pub fn along(game: &Game, line: Line, chances: &Chances) -> Self {
        let mover = game.position().to_move();
        let evaluation = match line.win_in() {
            Some(plies) => Self::won(mover, if plies > 0 { mover } else { mover.opponent() }, plies.unsigned_abs()),
            None => Self::undecided(mover, line.score(), chances),
        };
        evaluation.with_line(PlayedLine::new(game, line.moves()).moves())
    }

    /// Returns the evaluation of the best line, corrected by the prover. The engine prunes, so now and then it overlooks
    /// a short win, or the defence against one. The prover never does.
    pub fn of(game: &Game, lines: Lines, chances: &Chances) -> Self {
        let (found, mover) = (Self::along(game, lines.best(), chances), game.position().to_move());
        let most = proved_moves(game);
        if let Some((best, moves)) = winning_move(game, most) {
            let proved = Self::won(mover, mover, 2 * u32::from(moves) - 1).with_line(iter::once(best));
            return if found.forced == proved.forced && found.best().is_some() { found } else { proved };
        }
        let is_refuted = |&(winner, moves): &(Side, u32)| {
            moves <= most.into()
                && (winner == mover || found.best().is_some_and(|best| !loses_within(game, best, moves as u8)))
        };
        found.forced_win().filter(is_refuted).map_or(found, |(winner, _)| {
            // The prover has refuted the forced win, so the position gets the highest score of an undecided one.
            let score = if winner == mover { WINNING_SCORE / 2 } else { -WINNING_SCORE / 2 };
            Self::undecided(mover, score, chances).with_line(found.line())
        })
    }

    /// Returns the evaluation of a game that the rules have ended, or `None` if it goes on.
    pub fn at_end_of(game: &Game) -> Option<Self> {
        let to_move = game.position().to_move();
        let draw = Self { to_move, chances: 0.5, score: 0, forced: None, line: [None; LONGEST_LINE] };
        Some(game.outcome()?.winner.map_or(draw, |winner| Self::won(to_move, winner, 0)))
    }

    fn won(to_move: Side, winner: Side, plies: u32) -> Self {
        let (chances, score) = if winner == Side::Defenders { (1.0, WINNING_SCORE) } else { (0.0, -WINNING_SCORE) };
        Self { to_move, chances, score, forced: Some((winner, plies)), line: [None; LONGEST_LINE] }
    }

    fn undecided(mover: Side, score: i32, chances: &Chances) -> Self {
        Self {
            to_move: mover,
            chances: chances.of_defenders(mover, score),
            score: if mover == Side::Defenders { score } else { -score },
            forced: None,
            line: [None; LONGEST_LINE],
        }
    }

    fn with_line(self, mut moves: impl Iterator<Item = Move>) -> Self {
        Self { line: array::from_fn(|_| moves.next()), ..self }
    }

    /// Returns the defenders' share of the point. It is exactly 0 or 1 if, and only if, there is a forced win.
    pub fn chances(self) -> f32 {
        self.chances
    }

    /// Returns the side that can force a win, and how many moves of its own that takes.
    pub fn forced_win(self) -> Option<(Side, u32)> {
        self.forced.map(|(winner, plies)| (winner, (plies + u32::from(winner == self.to_move)) / 2))
    }

    /// Lists the best play from here. The moves are legal, and there may be none.
    pub fn line(self) -> impl Iterator<Item = Move> {
        self.line.into_iter().flatten()
    }

    pub(crate) fn best(self) -> Option<Move> {
        self.line[0]
    }

    pub(crate) fn share_of(self, side: Side) -> f32 {
        if side == Side::Defenders { self.chances } else { 1.0 - self.chances }
    }

    pub(crate) fn score_for(self, side: Side) -> i32 {
        if side == Side::Defenders { self.score } else { -self.score }
    }

    /// Returns in how many of its own moves that side can force a win.
    pub(crate) fn win_for(self, side: Side) -> Option<u32> {
        self.forced_win().filter(|&(winner, _)| winner == side).map(|(_, moves)| moves)
    }

    /// Returns the same evaluation a ply earlier, where this move leads to it.
    pub(crate) fn before(self, chosen: Move) -> Self {
        let forced = self.forced.map(|(winner, plies)| (winner, plies + 1));
        Self { to_move: self.to_move.opponent(), forced, ..self }.with_line(iter::once(chosen).chain(self.line()))
    }

    /// Returns the same evaluation a ply later, after the best move.
    pub(crate) fn after_best(self) -> Self {
        let forced = self.forced.map(|(winner, plies)| (winner, plies.saturating_sub(1)));
        Self { to_move: self.to_move.opponent(), forced, ..self }.with_line(self.line().skip(1))
    }

    /// Returns whether a side would rather have this than `other`. A quicker win and a slower loss count for more, and
    /// between equal chances the score decides.
    pub(crate) fn is_better_for(self, side: Side, other: Self) -> bool {
        let speed = |(winner, plies): (Side, u32)| if winner == side { -i64::from(plies) } else { plies.into() };
        let worth = |one: Self| (one.share_of(side), one.forced.map(speed), one.score_for(side));
        worth(self) > worth(other)
    }
}
