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
    ("saami", [[79.0, 132.0], [95.0, 141.0]]),
    ("ashton", [[-63.0, 344.0], [-2.0, 302.0]]),
    ("sea-battle", [[170.0, 160.0], [198.0, 144.0]]),
    ("brandubh", [[62.0, 93.0], [72.0, 99.0]]),
    ("fetlar", [[59.0, 271.0], [106.0, 334.0]]),
    ("copenhagen", [[46.0, 266.0], [69.0, 279.0]]),
    ("tawlbwrdd", [[171.0, 235.0], [228.0, 254.0]]),
    ("tablut-w", [[74.0, 160.0], [108.0, 154.0]]),
    ("tablut-2026", [[50.0, 150.0], [104.0, 150.0]]),
    ("market", [[155.0, 185.0], [212.0, 202.0]]),
    ("sea-battle-circle", [[264.0, 358.0], [381.0, 399.0]]),
    ("brandubh-walker", [[70.0, 122.0], [117.0, 133.0]]),
    ("brandubh-2-5w", [[33.0, 104.0], [74.0, 121.0]]),
    ("lewis-cross", [[80.0, 191.0], [143.0, 289.0]]),
    ("simple-tafl", [[46.0, 217.0], [107.0, 262.0]]),
    ("old-hnefatafl", [[111.0, 348.0], [196.0, 391.0]]),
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
