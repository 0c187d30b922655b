//! The chat between the two players: in the panel where there is room for it, and otherwise in a dialog.

use bevy_egui::egui::{ScrollArea, TextFormat, text::LayoutJob};
use tablut_online::{Command, limits::CHAT_CHARS};

use super::{OnlineCommand, ShownOnlineGame, view::OnlinePanelData};
use crate::screens::prelude::*;

pub(super) fn show_dialog(panels: Panels, view: OnlinePanelData) {
    panels.show_dialog(DialogFrame::new("chat", 420.0).anchored(Anchor::Top), |ui, gui| {
        let rect = next_row(ui, (ui.ctx().content_rect().height() - 130.0).clamp(110.0, 240.0));
        show(ui, gui, &view, rect);
    });
}

pub(super) fn show(ui: &mut Ui, gui: &Gui, view: &OnlinePanelData, rect: Rect) {
    let (Gui { words, look, .. }, is_muted) = (gui, view.game.settings.online.chat_muted);
    if view.shown.has_unread_chat {
        gui.note(|shown: &mut ShownOnlineGame| shown.has_unread_chat = false);
    }
    let mut space = Space { rect, gap: GAP };
    let (mute, row) = space.bottom(CONTROL).split_left_right_at_x(rect.left() + CONTROL);
    let toggle = gui.button(icon::CHAT_SLASH, "chat-mute", ButtonStyle::Toggle(is_muted));
    toggle.changes(|settings: &mut Settings| settings.online.chat_muted ^= true).show(ui, gui, mute);
    card(ui, look, space.rect, look.border);
    let lines = view.on_server().map_or(&[][..], |game| &game.chat);
    if is_muted || lines.is_empty() {
        let text = words.get(if is_muted { "chat-muted" } else { "chat-empty" });
        put_wrapped(ui, space.rect.shrink(8.0), Align2::CENTER_CENTER, &text, look.small(), look.quiet_text);
    }
    if is_muted {
        return;
    }

    let mut list = ui.new_child(UiBuilder::new().max_rect(space.rect.shrink2(vec2(10.0, 6.0))).id_salt("chat"));
    list.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).show(&mut list, |ui| {
        for line in lines {
            let is_own = view.game.active.seats.is_local(line.by);
            let (mut job, colour) = (LayoutJob::default(), if is_own { look.quiet_text } else { look.accent });
            job.append(
                &format!("{}: ", view.game.name_of(words, line.by)),
                0.0,
                TextFormat::simple(look.small(), colour.into()),
            );
            job.append(&line.text, 0.0, TextFormat::simple(look.small(), look.text.into()));
            ui.label(job);
        }
    });

    let (id, label) = (ui.id().with(("say", &view.shown.link.id)), &words.get("chat-hint"));
    let send = gui.button(icon::PAPER_PLANE_RIGHT, "chat-send", ButtonStyle::Icon);
    let field = Field { id, label, text: "", limit: CHAT_CHARS, is_multiline: false };
    let said = field.show_with_button(ui, gui, row.with_min_x(row.left() + GAP), send);
    if let Some(text) = said.filter(|text| !text.trim().is_empty()) {
        gui.send(OnlineCommand(Command::Chat { text }));
    }
}
