//! The keys that act on the board.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Covered, Hand, hand::Table, pointer::follow_pointer};
use crate::{play::GameCommand, schedule::Step};

pub(super) fn plugin(app: &mut App) {
    // A key press is the last event of its frame.
    app.add_systems(Update, follow_keys.in_set(Step::Input).after(follow_pointer));
}

fn follow_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut hand: ResMut<Hand>,
    mut table: Table,
    covered: Res<Covered>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !covered.0) {
        let command = match key.logical_key {
            Key::ArrowLeft => GameCommand::ShowNext(-1),
            Key::ArrowRight => GameCommand::ShowNext(1),
            Key::Home => GameCommand::Show(0),
            Key::End => GameCommand::SHOW_PRESENT,
            Key::Escape => {
                hand.let_go();
                continue;
            }
            _ => continue,
        };
        table.commands.write(command);
    }
}
