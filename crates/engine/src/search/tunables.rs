//! The search's tunable parameters. `tablut-cli match` takes each as an option, under the name that serde gives it.
//! `docs/figures.md` shows what the reductions gain.

use serde::{Deserialize, Serialize};

/// The parameters of the search. Depths are in plies and margins in points. A depth of 0 turns its technique off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Tunables {
    /// The half-width of the first aspiration window around the last iteration's score.
    pub(crate) aspiration: i32,
    /// The greatest depth for reverse futility pruning, which skips a position that stands far enough above beta.
    #[serde(rename = "standing-depth")]
    pub(crate) futility_depth: i32,
    /// The margin of reverse futility pruning for each ply of depth. Narrower margins search deeper, but play worse.
    #[serde(rename = "standing-per-ply")]
    pub(crate) futility_margin_per_ply: i32,
    /// The greatest depth for late move pruning, which skips the quiet moves after the first `late_moves +
    /// late_moves_per_depth * depth²`.
    pub(crate) pruning_depth: i32,
    pub(crate) late_moves: i32,
    pub(crate) late_moves_per_depth: i32,
    /// The size of late move reductions: `ln(depth) * ln(move number)` times this many hundredths of a ply.
    pub(crate) reduction: i32,
    /// How many of a node's first moves are never reduced.
    pub(crate) full_moves: i32,
    /// The history score that lowers a move's reduction by one ply.
    pub(crate) history_per_ply: i32,
    /// The weight in move ordering of a quiet move's gain in piece-square value, when there is no network.
    #[serde(rename = "post-weight")]
    pub(crate) square_weight: i32,
    /// The gain in piece-square value that is assumed for a quiet move of the king.
    pub(crate) king_gain: i32,
    /// The weight in move ordering of the network's policy: the history score that a move gets for being e times as
    /// likely to be best.
    #[serde(rename = "advice-weight")]
    pub(crate) policy_weight: i32,
    /// The extension, in plies, for the replies to an open road (raichi).
    pub(crate) raichi_extension: i32,
    /// How many plies past the horizon the king still tries moves that open a single road.
    pub(crate) raichi_plies: i32,
    /// How many plies past the horizon a threat to close a fort, or a ring round all defenders, is still answered. With 0
    /// the search does not look for such threats at all.
    pub(crate) enclosure_plies: i32,
    /// Delta pruning: quiescence tries no capture if the static score is this far below alpha.
    pub(crate) capture_margin: i32,
    /// The same margin for king moves that open a single road.
    pub(crate) raichi_margin: i32,
}

impl Default for Tunables {
    fn default() -> Self {
        Self {
            aspiration: 40,
            futility_depth: 8,
            futility_margin_per_ply: 110,
            pruning_depth: 6,
            late_moves: 20,
            late_moves_per_depth: 3,
            reduction: 50,
            full_moves: 6,
            history_per_ply: 12_000,
            square_weight: 12,
            king_gain: 500,
            policy_weight: 6_000,
            raichi_extension: 1,
            raichi_plies: 5,
            enclosure_plies: 2,
            capture_margin: 400,
            raichi_margin: 200,
        }
    }
}

impl Tunables {
    /// Returns the parameters for a search with a network. It evaluates and orders moves better, so more can be pruned.
    pub(crate) fn for_network() -> Self {
        Self {
            futility_margin_per_ply: 70,
            late_moves: 6,
            late_moves_per_depth: 1,
            reduction: 70,
            full_moves: 2,
            raichi_plies: 3,
            ..Self::default()
        }
    }
}
