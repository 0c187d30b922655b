//! What stands in the place of the moves until anything has happened: one click to a game against the computer.

use bevy_egui::egui::{Align, Layout, Rect, RichText, Ui, UiBuilder};

use super::{
    Command, Model, icon,
    widgets::{CONTROL, Face, card, next_row, remark, subheading},
};
use crate::{
    lineup::{Company, Lineup},
    play::{GameCommand, Seats},
};

const WORDY_HEIGHT: f32 = 250.0;

pub(super) fn is_due(model: &Model) -> bool {
    model.board.is_untouched() && model.seats == Seats::default()
}

pub(super) fn show(ui: &mut Ui, model: &Model, rect: Rect) -> Option<Command> {
    let Model { words, look, .. } = model;
    let lineup = Lineup { company: Company::Computer, ..model.settings.lineup.clone() };
    let play = model.button(
        icon::PLAY,
        "invitation",
        Face::Primary,
        Command::Game(GameCommand::NewGame(Box::new(lineup.clone()))),
    );
    if rect.height() < WORDY_HEIGHT {
        return play.show(ui, look, Rect::from_center_size(rect.center(), (rect.width(), CONTROL).into()));
    }
    card(ui, look, rect, look.border);
    let inner = Rect::from_center_size(rect.center(), (rect.width() - 40.0, WORDY_HEIGHT - 50.0).into());
    let mut ui = ui.new_child(UiBuilder::new().max_rect(inner).layout(Layout::top_down(Align::Center)));
    subheading(&mut ui, look, words.get("invitation-title"));
    let arguments = [
        ("side", lineup.side.to_string().into()),
        ("name", model.level_name(lineup.level).into()),
        ("level", lineup.level.number().into()),
    ];
    ui.label(RichText::new(words.with("invitation-detail", arguments)).color(look.text));
    ui.add_space(6.0);
    let row = next_row(&mut ui, CONTROL + 4.0);
    let command = play.show(&ui, look, row);
    ui.add_space(6.0);
    remark(&mut ui, look, words.get("invitation-friend"));
    command
}
