//! What a lesson's move has to achieve. The rules judge it, so every move that does counts.

use serde::Deserialize;
use tablut_rules::{Game, Move, Ply, Rules, SquareSet};

use crate::screens::review::threatens_the_game;
use tablut_coach::refutation;

/// The conditions that a move must meet. All that are given must hold.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StepGoal {
    #[serde(deserialize_with = "super::notation::squares")]
    from: SquareSet,
    #[serde(deserialize_with = "super::notation::squares")]
    to: SquareSet,
    /// It captures at least this many soldiers.
    captures: usize,
    /// The king has at least this many open roads afterwards.
    roads: usize,
    wins: bool,
    /// It does not lose, and the reply can neither win nor make tuichu.
    pub safe: bool,
}

impl StepGoal {
    pub fn is_met(&self, rules: &Rules, ply: &Ply) -> bool {
        let is_among = |squares: SquareSet, square| squares.is_empty() || squares.contains(square);
        let is_won_by = |side| ply.outcome.is_some_and(|outcome| outcome.winner == Some(side));
        let side = ply.piece.side();

        is_among(self.from, ply.played.from)
            && is_among(self.to, ply.played.to)
            && ply.captures.len() >= self.captures
            && rules.king_roads(&ply.position).len() >= self.roads
            && (!self.wins || is_won_by(side))
            && !(self.safe
                && (is_won_by(side.opponent()) || refutation(rules, ply).as_ref().is_some_and(threatens_the_game)))
    }

    /// Every move that meets the goal. Those that give nothing away come first.
    pub fn solutions(&self, game: &Game) -> Vec<Move> {
        let rules = game.rules();
        // Only the game knows of repetition.
        let plies = rules.moves(game.position()).filter_map(|chosen| game.clone().play(chosen).ok());
        let mut plies: Vec<Ply> = plies.filter(|ply| self.is_met(rules, ply)).collect();
        plies.sort_by_key(|ply| refutation(rules, ply).is_some());
        plies.iter().map(|ply| ply.played).collect()
    }
}
