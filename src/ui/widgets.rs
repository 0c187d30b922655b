//! Cards, tiles, switches and the other small parts that the panel and the dialogs are made of.

use bevy_egui::egui::{
    self, Align2, Color32, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::theme::{Colour, PanelStyle};

/// The height of a control in points, large enough for a finger.
pub(crate) const CONTROL: f32 = 44.0;
pub(crate) const GAP: f32 = 6.0;

/// How a [`tile`] looks, and what a screen reader says of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TileStyle {
    Plain,
    /// Outlined, as the best thing to do next.
    Suggested,
    /// One of several. It is outlined when it is the chosen one.
    Choice(bool),
    Disabled,
}

/// A large button for the caller to paint on. True when it is clicked.
pub(crate) fn tile(ui: &Ui, look: &PanelStyle, rect: Rect, label: &str, style: TileStyle) -> bool {
    let is_enabled = style != TileStyle::Disabled;
    let sense = if is_enabled { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with((label, rect.min.x as i32)), sense);
    let selected = if let TileStyle::Choice(is_chosen) = style { Some(is_chosen) } else { None };
    response.widget_info(|| WidgetInfo { selected, ..WidgetInfo::labeled(WidgetType::Button, is_enabled, label) });
    let is_outlined = matches!(style, TileStyle::Suggested | TileStyle::Choice(true));
    let (fill, edge) = match (is_outlined, is_enabled && response.contains_pointer()) {
        (true, _) => (look.highlight, Stroke::new(2.0, look.accent)),
        (false, true) => (look.button_hover, Stroke::NONE),
        (false, false) => (look.button, Stroke::NONE),
    };
    ui.painter().rect(rect, look.radius(), fill, edge, StrokeKind::Inside);
    finish_control(ui, look, &response);
    response.clicked()
}

/// A row of a list for the caller to paint on. It is lit while the pointer is on it.
pub(crate) fn clickable_row(ui: &Ui, look: &PanelStyle, rect: Rect, id: Id, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    if response.hovered() {
        ui.painter().rect_filled(rect, look.corner_radius.0 * 0.7, look.button);
    }
    finish_control(ui, look, &response);
    response
}

/// Says in words what is painted in `rect`: to a screen reader, and in a tooltip.
pub(crate) fn explain_picture(ui: &Ui, rect: Rect, id: Id, meaning: &str) {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, meaning));
    response.on_hover_text(meaning);
}

pub(crate) fn card(ui: &Ui, look: &PanelStyle, rect: Rect, edge: impl Into<Color32>) {
    ui.painter().rect(rect, look.radius(), look.card, Stroke::new(1.0, edge), StrokeKind::Inside);
}

/// Draws the keyboard's focus ring round a control, and shows the mouse that it can be clicked.
pub(crate) fn finish_control(ui: &Ui, look: &PanelStyle, response: &Response) {
    if response.has_focus() {
        // Two rings, so that one of them stands out on any colour.
        for (width, colour) in [(4.5, look.card), (2.5, look.text)] {
            ui.painter().rect_stroke(response.rect, look.radius(), Stroke::new(width, colour), StrokeKind::Inside);
        }
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.hovered() && response.sense.senses_click() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
}

/// A bar that is filled to `share`, from 0 to 1.
pub(crate) fn progress_bar(ui: &Ui, look: &PanelStyle, track: Rect, share: f32) {
    ui.painter().rect_filled(track, 4, look.button_hover);
    ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 4, look.accent);
}

/// The card of something that the player has achieved. It is lit by the accent colour.
pub(crate) fn bright_card(ui: &Ui, look: &PanelStyle, rect: Rect) {
    let fill = Color32::from(look.card).lerp_to_gamma(look.accent.into(), 0.12);
    ui.painter().rect(rect, look.radius(), fill, Stroke::new(2.0, look.accent), StrokeKind::Inside);
}

/// Takes the next row of a dialog.
pub(crate) fn next_row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Gives `contents` all of `ui`, and scrolls them if they need more.
pub(crate) fn scroll<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// Cuts a row into this many cells of one width, with `gap` between them.
pub(crate) fn cells(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (row.width() + gap) / count as f32;
    (0..count).map(move |cell| row.with_max_x(row.left() + step - gap).translate(vec2(step * cell as f32, 0.0)))
}

pub(crate) fn halves(row: Rect) -> (Rect, Rect) {
    let (left, right) = row.split_left_right_at_fraction(0.5);
    (left.with_max_x(left.right() - GAP / 2.0), right.with_min_x(right.left() + GAP / 2.0))
}

/// Stores `value` in egui's memory. True if it differs from the one that was stored under this id before.
pub(crate) fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ctx: &egui::Context, id: Id, value: T) -> bool {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<T>>(id).replace(value.clone())) != Some(value)
}

/// A row with a label and a switch. True when it is clicked.
pub(crate) fn switch(ui: &mut Ui, look: &PanelStyle, label: &str, is_on: bool) -> bool {
    let text = ui.painter().layout(label.to_owned(), look.body(), look.text.into(), ui.available_width() - 64.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL.max(text.size().y + 8.0)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, label));
    let painter = ui.painter();
    painter.galley(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, look.text.into());

    let track = Rect::from_center_size(rect.right_center() - vec2(26.0, 0.0), vec2(42.0, 24.0));
    let (fill, knob) = if is_on { (look.accent, look.text_on_accent) } else { (look.button_hover, look.quiet_text) };
    painter.rect_filled(track, 12.0, fill);
    let travel = ui.ctx().animate_bool_responsive(response.id, is_on);
    painter.circle_filled(track.left_center() + vec2(12.0 + 18.0 * travel, 0.0), 8.5, knob);
    let is_clicked = response.clicked();
    finish_control(ui, look, &response.with_new_rect(track.expand(5.0)));
    is_clicked
}

/// Asks for another frame if a floating area has changed its size, because egui places it by the size it had before.
pub(super) fn repaint_if_resized(ctx: &egui::Context, area: &Response) {
    if has_changed(ctx, area.id, area.rect.size()) {
        ctx.request_repaint();
    }
}

/// A few words over the board, at a place in physical pixels. Clicks pass through them.
pub(super) fn bubble(
    ctx: &egui::Context,
    look: &PanelStyle,
    edge: Colour,
    (name, pivot): (&str, Align2),
    pixel: [f32; 2],
    contents: impl FnOnce(&mut Ui),
) {
    let (at, within) = (egui::Pos2::from(pixel) / ctx.pixels_per_point(), ctx.content_rect().shrink(6.0));
    let area = egui::Area::new(egui::Id::new(name)).order(egui::Order::Middle).interactable(false);
    area.pivot(pivot).fixed_pos(at).constrain_to(within).show(ctx, |ui| {
        ui.set_max_width(within.width().clamp(0.0, 380.0));
        look.floating_frame().stroke((1.0, edge)).inner_margin(egui::Margin::symmetric(12, 8)).show(ui, contents);
    });
}
