//! A list of moves. Only those in sight are laid out, so a long game costs no more than a short one.

use bevy_egui::egui::{
    Align2, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, scroll_area::ScrollBarVisibility,
    vec2,
};

use super::{CONTROL, Gui, card, finish_control, fitted, has_changed, paint_text, put_line};
use crate::{theme::Colour, view::ShownPosition};

const NUMBER_WIDTH: f32 = 34.0;
const ROW: f32 = 30.0;
const PADDING: f32 = 6.0;

/// The height of a row that can be clicked.
pub(crate) fn row_height(ui: &Ui) -> f32 {
    let is_phone = ui.ctx().content_rect().size().min_elem() < 500.0;
    if is_phone || ui.input(|input| input.has_touch_screen()) { CONTROL } else { ROW }
}

/// A card with turns of one size, which scrolls to the one in focus when that changes.
pub(crate) struct Turns {
    rect: Rect,
    area: ScrollArea,
    size: Vec2,
    step: Vec2,
}

impl Turns {
    /// One turn below the other.
    pub fn list(ui: &Ui, rect: Rect) -> Self {
        let size = vec2(rect.width() - 2.0 * PADDING, row_height(ui));
        Self { rect, area: ScrollArea::vertical(), size, step: vec2(0.0, size.y) }
    }

    /// One turn after the other.
    pub fn strip(rect: Rect) -> Self {
        let size = vec2((rect.width() - 2.0 * PADDING).min(240.0), rect.height());
        let area = ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        Self { rect, area, size, step: vec2(size.x, 0.0) }
    }

    /// Draws those of `count` turns that are in sight, and keeps the one at the index `in_focus` among them.
    pub fn show(
        self,
        ui: &mut Ui,
        gui: &Gui,
        shown: &ShownPosition,
        (count, in_focus): (usize, usize),
        show_turn: impl Fn(&Ui, usize, Rect),
    ) {
        let (Self { rect, area, size, step }, look) = (self, gui.look);
        card(ui, look, rect, look.border);
        let inner = rect.shrink2(vec2(PADDING, ((rect.height() - size.y) / 2.0).clamp(0.0, PADDING)));
        if count == 0 {
            let is_own_turn = shown.movable.meets(shown.position.side(shown.position.to_move()));
            let text = if is_own_turn { gui.words.get("no-moves-yet") } else { String::new() };
            put_line(ui, inner, Align2::CENTER_CENTER, &text, look.small(), look.quiet_text);
            return;
        }

        let mut ui = ui.new_child(UiBuilder::new().max_rect(inner).id_salt(step.x == 0.0));
        let has_moved = has_changed(ui.ctx(), ui.id(), (shown.plies, in_focus, inner.size()));
        let area = area.auto_shrink(false).min_scrolled_height(0.0).animated(false);
        area.show_viewport(&mut ui, |ui, viewport| {
            let origin = ui.max_rect().min;
            let place = |turn: usize| Rect::from_min_size(origin + step * turn as f32, size);
            ui.expand_to_include_rect(place(count - 1));
            if has_moved {
                ui.scroll_to_rect(place(in_focus), None);
            }
            let turn_at = |offset: Vec2| (offset.dot(step) / step.length_sq()) as usize;
            let in_sight = turn_at(viewport.min.to_vec2())..count.min(turn_at(viewport.max.to_vec2()) + 1);
            in_sight.for_each(|turn| show_turn(ui, turn, place(turn)));
        });
    }
}

/// Draws a turn's number, and gives the places of its two moves.
pub(crate) fn number_turn(ui: &Ui, gui: &Gui, number: usize, rect: Rect) -> [Rect; 2] {
    let room = rect.with_max_x(rect.left() + NUMBER_WIDTH - 10.0);
    put_line(ui, room, Align2::RIGHT_CENTER, &number.to_string(), gui.look.small(), gui.look.quiet_text);
    rect.with_min_x(rect.left() + NUMBER_WIDTH).split_left_right_at_fraction(0.5).into()
}

/// Draws one move. True when it is clicked.
pub(crate) fn show_move(ui: &Ui, gui: &Gui, cell: Rect, (text, ink): (&str, Colour), is_shown: bool) -> bool {
    let look = gui.look;
    let place = (cell.min - ui.max_rect().min).round();
    // The arrow keys step through the moves, so Tab passes them by.
    let response = ui.interact(cell, ui.id().with((place.x as i32, place.y as i32)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_shown, text));
    if is_shown || response.hovered() {
        let band = Rect::from_center_size(cell.center(), vec2(cell.width(), ROW)).shrink(1.0);
        ui.painter().rect_filled(band, look.corner_radius.0 * 0.7, if is_shown { look.highlight } else { look.button });
    }
    finish_control(ui, look, &response);
    let text = fitted(ui, text, look.body(), ink, cell.width() - 14.0);
    paint_text(ui, cell.left_center() + vec2(9.0, 0.0), Align2::LEFT_CENTER, text);
    response.clicked()
}
