//! What went wrong, shown over the panel so that the board stays playable.

use bevy_egui::egui::{Area, Context, Order, Rect, RichText, ScrollArea};

use super::{
    Command, Model,
    widgets::{CONTROL, Face, next_row},
};
use crate::{
    notices::{Notice, Notices},
    text::Words,
};

/// What happened, and the cause in the system's or the reader's own words.
fn describe<'a>(notice: &'a Notice, words: &Words) -> (String, &'a str) {
    match notice {
        Notice::SetAside { file, kept_as, cause } => {
            (words.with("notice-set-aside", [("file", file.into()), ("kept", kept_as.into())]), cause)
        }
        Notice::LeftAlone { file, cause } => (words.with("notice-left-alone", [("file", file.into())]), cause),
        Notice::CannotSave { folder, cause } => (words.with("notice-cannot-save", [("folder", folder.into())]), cause),
    }
}

/// One at a time, the oldest first.
pub(super) fn show(ctx: &Context, model: &Model, notices: &Notices, panel: Rect) -> Option<Command> {
    const PAD: f32 = 12.0;
    let (message, cause) = describe(notices.0.first()?, model.words);
    let look = model.look;
    let area = Area::new("notice".into()).order(Order::Middle).fixed_pos(panel.min).constrain(false);
    let frame = look.floating_frame().stroke((1.0, look.warning)).inner_margin(PAD);
    let shown = area.show(ctx, |ui| {
        let framed = frame.show(ui, |ui| {
            ui.set_width(panel.width() - 2.0 * PAD - 2.0);
            let height = panel.height() - CONTROL - 3.0 * PAD;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.label(message);
                ui.label(RichText::new(cause).font(look.small()).color(look.quiet_text));
            });
            let row = next_row(ui, CONTROL);
            model.button("", "dismiss", Face::Label, Command::Dismiss).show(ui, look, row)
        });
        framed.inner
    });
    shown.inner
}
