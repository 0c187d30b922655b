//! A player's card: the side, whether it is to move, its clock, and the pieces that it has taken.

use tablut_engine::Task;

use super::view::GamePanelData;
use crate::{screens::prelude::*, view::clock_text};

/// Three dots that swell in turn.
fn show_thinking(ui: &Ui, gui: &Gui, view: &GamePanelData, start: Pos2) {
    let time = if view.settings.reduced_motion { 0.0 } else { ui.input(|input| input.time) };
    for dot in 0..3u8 {
        let swell = (time * 5.0 - f64::from(dot) * 0.9).sin().max(0.0) as f32;
        ui.painter().circle_filled(start + vec2(7.0 * f32::from(dot), 0.0), 1.6 + swell, gui.look.accent);
    }
    if !view.settings.reduced_motion {
        ui.ctx().request_repaint();
    }
}

pub(super) fn show(ui: &Ui, gui: &Gui, view: &GamePanelData, seat: Seat, rect: Rect) {
    let (Gui { look, words, .. }, shown) = (gui, &view.shown);
    let side = view.active.seats.side_of(seat);
    let is_to_move = shown.ending.is_none() && shown.position.to_move() == side;
    card(ui, look, rect, if is_to_move { look.accent } else { look.border });

    let (is_narrow, has_clock) = (rect.width() < 250.0, view.active.clocks.control.is_some());
    let (size, pad) = if is_narrow { (28.0, 7.0) } else { (40.0, 12.0) };
    let (rect, clock) =
        rect.split_left_right_at_x(rect.right() - f32::from(has_clock) * if is_narrow { 60.0 } else { 96.0 });
    if has_clock {
        show_clock(ui, gui, view, side, clock);
    }
    // A narrow card has no room for both.
    let indent = if is_narrow && has_clock { pad } else { size + 2.0 * pad };
    if indent > pad {
        let centre = rect.left_center() + vec2(pad + size / 2.0, 0.0);
        match view.active.seats.computer(side).filter(|&level| gui.theme.portrait(level).is_some()) {
            // The side's piece stays in sight, at the portrait's foot.
            Some(level) => {
                paint_portrait(ui.painter(), gui.theme, level, centre, size * 1.2);
                paint_piece(ui.painter(), gui.theme, emblem(side), centre + Vec2::splat(size * 0.42), size * 0.5);
            }
            None => paint_piece(ui.painter(), gui.theme, emblem(side), centre, size),
        }
    }

    let inner = rect.with_min_x(rect.left() + indent).with_max_x(rect.right() - if has_clock { 2.0 } else { pad });
    let name = fitted(ui, &words.about("side", side), look.strong(), look.text, inner.width());
    let name = put_text(ui, inner.left_center(), Align2::LEFT_BOTTOM, name);
    let player = words.player_name(*view.active.seats, &view.active.info.names, seat, is_narrow);
    let player = fitted(ui, &player, look.small(), look.quiet_text, inner.width() - 28.0);
    let player = put_text(ui, inner.left_center() + vec2(0.0, 2.0), Align2::LEFT_TOP, player);
    if matches!(view.computer.busy_with, Some(Task::Play(_))) && view.active.board.side_to_move() == Some(side) {
        show_thinking(ui, gui, view, name.right_center() + vec2(10.0, 2.0));
    }

    let taken = if is_narrow {
        inner.with_min_x(player.right()).with_min_y(player.top() - 6.0)
    } else {
        inner.with_min_x(player.right().max(name.right() + 24.0) + pad)
    };
    show_taken(ui, gui, view, side, taken, if is_narrow { 15.0 } else { 22.0 });
}

/// A click on it pauses the game, or resumes it.
fn show_clock(ui: &Ui, gui: &Gui, view: &GamePanelData, side: Side, rect: Rect) {
    let (look, clocks) = (gui.look, &view.active.clocks);
    // A finished game is replayed with the times that it was played in.
    let is_replayed = view.active.board.ending().is_some() && !view.shown.is_present;
    let left = clocks.after(view.shown.plies).filter(|_| is_replayed).unwrap_or(clocks.left)[side as usize];
    let text = clock_text(left);
    let (fill, ink) = match (clocks.running == Some(side), clocks.is_low(left)) {
        (true, true) => (look.warning, look.card),
        (true, false) => (look.accent, look.text_on_accent),
        (false, true) => (look.button, look.warning),
        (false, false) => (look.button, look.text),
    };
    let face = rect.shrink(if rect.height() < 50.0 { 5.0 } else { 8.0 });
    ui.painter().rect_filled(face, look.corner_radius.0 * 0.7, fill);
    // Every digit gets the same room, so that they stand still as they change.
    let width = |letter: char| if letter.is_ascii_digit() { 0.64 } else { 0.32 };
    let (mut font, length) = (look.strong(), text.chars().map(width).sum::<f32>());
    font.size = (font.size * 1.4).min((face.width() - 6.0) / length).floor().max(6.0);
    text.chars().fold(face.center().x - length * font.size / 2.0, |left, letter| {
        let middle = pos2(left + width(letter) * font.size / 2.0, face.center().y);
        ui.painter().text(middle, Align2::CENTER_CENTER, letter, font.clone(), ink.into());
        left + width(letter) * font.size
    });

    let label = gui.words.with("clock-of", args![side = side.to_string(), time = text]);
    let time = ui.interact(rect, ui.id().with((side, "time")), Sense::hover());
    time.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));

    let Some(pause) = view.pause_or_resume() else { return };
    let tip = gui.words.get(if view.active.paused.0 { "resume" } else { "pause" });
    // The keyboard and a screen reader need only one such button, and a paused game has one of its own.
    let is_listed = side == Side::Attackers && !view.active.paused.0;
    let button =
        ui.interact(rect, ui.id().with((side, "pause")), if is_listed { Sense::click() } else { Sense::CLICK });
    if is_listed {
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &tip));
    }
    finish_control(ui, look, &button);
    if button.on_hover_text(tip).clicked() {
        gui.send(pause);
    }
}

/// How many pieces a side has taken, and as many of the pieces as there is room for.
fn show_taken(ui: &Ui, gui: &Gui, view: &GamePanelData, side: Side, rect: Rect, size: f32) {
    let victim = side.opponent().soldier();
    let taken =
        view.active.board.game().start().squares_of(victim).len() - view.shown.position.squares_of(victim).len();
    if taken == 0 {
        return;
    }
    let look = gui.look;
    let count =
        ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, taken, look.small(), look.quiet_text.into());
    let (first, step) = (count.left() - 3.0 - size / 2.0, size * 0.45);
    let fitting = ((first - rect.left() - size / 2.0) / step).max(0.0) as usize + 1;
    for index in (0..taken.min(fitting)).rev() {
        paint_piece(ui.painter(), gui.theme, victim, pos2(first - step * index as f32, rect.center().y), size);
    }

    let meaning = gui.words.with("taken", args![side = side.to_string(), count = taken]);
    explain_picture(ui, rect, ui.id().with(side), &meaning);
}
