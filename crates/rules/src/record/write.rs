//! Writes a record in OpenTafl's notation.

use super::{DERIVED_TAGS, Declaration, Record, VERSION, VERSION_TAG, escape, is_tag_name, rule_tags};
use crate::Side;

impl Record {
    /// The text of an `.otg` file.
    pub fn to_otg(&self) -> String {
        let mut text = String::new();
        let mut tag = |name: &str, value: &str| text += &format!("[{name}:{}]\n", escape(value));
        tag(VERSION_TAG, VERSION);
        for (name, value) in &self.tags {
            if is_tag_name(name) && !DERIVED_TAGS.contains(&name.as_str()) {
                tag(name, value);
            }
        }
        let (result, termination) = self.result_tags();
        tag("result", result);
        if let Some(termination) = termination {
            tag("termination", &termination);
        }
        tag(rule_tags::EXACT_TAG, &rule_tags::exact(self.game.rules()));
        tag("rules", &rule_tags::opentafl(&self.game));

        text.push('\n');
        for (number, turn) in (1..).zip(self.game.plies().chunks(2)) {
            let moves: Vec<String> = turn.iter().map(ToString::to_string).collect();
            text += &format!("{number}. {}\n", moves.join(" "));
        }
        text
    }

    fn result_tags(&self) -> (&'static str, Option<String>) {
        let (winner, termination) = match (self.game.outcome(), self.declaration) {
            (Some(outcome), _) => (outcome.winner, Some(outcome.reason.to_string())),
            (None, Some(declared)) => {
                let cause = match declared {
                    Declaration::Resigned(_) => Some("resignation"),
                    Declaration::TimedOut(_) => Some("timeout"),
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
