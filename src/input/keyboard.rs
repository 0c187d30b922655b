//! The keys: the cursor, typed moves and shortcuts. `screens/settings/keys.rs` lists them for the player.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use tablut_rules::{Move, Square};

use super::{Selection, UiFocus, board_input::BoardInput};
use crate::{game::HistoryStep, settings::Settings};

/// A key that is not about the board, named after what it does. A key that has a meaning on each of several screens
/// sends all of them, and the open screen takes its own.
#[derive(Message, Clone, Copy)]
pub(crate) enum Shortcut {
    NewGame,
    Hint,
    Pause,
    Rules,
    Games,
    Settings,
    Keys,
    Learn,
    Review,
    Back,
    Again,
    /// The next step, puzzle, mistake or game of a list.
    Next,
    NextVariation,
    Pen,
    Undo,
    Redo,
    Browse(HistoryStep),
    /// Goes to the field for moves and commands, if a screen reader is in use.
    Command,
}

#[derive(SystemParam)]
pub(super) struct Keys<'w, 's> {
    selection: ResMut<'w, Selection>,
    input: BoardInput<'w>,
    settings: ResMut<'w, Settings>,
    shortcuts: MessageWriter<'w, Shortcut>,
    /// The cursor comes back where it was.
    last_cursor: Local<'s, Option<Square>>,
}

pub(super) fn follow_keys(
    mut events: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    focus: Res<UiFocus>,
    mut keys: Keys,
) {
    for event in events.read().filter(|event| event.state.is_pressed() && !focus.has_dialog && !focus.on_text) {
        let is_command = held.any_pressed([Key::Control, Key::Super, Key::Meta]);
        match &event.logical_key {
            Key::Character(text) => match text.to_lowercase().parse() {
                Ok('z') if is_command && !held.pressed(Key::Shift) => keys.send(Shortcut::Undo),
                Ok('y' | 'z') if is_command => keys.send(Shortcut::Redo),
                Ok(letter) if !is_command && !held.pressed(Key::Alt) && !event.repeat => keys.type_letter(letter),
                _ => {}
            },
            Key::Enter | Key::Space if event.repeat => {}
            // A control that has the focus uses these itself.
            Key::Enter
            | Key::Space
            | Key::ArrowLeft
            | Key::ArrowRight
            | Key::ArrowUp
            | Key::ArrowDown
            | Key::Escape
                if focus.on_control => {}
            key => keys.press(key),
        }
    }
}

impl Keys<'_, '_> {
    fn send(&mut self, shortcut: Shortcut) {
        self.shortcuts.write(shortcut);
    }

    fn send_both(&mut self, shortcuts: [Shortcut; 2]) {
        self.shortcuts.write_batch(shortcuts);
    }

    fn press(&mut self, key: &Key) {
        let (is_typing, has_cursor) = (!self.selection.typed.is_empty(), self.selection.cursor.is_some());
        match key {
            Key::Enter if is_typing => self.play_typed(),
            Key::Space if is_typing => {}
            Key::Enter | Key::Space => match self.selection.cursor {
                Some(square) => self.input.tap(&mut self.selection, square),
                None => self.move_cursor(0, 0),
            },
            Key::Backspace => {
                self.selection.typed.erase();
                self.follow_typed();
            }
            Key::Escape if is_typing || self.selection.selected.is_some() => self.selection.clear(),
            Key::Escape if self.selection.premove.is_some() => self.selection.premove = None,
            Key::Escape => self.selection.cursor = None,
            Key::ArrowUp => self.move_cursor(0, 1),
            Key::ArrowDown => self.move_cursor(0, -1),
            Key::ArrowLeft if has_cursor => self.move_cursor(-1, 0),
            Key::ArrowRight if has_cursor => self.move_cursor(1, 0),
            Key::ArrowLeft | Key::PageUp => self.send(Shortcut::Browse(HistoryStep::Back)),
            Key::ArrowRight | Key::PageDown => self.send(Shortcut::Browse(HistoryStep::Forward)),
            Key::Home => self.send(Shortcut::Browse(HistoryStep::START)),
            Key::End => self.send(Shortcut::Browse(HistoryStep::PRESENT)),
            Key::F1 => self.send(Shortcut::Rules),
            _ => {}
        }
    }

    /// The letters from a to k name files, so no shortcut may have them.
    fn type_letter(&mut self, letter: char) {
        if self.selection.typed.add(letter, self.input.board.game().rules().size()) {
            self.input.return_to_present();
            return self.follow_typed();
        }
        match letter {
            _ if !self.selection.typed.is_empty() => {}
            'u' => self.send(Shortcut::Undo),
            'r' => self.send_both([Shortcut::Redo, Shortcut::Again]),
            'x' => self.send(Shortcut::Learn),
            'v' => self.send_both([Shortcut::Review, Shortcut::NextVariation]),
            'q' => self.send(Shortcut::Back),
            't' => self.settings.board_turned ^= true,
            'm' => self.settings.muted ^= true,
            'n' => self.send_both([Shortcut::NewGame, Shortcut::Next]),
            'w' => self.send(Shortcut::Hint),
            'p' => self.send_both([Shortcut::Pause, Shortcut::Pen]),
            'l' => self.send(Shortcut::Rules),
            'o' => self.send(Shortcut::Games),
            's' => self.send(Shortcut::Settings),
            '/' => self.send(Shortcut::Command),
            '?' => self.send(Shortcut::Keys),
            _ => {}
        }
    }

    /// The first press only brings the cursor out.
    fn move_cursor(&mut self, right: i8, up: i8) {
        let game = self.input.board.game();
        let on_board = |square: &Square| game.rules().squares().contains(*square);
        let way = if self.settings.board_turned { -1 } else { 1 };
        let square = match self.selection.cursor {
            Some(from) => from.offset(right * way, up * way).filter(on_board).unwrap_or(from),
            None => self.selection.selected.or(self.last_cursor.filter(on_board)).unwrap_or(game.position().king()),
        };
        self.selection.typed = default();
        (self.selection.cursor, *self.last_cursor) = (Some(square), Some(square));
    }

    /// Selects the piece as soon as it is named, so that its targets show.
    fn follow_typed(&mut self) {
        let first = self.selection.typed.squares().next();
        if first.is_some_and(|square| self.input.can_pick_up(square)) {
            self.selection.selected = first;
        }
    }

    /// One square alone is like a click on it.
    fn play_typed(&mut self) {
        match std::mem::take(&mut self.selection.typed).squares().collect::<Vec<_>>()[..] {
            [from, to] => {
                self.input.request(&mut self.selection, Move { from, to });
                self.selection.clear();
            }
            [square] if self.selection.selected != Some(square) => self.input.tap(&mut self.selection, square),
            _ => {}
        }
    }
}
