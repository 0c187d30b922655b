//! The buttons under a task's card.

use super::{Attempt, systems::TutorAction};
use crate::screens::prelude::*;

pub(crate) fn hint_button<A: Attempt>(gui: &Gui, attempt: &A) -> Button {
    gui.labelled(icon::LIGHTBULB, "hint")
        .sends(TutorAction::Hint)
        .enabled(attempt.awaits_move() && attempt.hints < A::HINTS)
}

pub(crate) fn again_button(gui: &Gui) -> Button {
    gui.button(icon::ARROW_COUNTER_CLOCKWISE, "again", ButtonStyle::Icon).sends(TutorAction::Restart)
}

/// The row of buttons under the card. The keyboard's focus goes to the last if that is `Primary`, so that Enter goes on.
pub(crate) fn task_buttons(ui: &Ui, gui: &Gui, rect: Rect, buttons: Vec<Button>) {
    let primary = buttons.last().filter(|button| button.style == ButtonStyle::Primary).map(|button| button.id(ui));
    button_row(ui, gui, rect, buttons);
    // Only after they are drawn, or the Enter that has just finished the task would press it.
    if let Some(id) = primary.filter(|_| !gui.has_dialog()) {
        gui.suggest_focus(ui, id);
    }
}
