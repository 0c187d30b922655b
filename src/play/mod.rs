//! The game itself. It runs without a window, and knows nothing of how it is shown.

mod board;
mod capture;
mod clocks;
mod contest;
mod history;
mod parking;
mod seats;
mod sitting;
mod validation;
mod victory;

use bevy::prelude::*;
pub use board::Board;
pub(crate) use board::Ending;
pub(crate) use clocks::{Clocks, TimeControl};
pub(crate) use contest::{Contest, MatchResult, Win};
pub(crate) use history::{GameCommand, Pause, Paused, Review};
pub(crate) use parking::Parked;
pub(crate) use seats::{Occupant, Seat, Seats};
pub(crate) use sitting::{GameId, Papers, Present, Sitting};
pub(crate) use validation::{MoveRefused, MoveRequest, Refusal};
pub(crate) use victory::MovePlayed;

/// A [`Sitting`] has been installed.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((validation::plugin, capture::plugin, victory::plugin, history::plugin, clocks::plugin));
}
