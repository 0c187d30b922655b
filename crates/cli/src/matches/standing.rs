//! The score of a match, with Elo and its error bars.

use std::{cmp::Ordering, fmt};

use serde::Serialize;
use tablut_rules::Side;

use super::pair::Pair;

/// For the first contestant.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Count {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Count {
    fn add(&mut self, result: Ordering) {
        *match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        } += 1;
    }

    fn total(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses).max(1.0)
    }

    fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.total()
    }

    /// Wilson's 95% interval for the share, which stays sensible after a clean sweep.
    fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (share, total) = (self.share(), self.total());
        let variance = share * (1.0 - share) - f64::from(self.draws) / total / 4.0;
        let spread = Z * (variance.max(0.0) / total + Z * Z / (4.0 * total * total)).sqrt();
        [-spread, spread].map(|side| (share + Z * Z / (2.0 * total) + side) / (1.0 + Z * Z / total))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{} ({:.1}%)", self.wins, self.draws, self.losses, 100.0 * self.share())
    }
}

/// Infinite where every pair went one way.
fn elo(share: f64) -> f64 {
    let share = (share * 1e9).round() / 1e9;
    (400.0 * (share / (1.0 - share)).log10()).round() + 0.0
}

#[derive(Default)]
pub struct Standing {
    pub pairs: Count,
    /// By the first contestant's side.
    games: [Count; 2],
    plies: [usize; 2],
}

impl Standing {
    pub fn add(&mut self, pair: &Pair) {
        self.pairs.add(pair.result());
        for side in Side::BOTH {
            self.games[side as usize].add(pair.result_as(side));
            self.plies[side as usize] += pair.0[side as usize].plies().len();
        }
    }

    /// An infinite Elo is null.
    pub fn to_json(&self) -> serde_json::Value {
        let [low, high] = self.pairs.interval().map(elo);
        serde_json::json!({
            "pairs": self.pairs, "score": self.pairs.share(), "elo": elo(self.pairs.share()), "elo_low": low,
            "elo_high": high, "as_attackers": self.games[0], "as_defenders": self.games[1],
        })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.pairs.interval().map(elo);
        writeln!(f, "Pairs:         {}", self.pairs)?;
        writeln!(f, "Elo:           {:+} (95%: {low:+} to {high:+})", elo(self.pairs.share()))?;
        Side::BOTH.into_iter().try_for_each(|side| {
            let (games, plies) = (self.games[side as usize], self.plies[side as usize] as f64);
            writeln!(f, "As {side}:  {games}, {:.0} plies a game", plies / games.total())
        })
    }
}
