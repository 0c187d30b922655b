//! The client of `tablut-server`: the player's seats, a connection to each of their games, and the lobby.
//!
//! It works on every screen, so the games go on while the player does something else. It never touches `Board`.

mod address;
mod backend;
mod connection;
mod games;
mod hosting;
mod http;
mod lobby;
mod seats;
mod session;

pub(crate) use address::{GameLink, LinkKind, is_loopback, server_address};
pub(crate) use backend::{HttpReply, HttpRequest, Listener, NetBackend, Network, Socket};
use bevy::prelude::*;
pub(crate) use connection::Connection;
pub(crate) use games::{Connections, OpenOnline, UpdateConnections};
pub(crate) use hosting::{HostRequest, Hosting};
pub(crate) use http::Failure;
pub(crate) use lobby::{CreateGame, Lobby, LobbyState, RefreshLobby};
pub(crate) use seats::{OnlineSeat, OnlineSeats, PendingJoin};
pub(crate) use session::time_control;

use crate::{schedule::add_late_message, storage::add_saved_file};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hosting>().add_plugins((add_late_message::<HostRequest>, add_saved_file::<OnlineSeats>));
    app.add_plugins((games::plugin, lobby::plugin));
}
