//! A player's card: the side, whether it is to move, and the pieces that it has taken.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};
use tablut_engine::{Level, Task};
use tablut_rules::{Piece, Side};

use super::{
    Model,
    textures::paint_piece,
    widgets::{card, fitted, put_text},
};
use crate::play::Seat;

impl Model<'_> {
    pub(super) fn level_name(&self, level: Level) -> String {
        self.words.with("level-name", [("level", level.number().into())])
    }
}

pub(super) fn emblem(side: Side) -> Piece {
    if side == Side::Defenders { Piece::King } else { Piece::Attacker }
}

fn occupant(model: &Model, seat: Seat, is_narrow: bool) -> String {
    match model.seats.computer(model.seats.side_of(seat)) {
        Some(level) if is_narrow => model.level_name(level),
        Some(level) => model
            .words
            .with("player-computer", [("name", model.level_name(level).into()), ("level", level.number().into())]),
        None if model.seats.against_computer().is_some() => model.words.get("player-you"),
        None => model.words.with("player", [("number", seat.number().into())]),
    }
}

/// Three dots that swell in turn.
fn show_thinking(ui: &Ui, model: &Model, start: Pos2) {
    let time = if model.settings.reduced_motion { 0.0 } else { ui.input(|input| input.time) };
    for dot in 0..3u8 {
        let swell = (time * 5.0 - f64::from(dot) * 0.9).sin().max(0.0) as f32;
        ui.painter().circle_filled(start + vec2(7.0 * f32::from(dot), 0.0), 1.6 + swell, model.look.accent);
    }
    if !model.settings.reduced_motion {
        ui.ctx().request_repaint();
    }
}

pub(super) fn show(ui: &Ui, model: &Model, seat: Seat, rect: Rect) {
    let Model { look, words, shown, .. } = model;
    let side = model.seats.side_of(seat);
    let is_to_move = shown.ending.is_none() && shown.position.to_move() == side;
    card(ui, look, rect, if is_to_move { look.accent } else { look.border });

    let is_narrow = rect.width() < 250.0;
    let (size, pad) = if is_narrow { (28.0, 7.0) } else { (40.0, 12.0) };
    paint_piece(ui.painter(), model.theme, emblem(side), rect.left_center() + vec2(pad + size / 2.0, 0.0), size);

    let inner = rect.with_min_x(rect.left() + size + 2.0 * pad).with_max_x(rect.right() - pad);
    let name = fitted(ui, &words.about("side", side), look.strong(), look.text.into(), inner.width());
    let name = put_text(ui, inner.left_center(), Align2::LEFT_BOTTOM, name);
    let player =
        fitted(ui, &occupant(model, seat, is_narrow), look.small(), look.quiet_text.into(), inner.width() - 28.0);
    let player = put_text(ui, inner.left_center() + vec2(0.0, 2.0), Align2::LEFT_TOP, player);
    if matches!(model.computer.busy_with, Some(Task::Play(_))) && model.board.side_to_move() == Some(side) {
        show_thinking(ui, model, name.right_center() + vec2(10.0, 2.0));
    }

    let trophies = if is_narrow {
        inner.with_min_x(player.right()).with_min_y(player.top() - 6.0)
    } else {
        inner.with_min_x(player.right().max(name.right() + 24.0) + pad)
    };
    show_taken(ui, model, side, trophies, if is_narrow { 15.0 } else { 22.0 });
}

/// The count, and as many of the pieces as there is room for.
fn show_taken(ui: &Ui, model: &Model, side: Side, rect: Rect, size: f32) {
    let victim = side.opponent().soldier();
    let taken = model.board.game().start().squares_of(victim).len() - model.shown.position.squares_of(victim).len();
    if taken == 0 {
        return;
    }
    let look = model.look;
    let count =
        ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, taken, look.small(), look.quiet_text.into());
    let (first, step) = (count.left() - 3.0 - size / 2.0, size * 0.45);
    let fitting = ((first - rect.left() - size / 2.0) / step).max(0.0) as usize + 1;
    for index in (0..taken.min(fitting)).rev() {
        paint_piece(ui.painter(), model.theme, victim, pos2(first - step * index as f32, rect.center().y), size);
    }

    let meaning = model.words.with("taken", [("side", side.to_string().into()), ("count", taken.into())]);
    let response = ui.interact(rect, ui.id().with(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &meaning));
    response.on_hover_text(meaning);
}
