//! The online game on show: opening it, keeping the board in step with it, and passing on what the player does.

use serde::{Deserialize, Serialize};
use tablut_online::{Command, EndReason, GameView, OfferKind};

use crate::{
    input::InputMode,
    net::{Connection, Connections, GameLink, LinkKind, OnlineSeats, OpenOnline},
    screens::prelude::*,
    storage::reload_saved_file,
    view::Overlay,
};

#[derive(Resource)]
pub(super) struct ShownOnlineGame {
    /// Its kind is `Join` for somebody who has been invited. It never holds a token.
    pub link: GameLink,
    /// The last view that the player has been told of.
    pub seen: Option<GameView>,
    /// The offer that the player has made since that view. It may be declined before any view shows it.
    pub sent_offer: Option<OfferKind>,
    /// Whether the chat has a line that the player has yet to see.
    pub has_unread_chat: bool,
}

/// Something to ask of the server in the game on show.
#[derive(Message, Clone)]
pub(super) struct OnlineCommand(pub Command);

#[derive(Serialize, Deserialize)]
pub(super) struct SavedOnlineGame {
    link: String,
}

impl ScreenData for ShownOnlineGame {
    const SCREEN: Screen = Screen::Online;
    const NAME: &str = "online";
    type Saved = SavedOnlineGame;

    fn save(&self, _: &Session) -> SavedOnlineGame {
        SavedOnlineGame { link: self.link.to_string() }
    }

    fn restore(saved: SavedOnlineGame, world: &World) -> Option<(Self, Session)> {
        GameLink::find(&saved.link).map(|link| Self::begin(link, world))
    }
}

impl ShownOnlineGame {
    /// Until the game has arrived, the board has a start position on which nobody here can move.
    fn begin(link: GameLink, world: &World) -> (Self, Session) {
        let known = world.resource::<Connections>().get(&link.id).and_then(Connection::session);
        let seats = Seats { defending: Seat::First, occupants: [Occupant::Remote; 2] };
        let session = known.unwrap_or_else(|| Session { seats, ..default() });
        (Self { link, seen: None, sent_offer: None, has_unread_chat: false }, session)
    }

    /// The link for watching another game on the same server.
    pub fn link_to(&self, id: &str) -> GameLink {
        GameLink { server: self.link.server.clone(), id: id.to_owned(), kind: LinkKind::Watch }
    }
}

pub(super) fn open(mut commands: Commands, mut requests: MessageReader<OpenOnline>) {
    for OpenOnline(link) in requests.read().cloned() {
        commands.queue(|world: &mut World| {
            reload_saved_file::<OnlineSeats>(world);
            let link = take_seat(link, &mut world.resource_mut());
            let (data, session) = ShownOnlineGame::begin(link, world);
            enter(data, session)(world);
        });
    }
}

/// Takes the seat that a link brings, and gives the link without its token.
fn take_seat(mut link: GameLink, seats: &mut OnlineSeats) -> GameLink {
    if let LinkKind::Seat(token) = link.kind {
        seats.take_from_link(&link.id, &link.server, token);
        link.kind = LinkKind::Watch;
    }
    if let Some(seat) = seats.taken(&link.id) {
        link.server.clone_from(&seat.server);
        seats.set_listed(&link.id, true);
    }
    link
}

/// Has the game on show connected, and takes one off the list once the player has seen it end.
pub(super) fn connect_shown_game(
    shown: Option<Res<ShownOnlineGame>>,
    mut connections: ResMut<Connections>,
    mut seats: ResMut<OnlineSeats>,
) {
    let link = shown.map(|shown| shown.link.clone());
    if let Some(GameLink { id, .. }) = &link
        && connections.get(id).is_some_and(is_done)
        && seats.games.get(id).is_some_and(|seat| seat.listed)
    {
        seats.set_listed(id, false);
    }
    connections.shown = link;
}

/// Whether a game is over and no other can come of it, as one does of half a match or of the player's offer of a rematch.
fn is_done(connection: &Connection) -> bool {
    let Some(view) = connection.view().filter(|view| !view.is_ongoing()) else { return false };
    let is_half_a_match =
        view.match_so_far.is_some_and(|so_far| so_far.game == 1) && view.reason != Some(EndReason::Aborted);
    let has_offered = view.offered_by(OfferKind::Rematch).is_some_and(|side| Some(side) == view.you);
    view.next.is_some() || !(is_half_a_match || has_offered || connection.sending_for().is_some())
}

pub(super) fn send_commands(
    (mut commands, mut actions): (MessageReader<OnlineCommand>, MessageReader<SeatAction>),
    (mut shown, board): (ResMut<ShownOnlineGame>, Res<Board>),
    (mut connections, mut seats): (ResMut<Connections>, ResMut<OnlineSeats>),
) {
    let actions = actions.read().filter(|action| action.board == board.id()).filter_map(|action| match action.action {
        Action::Resign => Some(Command::Resign),
        Action::TakeBack => Some(Command::Offer { kind: OfferKind::TakeBack }),
        _ => None,
    });
    for command in commands.read().map(|command| command.0.clone()).chain(actions) {
        // The game stays connected until the offer is answered, wherever the player goes.
        if command == (Command::Offer { kind: OfferKind::Rematch }) {
            seats.set_listed(&shown.link.id, true);
        }
        let Some(connection) = connections.get_mut(&shown.link.id) else { continue };
        if let Command::Offer { kind } = command
            && connection.view().is_some_and(|view| view.offered_by(kind).is_none())
        {
            shown.sent_offer = Some(kind);
        }
        connection.command(command);
    }
}

pub(super) fn update_remote_game(
    shown: Res<ShownOnlineGame>,
    connections: Res<Connections>,
    mut remote: ResMut<RemoteGame>,
) {
    remote.0 = connections.get(&shown.link.id).and_then(Connection::session);
}

/// A move of the player's that the server knows already, as one made on another device, is not sent.
pub(super) fn send_own_move(
    mut played: MessageReader<MovePlayed>,
    (shown, board, mut connections): (Res<ShownOnlineGame>, Res<Board>, ResMut<Connections>),
) {
    for played in played.read().filter(|played| played.board == board.id()) {
        let Some(connection) = connections.get_mut(&shown.link.id).filter(|game| game.awaits_move()) else { continue };
        let ply = board.game().plies().len() - 1;
        if connection.view().is_some_and(|view| view.moves.len() == ply) {
            connection.command(Command::Move { ply, chosen: played.ply.played });
        }
    }
}

pub(super) fn set_overlay(
    (shown, connections): (Res<ShownOnlineGame>, Res<Connections>),
    (mut overlay, mut mode): (ResMut<Overlay>, ResMut<InputMode>),
) {
    let connection = connections.get(&shown.link.id).filter(|connection| connection.failure.is_none());
    let view = connection.and_then(Connection::view);
    let is_playing = view.is_some_and(|view| view.you.is_some() && view.has_begun());
    mode.set_if_neq(if is_playing { InputMode::Move } else { InputMode::Disabled });
    overlay.set_if_neq(Overlay {
        is_neutral: view.is_some_and(|view| view.reason == Some(EndReason::Aborted)),
        ..default()
    });
}
