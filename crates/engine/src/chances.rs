//! Converts the engine's scores to winning chances between ordinary players.

use tablut_rules::{Rules, Side};

use crate::score;

/// A logistic curve that maps the defenders' score to their expected share of the point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The score at which both sides do equally well.
    pub even: f32,
    /// The gain in score that multiplies the defenders' odds by e.
    pub spread: f32,
}

/// The `even` and `spread` of each rule set's two curves: with the attackers to move, and with the defenders to move.
/// `tablut-cli chances` fits them to games between mixed levels.
const FITTED: [(&str, [[f32; 2]; 2]); 17] = [
    ("classic", [[1452.0, 200.0], [1439.0, 265.0]]),
    ("saami", [[102.0, 121.0], [109.0, 109.0]]),
    ("ashton", [[-63.0, 344.0], [-2.0, 302.0]]),
    ("sea-battle", [[261.0, 289.0], [256.0, 235.0]]),
    ("brandubh", [[53.0, 69.0], [68.0, 75.0]]),
    ("fetlar", [[0.0, 362.0], [56.0, 362.0]]),
    ("copenhagen", [[66.0, 303.0], [90.0, 353.0]]),
    ("tawlbwrdd", [[126.0, 103.0], [230.0, 143.0]]),
    ("tablut-w", [[0.0, 129.0], [23.0, 118.0]]),
    ("tablut-2026", [[-19.0, 124.0], [14.0, 122.0]]),
    ("market", [[72.0, 148.0], [114.0, 166.0]]),
    // The fit with the defenders to move is nearly flat, so the attackers' curve stands for both.
    ("sea-battle-circle", [[259.0, 382.0], [259.0, 382.0]]),
    ("brandubh-walker", [[37.0, 92.0], [84.0, 114.0]]),
    ("brandubh-2-5w", [[-8.0, 87.0], [31.0, 103.0]]),
    ("lewis-cross", [[80.0, 191.0], [143.0, 289.0]]),
    ("simple-tafl", [[46.0, 217.0], [107.0, 262.0]]),
    ("old-hnefatafl", [[77.0, 491.0], [201.0, 658.0]]),
];
/// The curve for custom rules, whose start position the engine scores as even.
const UNFITTED: [f32; 2] = [0.0, 300.0];

/// Turns the engine's scores under one rule set into winning chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances([Curve; 2]);

impl Curve {
    fn at(self, for_defenders: f32) -> f32 {
        1.0 / (1.0 + ((self.even - for_defenders) / self.spread).exp())
    }

    /// Fits a curve by Newton's method. Each sample is a score for the defenders, and the share of the point that they
    /// went on to take.
    pub fn fit(samples: &[(i32, f32)]) -> Self {
        let (mut offset, mut slope) = (0.0, 0.0);
        for _ in 0..20 {
            // The ones on the diagonal regularise the fit, which keeps it finite if one side has won every game.
            let (mut gradient, mut curvature) = ([-offset, -slope], [1.0, 0.0, 1.0]);
            for &(score, points) in samples {
                let x = f64::from(score) / 100.0;
                let expected = 1.0 / (1.0 + f64::exp(-offset - slope * x));
                let (miss, weight) = (f64::from(points) - expected, expected * (1.0 - expected));
                gradient = [gradient[0] + miss, gradient[1] + miss * x];
                curvature = [curvature[0] + weight, curvature[1] + weight * x, curvature[2] + weight * x * x];
            }
            let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
            offset += (gradient[0] * curvature[2] - gradient[1] * curvature[1]) / determinant;
            slope += (gradient[1] * curvature[0] - gradient[0] * curvature[1]) / determinant;
        }
        let spread = 100.0 / f64::max(slope, 0.01);
        Self { even: (-offset * spread) as f32, spread: spread as f32 }
    }
}

impl Chances {
    /// Returns the conversion for these rules. Custom rules get a generic one.
    pub fn under(rules: &Rules) -> Self {
        let fitted = rules.built_in_twin().and_then(|twin| FITTED.into_iter().find(|(name, _)| *name == twin.name()));
        Self(fitted.map_or([UNFITTED; 2], |(_, curves)| curves).map(|[even, spread]| Curve { even, spread }))
    }

    /// Returns the share of the point that the defenders can expect, given the score for the side to move. Only a
    /// forced end gives exactly 0 or 1.
    pub fn of_defenders(&self, to_move: Side, score: i32) -> f32 {
        let for_defenders = if to_move == Side::Defenders { score } else { score.saturating_neg() };
        match score::is_decided(for_defenders) {
            true => f32::from(for_defenders > 0),
            false => self.0[to_move as usize].at(for_defenders as f32).clamp(0.01, 0.99),
        }
    }
}
