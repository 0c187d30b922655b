//! The panel's buttons, and when each may be pressed.

use super::{
    Command, Model,
    dialog::Dialog,
    icon,
    widgets::{Button, Face},
};
use crate::{
    input::Shortcut,
    play::{Board, GameCommand},
    settings::Settings,
};

impl Model<'_> {
    pub(super) fn button(
        &self,
        icon: &'static str,
        id: &str,
        face: Face,
        command: impl Into<Option<Command>>,
    ) -> Button {
        Button { icon, label: self.words.get(id), face, command: command.into() }
    }
}

pub(super) fn pages(model: &Model, [rules, settings]: [Face; 2]) -> Vec<Button> {
    // The theme's faults are listed there until they are mended.
    let (gear, settings) =
        if model.library.faults.is_empty() { (icon::GEAR_SIX, settings) } else { (icon::WARNING, Face::Alarm) };
    vec![
        model.button(icon::BOOK_OPEN_TEXT, "rules", rules, Command::Open(Dialog::Rules)),
        model.button(gear, "settings", settings, Command::Open(Dialog::Settings)),
    ]
}

pub(super) fn stepping(model: &Model) -> [Button; 4] {
    let (back, on) = (model.shown.plies > 0, !model.shown.is_present);
    [
        (icon::CARET_LINE_LEFT, "show-start", back, GameCommand::Show(0)),
        (icon::CARET_LEFT, "show-previous", back, GameCommand::ShowNext(-1)),
        (icon::CARET_RIGHT, "show-next", on, GameCommand::ShowNext(1)),
        (icon::CARET_LINE_RIGHT, "show-present", on, GameCommand::SHOW_PRESENT),
    ]
    .map(|(icon, id, enabled, command)| model.button(icon, id, Face::Icon, enabled.then_some(Command::Game(command))))
}

pub(super) fn undoing(model: &Model, face: Face) -> Vec<Button> {
    let turned = Settings { board_turned: !model.settings.board_turned, ..model.settings.clone() };
    vec![
        model.button(
            icon::ARROW_U_UP_LEFT,
            "undo",
            face,
            model.board.can_undo().then_some(Command::Game(GameCommand::Undo)),
        ),
        model.button(
            icon::ARROW_U_UP_RIGHT,
            "redo",
            face,
            model.board.next_redo().map(|_| Command::Game(GameCommand::Redo)),
        ),
        model.button(icon::ARROWS_CLOCKWISE, "turn-board", face, Command::Change(turned)),
    ]
}

pub(super) fn giving_up(model: &Model, face: Face) -> Vec<Button> {
    let ask = |dialog| model.board.side_to_move().map(|_| Command::Open(dialog));
    vec![
        model.button(icon::HANDSHAKE, "offer-draw", face, ask(Dialog::Draw)),
        model.button(icon::FLAG, "resign", face, ask(Dialog::Resign)),
    ]
}

pub(super) fn for_shortcut(board: &Board, shortcut: Shortcut) -> Command {
    match shortcut {
        Shortcut::NewGame if board.is_in_progress() => Command::Open(Dialog::NewGame),
        Shortcut::NewGame => Command::Game(GameCommand::NewGame),
        Shortcut::Rules => Command::Open(Dialog::Rules),
        Shortcut::Settings => Command::Open(Dialog::Settings),
        Shortcut::Keys => Command::Open(Dialog::Keys),
    }
}

pub(super) fn starting(model: &Model) -> Vec<Button> {
    let start = for_shortcut(model.board, Shortcut::NewGame);
    match model.board.ending() {
        None => vec![model.button("", "new-game", Face::Primary, start)],
        Some(_) => vec![
            model.button("", "new-game", Face::Label, start),
            model.button(icon::SWAP, "rematch", Face::Primary, Command::Game(GameCommand::Rematch)),
        ],
    }
}
