//! The game itself. It runs without a window, and knows nothing of how it is shown.

mod board;
mod capture;
mod history;
mod seats;
mod validation;
mod victory;

use bevy::prelude::*;
pub use board::Board;
pub(crate) use board::Ending;
pub(crate) use history::{GameCommand, Review};
pub(crate) use seats::{Occupant, Seat, Seats};
pub(crate) use validation::{MoveRefused, MoveRequest, Refusal};
use victory::MovePlayed;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Board>().init_resource::<Seats>();
    app.add_plugins((validation::plugin, capture::plugin, victory::plugin, history::plugin));
}
