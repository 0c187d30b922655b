//! Words that depend on the rules in force.

use tablut_rules::{
    Piece, Reason, Rules, Side,
    rule_file::{Encirclement, Goal, Repetition, RuleFile},
};

use super::{Words, args, shortened};

/// House rules that the player has not named are called this, and from the second on `house 2` and so on.
const UNNAMED: &str = "house";

fn number_of_unnamed(name: &str) -> Option<usize> {
    let rest = name.strip_prefix(UNNAMED)?;
    if rest.is_empty() { Some(1) } else { rest.strip_prefix(' ')?.parse().ok() }
}

/// Whether somebody has named these rules, and not the game.
pub(crate) fn has_given_name(rules: &Rules) -> bool {
    !rules.is_built_in() && number_of_unnamed(rules.name()).is_none()
}

/// The first name for unnamed house rules that is not taken.
pub(crate) fn free_rules_name(is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(UNNAMED.to_owned()).chain((2..).map(|number| format!("{UNNAMED} {number}")));
    names.find(|name| !is_taken(name)).expect("there are more numbers than house rules")
}

impl Words {
    pub fn rules_name(&self, rules: &Rules) -> String {
        let built_in = |name: &str| self.with("set-name", args![name = name]);
        match number_of_unnamed(rules.name()) {
            None if rules.is_built_in() => built_in(rules.name()),
            None => shortened(rules.name(), 28),
            Some(1) => built_in(UNNAMED),
            Some(number) => format!("{} {number}", built_in(UNNAMED)),
        }
    }

    /// A message that can select on any option of `rules`, and on `$side`.
    pub fn about_rules(&self, id: &str, rules: &Rules, side: Side) -> String {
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
            ("forts", u8::from(rules.file().has_edge_forts()).into()),
            ("repetition", repetition.into()),
            ("count", endings.repetition_count.into()),
            ("order", if id == "ruling-order" { self.order_of_endings(rules) } else { String::new() }.into()),
        ];
        self.with(id, arguments)
    }

    /// The endings that can end a game under `rules`, in the order in which they are checked.
    fn order_of_endings(&self, rules: &Rules) -> String {
        let endings = &rules.file().endings;
        let name = |reason: &Reason| match reason {
            Reason::Escape => Some("ruling-order-escape"),
            Reason::Capture => Some("ruling-order-capture"),
            Reason::EdgeFort => Some("ruling-order-fort"),
            Reason::Encirclement => (endings.encirclement != Encirclement::Off).then_some("ruling-order-ring"),
            Reason::NoMoves => Some("ruling-order-no-moves"),
            _ => rules.repetition_limit().map(|_| "ruling-order-repetition"),
        };
        endings.order.iter().filter_map(name).map(|id| self.get(id)).collect::<Vec<_>>().join(", ")
    }
}
