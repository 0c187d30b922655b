//! The server for new games: whether it answers, its open challenges, and making a game there.

use std::time::Duration;

use bevy::prelude::*;
use tablut_online::{Challenge, Created, NewGame};

use super::{Failure, GameLink, Hosting, LinkKind, OnlineSeat, OnlineSeats, OpenOnline, http::Api, server_address};
use crate::{
    capabilities::Capabilities,
    frames::Waker,
    notices::{Notice, Notices},
    schedule::{FrameSet, add_late_message},
    settings::Settings,
};

const REFRESH_AFTER: Duration = Duration::from_secs(3);

#[derive(Resource, Default)]
pub(crate) struct Lobby {
    /// The one that the player hosts, or else the one that they have named, or else the site's own.
    pub server: Option<String>,
    pub state: LobbyState,
    /// Whether a game has been asked for, and the answer is awaited.
    pub is_creating: bool,
    /// When to ask for the challenges again. That is never while an answer is awaited.
    next_refresh: f64,
}

#[derive(Default)]
pub(crate) enum LobbyState {
    #[default]
    Unknown,
    Open(Vec<Challenge>),
    Failed(Failure),
}

/// Makes a game on the lobby's server, and opens it.
#[derive(Message, Clone)]
pub(crate) struct CreateGame(pub Box<NewGame>);

/// The system that asks for the challenges every few seconds. The screen that shows them gives it a run condition.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RefreshLobby;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_plugins(add_late_message::<CreateGame>);
    let systems = (choose_server, create_game, refresh_lobby.in_set(RefreshLobby));
    app.add_systems(Update, systems.chain().in_set(FrameSet::Transmit));
}

fn choose_server(
    (settings, capabilities, hosting): (Res<Settings>, Res<Capabilities>, Res<Hosting>),
    mut lobby: ResMut<Lobby>,
) {
    let server = match &*hosting {
        Hosting::On { local, .. } => Some(local.clone()),
        _ => server_address(&settings.online.server).or_else(|| server_address(capabilities.site_address.as_ref()?)),
    };
    if server != lobby.server {
        *lobby = Lobby { server, is_creating: lobby.is_creating, ..default() };
    }
}

fn refresh_lobby(mut lobby: ResMut<Lobby>, time: Res<Time<Real>>, api: Api) {
    let Some(server) = lobby.server.clone().filter(|_| lobby.next_refresh <= time.elapsed_secs_f64()) else { return };
    lobby.next_refresh = f64::INFINITY;
    api.call((&server.clone(), "lobby"), None::<()>, move |world, answer: Result<tablut_online::Lobby, _>| {
        let next = world.resource::<Time<Real>>().elapsed() + REFRESH_AFTER;
        world.resource::<Waker>().wake_after(REFRESH_AFTER + Duration::from_millis(50));
        let mut lobby = world.resource_mut::<Lobby>();
        // A host of plain files will not turn into a server, so it is asked only once.
        if lobby.server == Some(server) {
            lobby.next_refresh = if answer == Err(Failure::NotAServer) { f64::INFINITY } else { next.as_secs_f64() };
            lobby.state = answer.map_or_else(LobbyState::Failed, |open| LobbyState::Open(open.challenges));
        }
    });
}

fn create_game(mut requests: MessageReader<CreateGame>, mut lobby: ResMut<Lobby>, api: Api) {
    for CreateGame(request) in requests.read() {
        let Some(server) = lobby.server.clone().filter(|_| !lobby.is_creating) else { continue };
        lobby.is_creating = true;
        api.call((&server.clone(), "games"), Some(request), move |world, answer: Result<Created, _>| {
            world.resource_mut::<Lobby>().is_creating = false;
            match answer {
                Ok(Created { id, token, invite, .. }) => {
                    let mut seat = OnlineSeat::new(server.clone(), token);
                    seat.invite = Some(invite);
                    world.resource_mut::<OnlineSeats>().games.insert(id.clone(), seat);
                    world.write_message(OpenOnline(GameLink { server, id, kind: LinkKind::Watch }));
                }
                Err(failure) => world.resource_mut::<Notices>().push(Notice::Unavailable(failure.message_id())),
            }
        });
    }
}
