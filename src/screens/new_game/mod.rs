//! The new-game dialog, and those that it leads to: the rule sets, house rules and the clocks.

mod balance;
mod dialog;
mod hard_side;
mod house_rules;
mod opponents;
mod options;
mod rule_sets;
mod time_controls;

use crate::screens::prelude::*;

pub(crate) use balance::in_words as describe_balance;
pub(crate) use dialog::{rules_and_clock_tiles, show_own_name};
pub(crate) use hard_side::hold_out_goal;
pub(crate) use opponents::show_opponents;
pub(crate) use rule_sets::{ask_for_rules, reload_house_rules};
pub(crate) use time_controls::{describe as describe_clock, show_clock_dialog, show_time_controls};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::NewGame, dialog::show).add_dialog(Dialog::TimeControls, time_controls::show);
    app.add_dialog(Dialog::RuleSets, rule_sets::show).add_dialog(Dialog::HouseRules, house_rules::show);
    app.add_systems(OnEnter(Dialog::RuleSets), reload_house_rules);
    app.add_message::<house_rules::HouseRulesEdit>();
    app.add_systems(Update, house_rules::save_edits.in_set(FrameSet::HouseRules));
}
