//! Turns window events into move requests, gestures on the board and shortcuts.

mod board_input;
mod by_name;
mod device;
mod focus;
mod held_keys;
mod keyboard;
mod mode;
mod pacing;
mod pointer;
mod premove;
mod selection;
mod typing;

use bevy::prelude::*;
pub(crate) use board_input::IgnoredPress;
pub(crate) use by_name::SquareInput;
pub(crate) use focus::UiFocus;
pub(crate) use keyboard::Shortcut;
pub(crate) use mode::{BoardGesture, InputMode};
pub(crate) use pointer::DOUBLE_CLICK_SECONDS;
pub(crate) use premove::premove_targets;
pub(crate) use selection::Selection;

use crate::{
    game::{Board, HistoryCursor},
    schedule::FrameSet,
};

/// The systems that read the pointer and the keys. They come first in `FrameSet::Input`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlayerInput;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<UiFocus>().init_resource::<Selection>().init_resource::<InputMode>();
    app.add_message::<BoardGesture>()
        .add_message::<IgnoredPress>()
        .add_message::<Shortcut>()
        .add_message::<SquareInput>()
        .add_plugins(pacing::plugin);
    // The board can change before the input is read, as by Undo, and after it, by the opponent's move.
    let deselect = || selection::deselect.run_if(resource_changed::<Board>.or_eager(resource_changed::<HistoryCursor>));
    // The keys come last, because a key press is always the last event of its frame.
    let read_events =
        (device::note_device, by_name::follow_square_input, pointer::follow_pointer, keyboard::follow_keys).chain();
    let read_input = (deselect(), premove::play_premove, read_events).chain().in_set(PlayerInput);
    app.add_systems(Update, (read_input.in_set(FrameSet::Input), deselect().in_set(FrameSet::Show)));
}
