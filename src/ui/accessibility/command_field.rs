//! The field for moves and commands. It shows only while it has the focus, because some systems ask for the
//! accessibility tree when nobody uses a screen reader.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Order, pos2};

use super::Part;
use crate::{
    input::Shortcut,
    speech::TypedCommand,
    ui::{CONTROL, Field, Panels, next_row},
};

const WIDTH: f32 = 260.0;
const LONGEST_COMMAND: usize = 40;

pub(super) fn show(panels: Panels, mut shortcuts: MessageReader<Shortcut>) {
    let (gui, ctx, board, id) = (&panels.gui(), &panels.pass.ctx, panels.layout.board, Id::new("command"));
    let is_wanted = shortcuts.read().filter(|shortcut| matches!(shortcut, Shortcut::Command)).count() > 0;
    if gui.has_dialog() {
        return;
    }
    let has_focus = ctx.memory(|memory| memory.has_focus(id));
    let foot = pos2(board.center().x, if has_focus { board.max.y } else { 0.0 }) / ctx.pixels_per_point();
    let area = Area::new(id.with("area")).order(Order::Middle).constrain(false).pivot(Align2::CENTER_BOTTOM);
    let entered = area.fixed_pos(foot).show(ctx, |ui| {
        Part::Commands.begin(ui);
        ui.set_width(WIDTH);
        let (label, rect) = (&gui.words.get("reader-field"), next_row(ui, CONTROL));
        Field { id, label, text: "", limit: LONGEST_COMMAND, is_multiline: false }.show_until_entered(ui, gui, rect)
    });
    // Only after the field is drawn, or it would take the key that has asked for it. Enter would end the typing.
    if is_wanted || has_focus && entered.inner.is_some() {
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
    if let Some(text) = entered.inner {
        gui.send(TypedCommand(text));
    }
}
