//! Who has won a game, and how it ended.

use serde::{Deserialize, Serialize};
use tablut_rules::{Declaration, Reason, Record, Side};

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// The attackers have won.
    Attackers,
    /// The defenders have won.
    Defenders,
    /// Nobody has won.
    Draw,
    /// The game goes on, or its record gives no result.
    Unfinished,
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EndingKind {
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed to a draw.
    Agreement,
    /// A referee refused the loser's move.
    Forfeit,
    /// The record names the winner, and no cause.
    Unstated,
    /// The rules ended it.
    #[serde(untagged)]
    ByRule(Reason),
}

impl GameResult {
    /// Returns the result of a record's game.
    pub fn of(record: &Record) -> Self {
        match record.game.outcome().map(|outcome| outcome.winner).or(record.declaration.map(Declaration::winner)) {
            Some(Some(Side::Attackers)) => Self::Attackers,
            Some(Some(Side::Defenders)) => Self::Defenders,
            Some(None) => Self::Draw,
            None => Self::Unfinished,
        }
    }
}

impl EndingKind {
    /// Returns how a record's game has ended, or `None` if it has not.
    pub fn of(record: &Record) -> Option<Self> {
        let declared = record.declaration.map(|declaration| match declaration {
            Declaration::Resigned(_) => Self::Resignation,
            Declaration::TimedOut(_) => Self::Timeout,
            Declaration::AgreedDraw => Self::Agreement,
            Declaration::Forfeited(_) => Self::Forfeit,
            _ => Self::Unstated,
        });
        record.game.outcome().map(|outcome| Self::ByRule(outcome.reason)).or(declared)
    }

    /// Returns the declaration that ends a game in this way with that result. The rules need none.
    pub(crate) fn declaration(self, result: GameResult) -> Option<Declaration> {
        let loser = if result == GameResult::Attackers { Side::Defenders } else { Side::Attackers };
        match self {
            Self::Resignation => Some(Declaration::Resigned(loser)),
            Self::Timeout => Some(Declaration::TimedOut(loser)),
            Self::Agreement => Some(Declaration::AgreedDraw),
            Self::Forfeit => Some(Declaration::Forfeited(loser)),
            Self::Unstated => Some(Declaration::Awarded(loser.opponent())),
            Self::ByRule(_) => None,
        }
    }
}
