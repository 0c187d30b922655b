//! The controls that choose who plays: the computer at some level, a friend, or the computer against itself.

use tablut_engine::Level;

use super::options::choose;
use crate::{
    screens::prelude::*,
    settings::{GameOptions, Opponent},
};

pub(crate) fn show_opponents(ui: &mut Ui, gui: &Gui, options: &GameOptions) {
    let all = [
        (Opponent::Computer, icon::CPU, "company-computer"),
        (Opponent::Friend, icon::USERS, "company-friend"),
        (Opponent::Watch, icon::EYE, "company-watch"),
    ];
    let tabs = all.map(|(opponent, icon, id)| gui.button(icon, id, ButtonStyle::Tab(opponent == options.opponent)));
    if let Some(index) = button_grid(ui, gui, all.len(), tabs) {
        choose(gui, move |options| options.opponent = all[index].0);
    }
    ui.add_space(4.0);
    match options.opponent {
        Opponent::Computer => {
            let is_roomy = ui.ctx().content_rect().height() >= 720.0;
            let (left, right) = halves(next_row(ui, if is_roomy { 128.0 } else { 60.0 }));
            side_tile(ui, gui, Side::Defenders, options.side, left);
            side_tile(ui, gui, Side::Attackers, options.side, right);
            levels(ui, gui, None, options.level, |options| &mut options.level);
        }
        Opponent::Friend => _ = ui.label(gui.words.get("company-friend-detail")),
        Opponent::Watch => {
            levels(ui, gui, Some(Side::Attackers), options.watched_attackers, |options| &mut options.watched_attackers);
            levels(ui, gui, Some(Side::Defenders), options.watched_defenders, |options| &mut options.watched_defenders);
        }
    }
}

fn side_tile(ui: &Ui, gui: &Gui, side: Side, chosen: Side, rect: Rect) {
    let (look, is_chosen) = (gui.look, side == chosen);
    let name = gui.words.about("side", side);
    let (is_clicked, painter) = (tile(ui, look, rect, &name, TileStyle::Choice(is_chosen)), ui.painter());

    let name = fitted(ui, &name, look.strong(), look.text, rect.width() - 16.0);
    let aim = fitted(ui, &gui.words.about("side-aim", side), look.small(), look.text, rect.width() - 16.0);
    let top = rect.center_bottom() - vec2(0.0, 12.0 + name.size().y + aim.size().y);
    if top.y - rect.top() > 50.0 {
        paint_piece(painter, gui.theme, emblem(side), rect.center_top().lerp(top, 0.55), 58.0);
    }
    painter.galley(top + vec2(-aim.size().x / 2.0, name.size().y + 2.0), aim, look.text.into());
    painter.galley(top - vec2(name.size().x / 2.0, 0.0), name, look.text.into());
    if is_clicked {
        choose(gui, move |options| options.side = side);
    }
}

/// The chosen level's name over a row of numbers. With no `side` it is the opponent's, and is described too.
fn levels(ui: &mut Ui, gui: &Gui, side: Option<Side>, chosen: Level, field: fn(&mut GameOptions) -> &mut Level) {
    let Gui { words, look, .. } = gui;
    let (left, right) = next_row(ui, 30.0).split_left_right_at_fraction(0.5);
    let title = side.map_or_else(|| words.get("level"), |side| words.about("side", side));
    put_line(ui, left.translate(vec2(0.0, -2.0)), Align2::LEFT_BOTTOM, &title, look.strong(), look.text);
    put_line(ui, right, Align2::RIGHT_BOTTOM, &words.level_name(chosen), look.heading(1.25), look.accent);

    let per_row = if ui.available_width() >= 8.0 * CONTROL + 7.0 * GAP { 8 } else { 4 };
    let buttons =
        Level::ALL.map(|level| Button::new("", level.number().to_string(), ButtonStyle::Tab(level == chosen)));
    if let Some(index) = ui.push_id(side, |ui| button_grid(ui, gui, per_row, buttons)).inner {
        choose(gui, move |options| *field(options) = Level::ALL[index]);
    }
    if side.is_none() {
        let row = next_row(ui, CONTROL);
        paint_portrait(ui.painter(), gui.theme, chosen, row.left_center() + vec2(CONTROL / 2.0, 0.0), CONTROL);
        let (room, detail) =
            (row.with_min_x(row.left() + CONTROL + 10.0), words.with("level-detail", args![level = chosen.number()]));
        put_wrapped(ui, room, Align2::LEFT_CENTER, &detail, look.small(), look.quiet_text);
    }
}
