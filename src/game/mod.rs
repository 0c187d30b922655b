//! The game itself: `Board`, and the systems that change it. It runs without a window, and knows no screen.
//!
//! A move passes through `validate`, `capture`, `judge` and `turn`, in that order.

mod actions;
mod active;
mod background;
mod board;
mod capture;
mod clocks;
mod cursor;
mod info;
mod judge;
mod loading;
mod match_stage;
mod pause;
mod remote;
mod seats;
mod session;
mod turn;
mod validate;

pub(crate) use actions::{Action, SeatAction};
pub(crate) use active::{ActiveSession, ActiveSessionMut};
pub(crate) use background::BackgroundGame;
use bevy::prelude::*;
pub use board::Board;
pub(crate) use board::{BoardId, Ending, Revision};
pub(crate) use clocks::{Clocks, TimeControl, run_down_clocks};
pub(crate) use cursor::{HistoryCursor, HistoryStep};
pub(crate) use info::{GameId, GameInfo};
pub(crate) use judge::MovePlayed;
pub(crate) use loading::{BoardCommand, StartGame};
pub(crate) use match_stage::{MatchResult, MatchStage, Win};
pub(crate) use pause::{PauseCheck, Paused};
pub(crate) use remote::RemoteGame;
pub(crate) use seats::{Occupant, Seat, Seats};
pub(crate) use session::Session;
pub(crate) use validate::{MoveRefused, MoveRequest, Refusal};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((active::plugin, loading::plugin, clocks::plugin, actions::plugin, cursor::plugin));
    app.add_plugins((validate::plugin, capture::plugin, judge::plugin, turn::plugin, remote::plugin));
}
