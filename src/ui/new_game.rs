//! The new-game dialog: against the computer, against a friend, or watching.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use tablut_engine::Level;
use tablut_rules::Side;

use super::{
    Command, Model, icon,
    players::emblem,
    textures::paint_piece,
    widgets::{Button, CONTROL, Face, GAP, button_row, choices, finish_control, fitted, next_row, put_text, remark},
};
use crate::{
    lineup::{Company, Lineup},
    play::GameCommand,
    settings::Settings,
};

fn choose(model: &Model, change: impl FnOnce(&mut Lineup)) -> Command {
    let mut lineup = model.settings.lineup;
    change(&mut lineup);
    Command::Change(Settings { lineup, ..model.settings.clone() })
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let Model { words, look, .. } = model;
    let lineup = model.settings.lineup;
    let companies = [
        (Company::Computer, icon::CPU, "company-computer"),
        (Company::Friend, icon::USERS, "company-friend"),
        (Company::Watch, icon::EYE, "company-watch"),
    ]
    .map(|(company, icon, id)| {
        model.button(icon, id, Face::Tab(company == lineup.company), choose(model, |lineup| lineup.company = company))
    });
    let row = next_row(ui, CONTROL);
    let company = button_row(ui, look, row, companies.into());
    ui.add_space(4.0);

    let details =
        match lineup.company {
            Company::Computer => sides(ui, model).or(levels(ui, model, None, |lineup| &mut lineup.level)),
            Company::Friend => {
                ui.label(words.get("company-friend-detail"));
                None
            }
            Company::Watch => levels(ui, model, Some(Side::Attackers), |lineup| &mut lineup.watched_attackers)
                .or(levels(ui, model, Some(Side::Defenders), |lineup| &mut lineup.watched_defenders)),
        };
    ui.add_space(6.0);
    start(ui, model).or(details).or(company)
}

fn start(ui: &mut Ui, model: &Model) -> Option<Command> {
    let command = Command::Game(GameCommand::NewGame(model.settings.lineup.seats()));
    let play = model.button(icon::PLAY, "new-game-confirm", Face::Primary, command);
    let buttons = if model.board.is_at_stake(model.seats) {
        remark(ui, model.look, model.words.get("new-game-question"));
        vec![model.button("", "keep-playing", Face::Label, Command::Close), play]
    } else {
        if model.uses_keys && ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass() {
            ui.memory_mut(|memory| memory.request_focus(play.id(ui)));
        }
        vec![play]
    };
    let row = next_row(ui, CONTROL);
    button_row(ui, model.look, row, buttons)
}

fn sides(ui: &mut Ui, model: &Model) -> Option<Command> {
    let is_roomy = ui.ctx().content_rect().height() >= 560.0;
    let (left, right) = next_row(ui, if is_roomy { 128.0 } else { 68.0 }).split_left_right_at_fraction(0.5);
    let defenders = side_tile(ui, model, Side::Defenders, left.with_max_x(left.right() - GAP / 2.0));
    side_tile(ui, model, Side::Attackers, right.with_min_x(right.left() + GAP / 2.0)).or(defenders)
}

fn side_tile(ui: &Ui, model: &Model, side: Side, rect: Rect) -> Option<Command> {
    let (look, is_chosen) = (model.look, side == model.settings.lineup.side);
    let name = model.words.about("side", side);
    let response = ui.interact(rect, ui.id().with(side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &name));
    let (fill, edge) = match (is_chosen, response.hovered()) {
        (true, _) => (look.highlight, Stroke::new(2.0, look.accent)),
        (false, true) => (look.button_hover, Stroke::NONE),
        (false, false) => (look.button, Stroke::NONE),
    };
    let painter = ui.painter();
    painter.rect(rect, look.radius(), fill, edge, StrokeKind::Inside);
    finish_control(ui, look, &response);

    let name = fitted(ui, &name, look.strong(), look.text.into(), rect.width() - 16.0);
    let aim = fitted(ui, &model.words.about("side-aim", side), look.small(), look.text.into(), rect.width() - 16.0);
    let top = rect.center_bottom() - vec2(0.0, 14.0 + name.size().y + aim.size().y);
    if top.y - rect.top() > 50.0 {
        paint_piece(painter, model.theme, emblem(side), rect.center_top().lerp(top, 0.55), 58.0);
    }
    painter.galley(top + vec2(-aim.size().x / 2.0, name.size().y + 2.0), aim, look.text.into());
    painter.galley(top - vec2(name.size().x / 2.0, 0.0), name, look.text.into());
    response.clicked().then(|| choose(model, |lineup| lineup.side = side))
}

/// The chosen level's name over a row of numbers. With no `side` it is the opponent's, and is described too.
fn levels(ui: &mut Ui, model: &Model, side: Option<Side>, field: fn(&mut Lineup) -> &mut Level) -> Option<Command> {
    let Model { words, look, .. } = model;
    let chosen = *field(&mut model.settings.lineup.clone());
    let heading = next_row(ui, 30.0);
    let name = fitted(ui, &model.level_name(chosen), look.heading(1.25), look.accent.into(), heading.width() / 2.0);
    put_text(ui, heading.right_bottom(), Align2::RIGHT_BOTTOM, name);
    let title = side.map_or_else(|| words.get("level"), |side| words.about("side", side));
    let title = fitted(ui, &title, look.strong(), look.text.into(), heading.width() / 2.0);
    put_text(ui, heading.left_bottom() - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, title);

    let per_row = if ui.available_width() >= 8.0 * CONTROL + 7.0 * GAP { 8 } else { 4 };
    let buttons = Level::ALL.into_iter().map(|level| Button {
        icon: "",
        label: level.number().to_string(),
        face: Face::Tab(level == chosen),
        command: Some(choose(model, |lineup| *field(lineup) = level)),
    });
    let command = ui.push_id(side, |ui| choices(ui, look, per_row, buttons)).inner;
    if side.is_none() {
        // Two lines for any level, so that the button below stays where it is.
        ui.scope(|ui| {
            ui.set_min_height(look.small().size * 2.7);
            remark(ui, look, words.with("level-detail", [("level", chosen.number().into())]));
        });
    }
    command
}
