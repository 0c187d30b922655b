//! What egui draws over the board: why a move was refused, the move that is being typed, and the mouse cursor.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use super::{PanelPass, Panels, widgets::bubble};
use crate::{
    game::{Board, MoveRefused},
    input::Selection,
    schedule::{DrawPanels, FrameSet, PanelSet},
    theme::{Theme, Timing},
    view::ShownPosition,
};

/// The refusal on show, and the time at which it goes.
#[derive(Resource, Default)]
struct Explanation(Option<(MoveRefused, f64)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explanation>().add_systems(Update, follow_refusals.in_set(FrameSet::Output));
    app.add_systems(DrawPanels, (show_refusal, show_typed, set_cursor).chain().in_set(PanelSet::OverBoard));
}

fn follow_refusals(
    mut refusals: MessageReader<MoveRefused>,
    mut explanation: ResMut<Explanation>,
    (board, selection, theme, timing): (Res<Board>, Res<Selection>, Res<Theme>, Timing),
) {
    // The player has moved on.
    if board.is_changed()
        || selection.selected.is_some()
        || !selection.typed.is_empty()
        || explanation.0.is_some_and(|(_, end)| timing.now() >= end)
    {
        explanation.0 = None;
    }
    if let Some(&refused) = refusals.read().last() {
        explanation.0 = Some((refused, timing.now() + f64::from(theme.style.animation.message.0)));
    }
}

fn show_refusal(panels: Panels, explanation: Res<Explanation>, timing: Timing) {
    let (gui, ctx, layout) = (panels.gui(), &panels.pass.ctx, &panels.layout);
    let Some((refused, end)) = explanation.0 else { return };
    let square = layout.pixel_of(refused.chosen.to);
    let is_high = square.y < layout.board.min.y + layout.frame + layout.square;
    let (pivot, way) = if is_high { (Align2::CENTER_TOP, 0.55) } else { (Align2::CENTER_BOTTOM, -0.55) };
    let (text, at) = (gui.words.refusal(refused.reason), [square.x, square.y + way * layout.square]);
    bubble(ctx, gui.look, gui.look.warning, (&text, pivot), at, |ui| _ = ui.label(&text));
    gui.redraw_after(Duration::from_secs_f64((end - timing.now()).max(0.0)));
}

/// Shows the typed move at the foot of the board, or at its head while the move is aimed down there.
fn show_typed(panels: Panels, selection: Res<Selection>) {
    if selection.typed.is_empty() {
        return;
    }
    let (gui, ctx, layout, board) = (panels.gui(), &panels.pass.ctx, &panels.layout, panels.layout.board);
    let is_low =
        selection.typed.squares().any(|square| layout.pixel_of(square).y > board.max.y - layout.frame - layout.square);
    let (pivot, y) = if is_low { (Align2::CENTER_TOP, board.min.y) } else { (Align2::CENTER_BOTTOM, board.max.y) };
    let look = gui.look;
    bubble(ctx, look, look.accent, ("typed", pivot), [board.center().x, y], |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{}_", selection.typed)).font(look.strong()).color(look.accent));
            ui.label(RichText::new(gui.words.get("typed-hint")).font(look.small()).color(look.quiet_text));
        });
    });
}

fn set_cursor(pass: Res<PanelPass>, selection: Res<Selection>, shown: Res<ShownPosition>) {
    if selection.dragged().is_some() {
        pass.ctx.set_cursor_icon(egui::CursorIcon::Grabbing);
    } else if selection.pointed.is_some_and(|square| shown.movable.contains(square)) {
        pass.ctx.set_cursor_icon(egui::CursorIcon::Grab);
    }
}
