//! What a beginner is told before playing the side that hardly ever wins, and the goal that they get in place of a win.

use tablut_engine::Level;

use super::{balance, options::choose};
use crate::{
    screens::{
        ladder::{LadderGame, LadderResults, Verdict},
        prelude::*,
    },
    settings::{GameOptions, Opponent},
};

/// The first goal in moves, and by how many each later one is higher than what the player has managed.
const FIRST_GOAL: usize = 8;
const STEP: usize = 2;

/// How many moves to hold out for. `None` unless this is the hard side, and none of `results` is a win on it.
pub(crate) fn hold_out_goal<'a>(
    results: impl Iterator<Item = &'a LadderGame>,
    rules: &Rules,
    (side, level): (Side, Level),
) -> Option<usize> {
    let name = balance::is_hard(rules, side).then(|| LadderGame::name_of(rules))?;
    let mut goal = FIRST_GOAL;
    for result in results.filter(|result| result.rules == name && result.side == side) {
        match result.verdict {
            Verdict::Won if result.level.number() >= level.number() => return None,
            _ if result.level == level => goal = goal.max(result.moves + STEP),
            _ => {}
        }
    }
    Some(goal)
}

/// Draws the warning, with its ways to a fairer contest. False if it does not apply.
pub(super) fn show(ui: &mut Ui, gui: &Gui, options: &GameOptions, results: &LadderResults) -> bool {
    let goal = hold_out_goal(results.all(), &options.rules, (options.side, options.level));
    let Some(goal) = goal.filter(|_| options.opponent == Opponent::Computer && !options.is_match) else { return false };
    let (look, words) = (gui.look, gui.words);
    let frame = look.floating_frame().shadow(default()).stroke((1.0, look.accent)).inner_margin(10);
    frame.show(ui, |ui| {
        let text = words.with("hard-side", args![side = options.side.to_string(), goal = goal]);
        ui.label(RichText::new(text).font(look.small()));
        let fair = balance::fair_rules();
        let name = words.rules_name(&fair);
        let offers = [words.get("hard-side-match"), words.with("hard-side-fair", args![rules = name])];
        match button_grid(ui, gui, 2, offers.map(|label| Button::new("", label, ButtonStyle::Label))) {
            Some(0) => choose(gui, |options| options.is_match = true),
            Some(_) => choose(gui, |options| options.rules = fair),
            None => {}
        }
    });
    true
}
