//! Text that fits the room that it is given.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Galley, Pos2, Rect, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::accessibility::mark_as_heading;
use crate::theme::{Colour, PanelStyle};

/// One line of text, made smaller if it would be wider than `width`.
pub(crate) fn fitted(ui: &Ui, text: &str, mut font: FontId, colour: impl Into<Color32>, width: f32) -> Arc<Galley> {
    let colour = colour.into();
    let galley = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour);
    if galley.size().x <= width {
        return galley;
    }
    font.size = (font.size * width / galley.size().x).floor().max(8.0);
    ui.painter().layout_no_wrap(text.to_owned(), font, colour)
}

/// Wrapped text, made smaller if it would be higher than `room`.
pub(crate) fn shrunk(ui: &Ui, text: &str, mut font: FontId, colour: Colour, room: egui::Vec2) -> Arc<Galley> {
    loop {
        let galley = ui.painter().layout(text.to_owned(), font.clone(), colour.into(), room.x);
        if galley.size().y <= room.y || font.size <= 9.0 {
            return galley;
        }
        font.size -= 1.0;
    }
}

/// Text on a control, which has a label of its own for screen readers.
pub(crate) fn paint_text(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    rect
}

/// Text at a place of its own, which screen readers can find too.
pub(crate) fn put_text(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Rect {
    put_label(ui, at, anchor, galley).rect
}

/// As [`put_text`], for the title of a screen or a dialog.
pub(super) fn put_heading(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) {
    mark_as_heading(&put_label(ui, at, anchor, galley.clone()), galley.text());
}

fn put_label(ui: &Ui, at: Pos2, anchor: Align2, galley: Arc<Galley>) -> Response {
    let (rect, id) = (paint_text(ui, at, anchor, galley.clone()), ui.id().with((at.x as i32, at.y as i32)));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    response
}

/// One line of text in `room`, made smaller if it has to be.
pub(crate) fn put_line(ui: &Ui, room: Rect, anchor: Align2, text: &str, font: FontId, colour: Colour) -> Rect {
    put_text(ui, anchor.pos_in_rect(&room), anchor, fitted(ui, text, font, colour, room.width()))
}

/// Wrapped text in `room`, made smaller if it has to be.
pub(crate) fn put_wrapped(ui: &Ui, room: Rect, anchor: Align2, text: &str, font: FontId, colour: Colour) -> Rect {
    put_text(ui, anchor.pos_in_rect(&room), anchor, shrunk(ui, text, font, colour, room.size()))
}

/// A bold line with small print under it, together at the left and in the middle of `room`.
pub(crate) fn put_titled(ui: &Ui, look: &PanelStyle, room: Rect, title: (&str, Colour), detail: (&str, Colour)) {
    let title = fitted(ui, title.0, look.strong(), title.1, room.width());
    put_pair(ui, room, title, |height| shrunk(ui, detail.0, look.small(), detail.1, vec2(room.width(), height)));
}

/// As [`put_titled`], with a title that is laid out already. `detail` is given the height that is left for it.
pub(crate) fn put_pair(ui: &Ui, room: Rect, title: Arc<Galley>, detail: impl FnOnce(f32) -> Arc<Galley>) {
    let detail = detail(room.height() - title.size().y);
    let corner = room.left_center() - vec2(0.0, (title.size().y + detail.size().y + 2.0) / 2.0);
    let title = put_text(ui, corner, Align2::LEFT_TOP, title);
    put_text(ui, title.left_bottom() + vec2(0.0, 2.0), Align2::LEFT_TOP, detail);
}

/// `scale` is the icon's size as a multiple of the text's.
pub(crate) fn paint_icon(ui: &Ui, look: &PanelStyle, centre: Pos2, icon: &str, scale: f32, colour: Colour) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon, look.icon(scale), colour.into());
}

pub(crate) fn subheading(ui: &mut Ui, look: &PanelStyle, text: String) {
    mark_as_heading(&ui.label(RichText::new(&text).font(look.heading(1.2)).color(look.accent)), &text);
}

/// Small print. A long path in it breaks where it has to.
pub(crate) fn small_print(ui: &mut Ui, look: &PanelStyle, text: String) {
    ui.label(RichText::new(text).font(look.small()).color(look.quiet_text));
}
