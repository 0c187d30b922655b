//! The head of a screen's panel, and the buttons that several panels have.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Button, ButtonStyle, CONTROL, GAP, Gui, button_row, fitted, icon, put_heading};
use crate::{
    game::HistoryStep,
    navigation::{Dialog, Navigate},
    settings::Settings,
};

/// Draws the way back, the screen's name and some icons.
pub(crate) fn header(ui: &Ui, gui: &Gui, rect: Rect, title: &str, icons: Vec<Button>) {
    let (left, right) = rect.split_left_right_at_x(rect.right() + GAP - (CONTROL + GAP) * icons.len() as f32);
    back_button(gui).show(ui, gui, left.with_max_x(left.left() + CONTROL));
    let title = fitted(ui, title, gui.look.heading(1.5), gui.look.accent, left.width() - CONTROL - 16.0);
    put_heading(ui, left.left_center() + vec2(CONTROL + 12.0, 0.0), Align2::LEFT_CENTER, title);
    button_row(ui, gui, right, icons);
}

pub(crate) fn back_button(gui: &Gui) -> Button {
    let id = if gui.panels.stack.depth() == 1 { "room-leave" } else { "room-back" };
    gui.button(icon::ARROW_LEFT, id, ButtonStyle::Icon).sends(Navigate::Back)
}

pub(crate) fn rules_button(gui: &Gui) -> Button {
    gui.button(icon::BOOK_OPEN_TEXT, "rules", ButtonStyle::Bare).opens(Dialog::Rules)
}

/// Turns the board round.
pub(crate) fn flip_button(gui: &Gui) -> Button {
    let flip = |settings: &mut Settings| settings.board_turned ^= true;
    gui.button(icon::ARROWS_CLOCKWISE, "turn-board", ButtonStyle::Icon).changes(flip)
}

/// First, previous, next and last move. Each sends the message that `step` makes of its [`HistoryStep`].
pub(crate) fn step_buttons<M: Message>(gui: &Gui, (back, on): (bool, bool), step: fn(HistoryStep) -> M) -> [Button; 4] {
    [
        (icon::CARET_LINE_LEFT, "show-start", back, HistoryStep::START),
        (icon::CARET_LEFT, "show-previous", back, HistoryStep::Back),
        (icon::CARET_RIGHT, "show-next", on, HistoryStep::Forward),
        (icon::CARET_LINE_RIGHT, "show-present", on, HistoryStep::PRESENT),
    ]
    .map(|(icon, id, is_enabled, to)| gui.button(icon, id, ButtonStyle::Icon).sends(step(to)).enabled(is_enabled))
}
