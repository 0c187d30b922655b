//! Words that depend on the rules in force.

use tablut_rules::{
    Piece, Rules, Side,
    rule_file::{Encirclement, Goal, Repetition, RuleFile},
};

use super::{Model, widgets::shortened};

impl Model<'_> {
    pub(super) fn rules(&self) -> &Rules {
        self.board.game().rules()
    }

    pub(super) fn rules_name(&self, rules: &Rules) -> String {
        match rules.is_built_in() || rules.name() == super::house_rules::NAME {
            true => self.words.with("set-name", [("name", rules.name().into())]),
            false => shortened(rules.name(), 28),
        }
    }

    /// A message that may ask anything about `rules`.
    pub(super) fn say(&self, id: &str, rules: &Rules, side: Side) -> String {
        let RuleFile { king, endings, .. } = rules.file();
        let count = |piece| rules.start().squares_of(piece).len().into();
        let ring = match endings.encirclement {
            Encirclement::Off => "off",
            Encirclement::King => "king",
            _ => "all",
        };
        let repetition = match endings.repetition {
            Repetition::Draw => "draw",
            Repetition::DefendersLose => "defenders",
            Repetition::MoverLoses => "loses",
            Repetition::MoverWins => "wins",
            _ => "off",
        };
        let arguments = [
            ("side", side.to_string().into()),
            ("size", rules.size().into()),
            ("guards", count(Piece::Defender)),
            ("attackers", count(Piece::Attacker)),
            ("goal", if king.goal == Goal::Corner { "corner" } else { "edge" }.into()),
            ("captors", king.captors_elsewhere.into()),
            ("enthroned", king.captors_on_throne.into()),
            ("beside", king.captors_beside_throne.into()),
            ("ring", ring.into()),
            ("repetition", repetition.into()),
            ("count", endings.repetition_count.into()),
        ];
        self.words.with(id, arguments)
    }
}
