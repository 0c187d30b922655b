//! The dialogs that ask before a game is ended.

use bevy_egui::egui::Ui;
use tablut_rules::{Declaration, Side};

use super::{
    Command, Model,
    widgets::{Button, CONTROL, Face, button_row, next_row},
};
use crate::play::GameCommand;

fn ask(ui: &mut Ui, model: &Model, question: String, answers: Vec<Button>) -> Option<Command> {
    ui.label(question);
    ui.add_space(8.0);
    let row = next_row(ui, CONTROL);
    button_row(ui, model.look, row, answers)
}

fn declare(declaration: Declaration) -> Option<Command> {
    Some(Command::Game(GameCommand::Declare(declaration)))
}

pub(super) fn new_game(ui: &mut Ui, model: &Model) -> Option<Command> {
    let answers = vec![
        model.button("", "keep-playing", Face::Label, Command::Close),
        model.button("", "new-game-confirm", Face::Primary, Command::Game(GameCommand::NewGame)),
    ];
    ask(ui, model, model.words.get("new-game-question"), answers)
}

pub(super) fn resign(ui: &mut Ui, model: &Model) -> Option<Command> {
    let answers = Side::BOTH.map(|side| Button {
        icon: "",
        label: model.words.about("resign-side", side),
        face: if model.board.side_to_move() == Some(side) { Face::Primary } else { Face::Label },
        command: declare(Declaration::Resigned(side)),
    });
    let resigned = ask(ui, model, model.words.get("resign-question"), answers.into());
    let row = next_row(ui, CONTROL);
    model.button("", "keep-playing", Face::Label, Command::Close).show(ui, model.look, row).or(resigned)
}

pub(super) fn draw(ui: &mut Ui, model: &Model) -> Option<Command> {
    let answers = vec![
        model.button("", "keep-playing", Face::Label, Command::Close),
        model.button("", "draw-confirm", Face::Primary, declare(Declaration::AgreedDraw)),
    ];
    ask(ui, model, model.words.get("draw-question"), answers)
}
