//! Words that depend on the rules in force.

use tablut_rules::{
    Piece, Reason, Rules, Side,
    rule_file::{Encirclement, Goal, Repetition, RuleFile},
};

use super::{Model, widgets::shortened};

/// House rules that the player has not named are called this, and from the second on `house 2` and so on.
const UNNAMED: &str = "house";

fn number_of_unnamed(name: &str) -> Option<usize> {
    let rest = name.strip_prefix(UNNAMED)?;
    if rest.is_empty() { Some(1) } else { rest.strip_prefix(' ')?.parse().ok() }
}

/// Whether somebody has named these rules, and not the game.
pub(super) fn has_given_name(rules: &Rules) -> bool {
    !rules.is_built_in() && number_of_unnamed(rules.name()).is_none()
}

impl Model<'_> {
    /// The first name for unnamed house rules that no others have.
    pub(super) fn free_rules_name(&self) -> String {
        let mut names = std::iter::once(UNNAMED.to_owned()).chain((2..).map(|number| format!("{UNNAMED} {number}")));
        let is_free = |name: &String| self.house_rules.all().all(|rules| rules.name() != name);
        names.find(is_free).expect("there are more numbers than house rules")
    }

    pub(super) fn rules(&self) -> &Rules {
        self.board.game().rules()
    }

    pub(super) fn rules_name(&self, rules: &Rules) -> String {
        let built_in = |name: &str| self.words.with("set-name", [("name", name.into())]);
        match number_of_unnamed(rules.name()) {
            None if rules.is_built_in() => built_in(rules.name()),
            None => shortened(rules.name(), 28),
            Some(1) => built_in(UNNAMED),
            Some(number) => format!("{} {number}", built_in(UNNAMED)),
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
            ("order", if id == "ruling-order" { self.order_of_endings(rules) } else { String::new() }.into()),
        ];
        self.words.with(id, arguments)
    }

    /// Those that can end a game under `rules`, in the order in which they are checked.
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
        endings.order.iter().filter_map(name).map(|id| self.words.get(id)).collect::<Vec<_>>().join(", ")
    }
}
