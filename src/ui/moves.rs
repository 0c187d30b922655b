//! The moves so far. Only those in sight are laid out, so a long game costs no more than a short one.

use bevy_egui::egui::{
    Align2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, scroll_area::ScrollBarVisibility,
    vec2,
};

use super::{
    Command, Model,
    widgets::{CONTROL, card, finish_control, fitted, put_text},
};
use crate::play::GameCommand;

const NUMBER_WIDTH: f32 = 34.0;
const ROW: f32 = 30.0;
const PADDING: f32 = 6.0;

/// One turn below the other.
pub(super) fn list(ui: &mut Ui, model: &Model, rect: Rect) -> Option<Command> {
    let is_phone = ui.ctx().content_rect().size().min_elem() < 500.0;
    let is_for_fingers = is_phone || ui.input(|input| input.has_touch_screen());
    let turn = vec2(rect.width() - 2.0 * PADDING, if is_for_fingers { CONTROL } else { ROW });
    show(ui, model, rect, ScrollArea::vertical(), turn, vec2(0.0, turn.y))
}

/// One turn after the other.
pub(super) fn strip(ui: &mut Ui, model: &Model, rect: Rect) -> Option<Command> {
    let turn = vec2((rect.width() - 2.0 * PADDING).min(240.0), rect.height());
    let area = ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
    show(ui, model, rect, area, turn, vec2(turn.x, 0.0))
}

fn show(ui: &mut Ui, model: &Model, rect: Rect, area: ScrollArea, size: Vec2, step: Vec2) -> Option<Command> {
    let look = model.look;
    card(ui, look, rect, look.border);
    let inner = rect.shrink2(vec2(PADDING, ((rect.height() - size.y) / 2.0).clamp(0.0, PADDING)));
    let plies = model.board.game().plies().len();
    if plies == 0 {
        let text = if model.shown.movable.is_empty() { String::new() } else { model.words.get("no-moves-yet") };
        let hint = fitted(ui, &text, look.small(), look.quiet_text.into(), inner.width());
        put_text(ui, inner.center(), Align2::CENTER_CENTER, hint);
        return None;
    }

    let mut ui = ui.new_child(UiBuilder::new().max_rect(inner).id_salt(step.x == 0.0));
    let in_focus = (model.shown.plies, inner.size());
    let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), in_focus) != in_focus);
    let area = area.auto_shrink(false).min_scrolled_height(0.0).animated(false);
    let shown = area.show_viewport(&mut ui, |ui, viewport| {
        let turns = plies.div_ceil(2);
        let origin = ui.max_rect().min;
        let place = |turn: usize| Rect::from_min_size(origin + step * turn as f32, size);
        ui.expand_to_include_rect(place(turns - 1));
        if has_moved {
            ui.scroll_to_rect(place(model.shown.plies.saturating_sub(1) / 2), None);
        }
        let turn_at = |offset: Vec2| (offset.dot(step) / step.length_sq()) as usize;
        let in_sight = turn_at(viewport.min.to_vec2())..turns.min(turn_at(viewport.max.to_vec2()) + 1);
        in_sight.fold(None, |command, turn| show_turn(ui, model, turn, place(turn)).or(command))
    });
    shown.inner
}

fn show_turn(ui: &Ui, model: &Model, turn: usize, rect: Rect) -> Option<Command> {
    let look = model.look;
    let number_end = rect.left_center() + vec2(NUMBER_WIDTH - 10.0, 0.0);
    ui.painter().text(number_end, Align2::RIGHT_CENTER, turn + 1, look.small(), look.quiet_text.into());

    let (first, second) = rect.with_min_x(rect.left() + NUMBER_WIDTH).split_left_right_at_fraction(0.5);
    let mut command = None;
    for ((index, ply), cell) in (2 * turn..).zip(&model.board.game().plies()[2 * turn..]).zip([first, second]) {
        let (text, is_shown) = (ply.to_string(), index + 1 == model.shown.plies);
        // The arrow keys step through the moves, so Tab passes them by.
        let response = ui.interact(cell, ui.id().with(index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, &text));
        if is_shown || response.hovered() {
            ui.painter().rect_filled(
                Rect::from_center_size(cell.center(), vec2(cell.width(), ROW) - Vec2::splat(2.0)),
                look.corner_radius.0 * 0.7,
                if is_shown { look.highlight } else { look.button },
            );
        }
        finish_control(ui, look, &response);
        let galley = fitted(ui, &text, look.body(), look.text.into(), cell.width() - 14.0);
        ui.painter().galley(cell.left_center() + vec2(9.0, -galley.size().y / 2.0), galley, look.text.into());
        if response.clicked() {
            command = Some(Command::Game(GameCommand::Show(index + 1)));
        }
    }
    command
}
