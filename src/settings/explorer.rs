//! What the opening explorer remembers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct ExplorerOptions {
    /// Whether it shows on the analysis board.
    pub shown: bool,
    /// Whether it counts the player's own games.
    pub own_games: bool,
    /// The ids of the collections that it does not count.
    pub left_out: Vec<String>,
}

impl ExplorerOptions {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}
