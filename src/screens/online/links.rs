//! The links to an online game, each with its QR code: one for watching, and one that carries the player's seat.

use super::view::OnlinePanelData;
use crate::{
    net::{LinkKind, is_loopback},
    screens::prelude::*,
};

/// Draws a link's QR code and the message that says what to do with it. They stand side by side where `rect` is low.
pub(super) fn show_link(ui: &Ui, gui: &Gui, rect: Rect, link: &str, message: &str) {
    let (look, is_low) = (gui.look, rect.height() < 0.7 * rect.width());
    card(ui, look, rect, look.border);
    let inner = rect.shrink(if is_low { 4.0 } else { 12.0 });
    let (code, text) = match is_low {
        true => inner.split_left_right_at_x(inner.left() + inner.height()),
        false => inner.split_top_bottom_at_y(inner.bottom() - 84.0),
    };
    show_qr_code(ui, gui, code, link);
    let (id, colour) = if is_loopback(link) { ("online-loopback", look.warning) } else { (message, look.text) };
    put_wrapped(ui, text.shrink(6.0), Align2::CENTER_CENTER, &gui.words.get(id), look.small(), colour);
}

/// The seat's link is secret, so it shows only when it is asked for.
pub(super) fn show(panels: Panels, view: OnlinePanelData) {
    panels.show_dialog(DialogFrame::new("online-links", 400.0), |ui, gui| {
        let tabs = [gui.labelled(icon::EYE, "online-link-watch"), gui.labelled(icon::USERS, "online-link-seat")];
        let seat = view.seats.taken(&view.shown.link.id);
        let wants_seat = seat.is_some() && dialog_tabs(ui, gui, 0, tabs) == 1;
        let (link, message) = match seat.filter(|_| wants_seat) {
            Some(seat) => (view.link(LinkKind::Seat(seat.token.clone())), "online-link-seat-detail"),
            None => (view.link(LinkKind::Watch), "online-link-watch-detail"),
        };
        let rect = next_row(ui, (ui.ctx().content_rect().height() - 220.0).clamp(150.0, 340.0));
        show_link(ui, gui, rect, &link, message);
        button_grid(ui, gui, 1, [gui.button(icon::LINK, "copy-link", ButtonStyle::Primary).copies(gui, link)]);
    });
}
