//! Which rule sets count as one in a search.

use tablut_rules::{Reason, Rules, rule_file::Repetition};

/// Returns whether two rule sets differ at most in their names, in what a repetition does, and in the order in which
/// the endings are checked. Sites and programs differ in those, and still play the same game.
pub fn are_same_game(one: &Rules, other: &Rules) -> bool {
    let essence = |rules: &Rules| {
        let mut file = rules.file().clone();
        file.name.clear();
        file.endings.order.retain(|&reason| reason == Reason::EdgeFort);
        (file.endings.repetition, file.endings.repetition_count) = (Repetition::Off, 0);
        file.endings.records_may_play_on = false;
        file
    };
    one == other || essence(one) == essence(other)
}
