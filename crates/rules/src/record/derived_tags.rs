//! The values of the tags that follow from the game: its result, how it ended, and its rules. The writers write them,
//! and the reader compares a record's own tags with them.

use super::{Declaration, Record, opentafl_rules::RulesString};
use crate::{Setup, Side};

impl Record {
    /// Returns whether an OpenTafl rules string gives exactly this game's rules and start.
    pub(super) fn is_described_by(&self, text: &str) -> bool {
        let (text, rules, start) = (RulesString(text), self.game.rules(), *self.game.start());
        text.start().and_then(|start| start.parse().ok()) == Some(Setup::from(start))
            && text.first_mover().unwrap_or(rules.start().to_move()) == start.to_move()
            && text.rules().as_ref() == Ok(rules)
    }

    /// Returns the values to write for `result` and `termination`. Another program's text for `termination` is kept as
    /// long as the result is the one that it was read with.
    pub(super) fn written_ending(&self) -> (&'static str, Option<String>) {
        let (result, termination) = self.result_tags();
        let foreign = self.foreign_ending.as_ref().filter(|(then, _)| *then == result);
        (result, foreign.map(|(_, text)| text.clone()).or(termination))
    }

    /// Returns the values of `result` and `termination` in our own words.
    pub(super) fn result_tags(&self) -> (&'static str, Option<String>) {
        let (winner, termination) = match (self.game.outcome(), self.declaration) {
            (Some(outcome), _) => (outcome.winner, Some(outcome.reason.to_string())),
            (None, Some(declared)) => {
                let cause = match declared {
                    Declaration::Resigned(_) => Some("resignation"),
                    Declaration::TimedOut(_) => Some("timeout"),
                    Declaration::Forfeited(_) => Some("forfeit"),
                    Declaration::AgreedDraw => Some("agreement"),
                    Declaration::Awarded(_) => None,
                };
                (declared.winner(), cause.map(str::to_owned))
            }
            (None, None) => return ("?", None),
        };
        let result = match winner {
            Some(Side::Attackers) => "1",
            Some(Side::Defenders) => "-1",
            None => "0",
        };
        (result, termination)
    }
}
