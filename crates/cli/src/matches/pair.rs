//! Two games from one opening, with the sides swapped.

use std::cmp::Ordering;

use anyhow::Result;
use tablut_rules::{Game, Side};

use super::{game::MatchGame, player::MatchLimits, player_spec::PlayerSpec};

/// Two games from one opening, indexed by the [`Side`] of the first player.
pub struct Pair(pub [MatchGame; 2]);

impl Pair {
    pub fn play(specs: [&PlayerSpec; 2], opening: &Game, match_limits: &MatchLimits, seed: u64) -> Result<Self> {
        let play = |first_player_side| MatchGame::play(specs, first_player_side, opening, match_limits, seed);
        Ok(Self([play(Side::Attackers)?, play(Side::Defenders)?]))
    }

    /// Returns the pair's result for the first player: more points win it, and at one win each the faster win does. It
    /// is `None` if either game had a fault.
    pub fn result(&self) -> Option<Ordering> {
        let plies = self.0.each_ref().map(|played| played.game.plies().len());
        Some(match [self.0[0].result()?, self.0[1].result()?] {
            [Ordering::Greater, Ordering::Less] => plies[1].cmp(&plies[0]),
            [Ordering::Less, Ordering::Greater] => plies[0].cmp(&plies[1]),
            [one, other] => (one as i8 + other as i8).cmp(&0),
        })
    }
}
