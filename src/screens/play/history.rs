//! The moves so far, the buttons that step through them, and the record's comments.

use super::view::GamePanelData;
use crate::{screens::prelude::*, storage::Comment};

/// With less height than this the moves run along one line.
const LIST_HEIGHT: f32 = 92.0;

pub(super) fn show(ui: &mut Ui, gui: &Gui, view: &GamePanelData, mut space: Space) {
    let steps = step_buttons(gui, (view.shown.plies > 0, !view.shown.is_present), |step| step);
    let record = &view.active.info.record;
    if space.rect.height() >= 2.0 * LIST_HEIGHT && (!record.notes().is_empty() || record.comment(0).is_some()) {
        comment(ui, gui, view, space.top((space.rect.height() - CONTROL) * 0.55));
    }
    if space.rect.height() >= LIST_HEIGHT {
        let buttons = space.bottom(CONTROL);
        moves(ui, gui, view, move_list::Turns::list(ui, space.rect));
        button_row(ui, gui, buttons, steps);
    } else {
        let (row, [_, previous, next, _]) = (space.rect, steps);
        previous.show(ui, gui, row.with_max_x(row.left() + CONTROL));
        moves(ui, gui, view, move_list::Turns::strip(row.shrink2(vec2(CONTROL + GAP, 0.0))));
        next.show(ui, gui, row.with_min_x(row.right() - CONTROL));
    }
}

fn moves(ui: &mut Ui, gui: &Gui, view: &GamePanelData, turns: move_list::Turns) {
    let (plies, shown) = (view.active.board.game().plies(), view.shown.plies);
    turns.show(ui, gui, &view.shown, (plies.len().div_ceil(2), shown.saturating_sub(1) / 2), |ui, turn, rect| {
        let cells = move_list::number_turn(ui, gui, turn + 1, rect);
        for ((count, ply), cell) in (2 * turn + 1..).zip(&plies[2 * turn..]).zip(cells) {
            if move_list::show_move(ui, gui, cell, (&ply.to_string(), gui.look.text), count == shown) {
                gui.send(HistoryStep::To(count));
            }
        }
    });
}

/// The record's comment on the move on show.
fn comment(ui: &mut Ui, gui: &Gui, view: &GamePanelData, rect: Rect) {
    const MOST_LETTERS: usize = 10_000;
    let (record, shown) = (&view.active.info.record, &view.shown);
    let is_as_recorded =
        shown.plies <= record.game.plies().len() && *record.game.position_after(shown.plies) == shown.position;
    let text = record.comment(shown.plies).map(|text| Comment::read(text).text);
    let text = match text.filter(|text| is_as_recorded && !text.is_empty()) {
        Some(text) => RichText::new(text.chars().take(MOST_LETTERS).collect::<String>()),
        None => RichText::new(gui.words.get("no-comment")).color(gui.look.quiet_text),
    };
    card(ui, gui.look, rect, gui.look.border);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(10.0)).id_salt(shown.plies));
    scroll(&mut ui, |ui| ui.label(text.font(gui.look.small())));
}
