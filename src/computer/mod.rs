//! The computer player: its moves, its hints and its answer to a draw offer. It asks for a move as a person does.

mod backend;
mod client;
mod replies;
mod requests;
mod status;

pub use backend::{EngineBackend, ReplySlot, SearchBatch};
use bevy::prelude::*;
pub(crate) use client::{EngineClient, lines_in};
pub(crate) use replies::read_replies;
pub(crate) use requests::AskComputer;
pub(crate) use status::ComputerStatus;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ComputerStatus>().add_plugins((requests::plugin, replies::plugin));
}
