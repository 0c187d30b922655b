//! The game in words, for a screen reader: what happens on the board, and the answers to typed commands.
//!
//! None of it runs until a platform calls [`set_enabled`]. `ui::accessibility` hands the sentences to the screen reader.

mod announcer;
mod board_text;
mod commands;
mod events;

pub(crate) use announcer::{Announcer, set_enabled};
use bevy::prelude::*;
pub(crate) use board_text::BoardText;
pub(crate) use commands::TypedCommand;

use crate::{
    input::PlayerInput,
    schedule::{FrameSet, add_late_message},
};

pub(crate) fn plugin(app: &mut App) {
    let announce = (
        events::announce_refusals,
        events::announce_position,
        events::announce_while_looking_back,
        events::announce_marks,
        events::announce_selection,
        events::announce_premove,
        events::announce_low_time,
    );
    let systems = (
        commands::follow_commands.in_set(FrameSet::Input).before(PlayerInput),
        announce.chain().in_set(FrameSet::Announce),
    );
    app.add_plugins(add_late_message::<TypedCommand>).add_systems(Update, systems.run_if(resource_exists::<Announcer>));
}
