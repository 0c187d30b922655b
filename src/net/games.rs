//! Keeps a connection to each of the player's online games, and to the one that they are watching.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::prelude::*;
use tablut_online::{EndReason, ErrorCode, Join, Joined};

use super::{Connection, Failure, GameLink, OnlineSeat, OnlineSeats, http::Api};
use crate::{
    frames::Waker,
    schedule::{FrameSet, add_late_message},
    storage::ArchiveRequest,
};

/// How long to wait before asking again for a seat, when no answer has come.
const JOIN_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// Opens the screen of an online game.
#[derive(Message, Clone)]
pub(crate) struct OpenOnline(pub GameLink);

#[derive(Resource, Default)]
pub(crate) struct Connections {
    /// By the id of the game.
    open: BTreeMap<String, Connection>,
    /// The game that a screen shows. It has a connection even if the player has no seat in it.
    pub shown: Option<GameLink>,
    /// For each seat that has been asked for, when to ask again. That is never while the answer is awaited.
    next_join: BTreeMap<String, f64>,
}

impl Connections {
    pub fn get(&self, id: &str) -> Option<&Connection> {
        self.open.get(id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Connection> {
        self.open.get_mut(id)
    }

    /// The games in which the player has a seat, each with its id.
    pub fn own(&self) -> impl Iterator<Item = (&str, &Connection)> {
        self.open.iter().filter(|(_, game)| game.token.is_some()).map(|(id, game)| (id.as_str(), game))
    }

    /// Whether any game waits for the player's move.
    pub fn await_move(&self) -> bool {
        self.open.values().any(Connection::awaits_move)
    }
}

/// The systems that open and close the [`Connections`], and send through them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UpdateConnections;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Connections>().add_plugins(add_late_message::<OpenOnline>);
    app.add_systems(Update, receive.in_set(FrameSet::Listen));
    let update = (ask_for_seats, open_and_close, send_commands).chain().in_set(UpdateConnections);
    app.add_systems(Update, update.in_set(FrameSet::Transmit));
}

/// A game that has ended joins the past games at once, and a rematch joins the list of seats.
fn receive(
    mut connections: ResMut<Connections>,
    mut seats: ResMut<OnlineSeats>,
    mut archive: MessageWriter<ArchiveRequest>,
) {
    for (id, connection) in &mut connections.open {
        let has_changed = connection.receive();
        let is_refused = connection.failure == Some(Failure::Refused(ErrorCode::Unauthorized));
        if is_refused
            && seats.taken(id).is_some_and(|seat| !seat.refused && connection.token.as_ref() == Some(&seat.token))
        {
            seats.change(id, |seat| seat.refused = true);
        }
        let Some((view, seat)) = connection.view().zip(seats.taken(id)).filter(|_| has_changed) else { continue };
        if seat.listed && view.reason.is_some_and(|reason| reason != EndReason::Aborted) {
            archive.write_batch(connection.session().and_then(ArchiveRequest::add_finished));
        }
        if let Some(next) = view.next.clone().filter(|next| !seats.games.contains_key(next)) {
            let seat = OnlineSeat::new(seat.server.clone(), seat.token.clone());
            seats.games.insert(next, seat);
            seats.set_listed(id, false);
        }
    }
}

/// The player's side chooses the token, and saves it in the frame in which it is first sent. So a lost answer or a reload
/// cannot cost the seat.
fn ask_for_seats(seats: Res<OnlineSeats>, mut connections: ResMut<Connections>, time: Res<Time<Real>>, api: Api) {
    for (id, seat) in seats.games.iter().filter(|(_, seat)| seat.listed) {
        let is_due = connections.next_join.get(id).is_none_or(|&next| next <= time.elapsed_secs_f64());
        let Some(pending) = seat.joining.as_ref().filter(|_| is_due) else { continue };
        connections.next_join.insert(id.clone(), f64::INFINITY);
        let mut join = Join::default();
        join.invite = Some(pending.invite.clone()).filter(|invite| !invite.is_empty());
        (join.name, join.token) = (pending.name.clone(), Some(seat.token.clone()));
        let (path, id) = (format!("games/{id}/join"), id.clone());
        api.call((&seat.server, &path), Some(join), |world, answer| take_seat(world, id, answer));
    }
}

fn take_seat(world: &mut World, id: String, answer: Result<Joined, Failure>) {
    world.resource_mut::<Connections>().next_join.remove(&id);
    match answer {
        Ok(_) => world.resource_mut::<OnlineSeats>().change(&id, |seat| seat.joining = None),
        // After any of these, an earlier request may still have got the seat.
        Err(
            Failure::NoAnswer | Failure::NotAServer | Failure::Refused(ErrorCode::Unavailable | ErrorCode::TooMany),
        ) => {
            let next = world.resource::<Time<Real>>().elapsed() + JOIN_AGAIN_AFTER;
            world.resource_mut::<Connections>().next_join.insert(id, next.as_secs_f64());
            world.resource::<Waker>().wake_after(JOIN_AGAIN_AFTER + Duration::from_millis(50));
        }
        Err(failure) => {
            world.resource_mut::<OnlineSeats>().set_listed(&id, false);
            world.resource_mut::<Connections>().get_mut(&id).into_iter().for_each(|game| game.refusal = Some(failure));
        }
    }
}

fn open_and_close(seats: Res<OnlineSeats>, mut connections: ResMut<Connections>, api: Api) {
    let Connections { open, shown, .. } = &mut *connections;
    let listed = seats.games.iter().filter(|(_, seat)| seat.listed && seat.joining.is_none()).map(|(id, _)| id);
    let wanted: BTreeSet<&String> = listed.chain(shown.as_ref().map(|link| &link.id)).collect();
    let address_of = |id: &str| match seats.taken(id) {
        Some(seat) => Some((&seat.server, Some(&seat.token))),
        None => shown.as_ref().map(|link| (&link.server, None)),
    };
    open.retain(|id, game| wanted.contains(id) && address_of(id) == Some((&game.server, game.token.as_ref())));
    for id in wanted {
        if let Some((server, token)) = address_of(id).filter(|_| !open.contains_key(id)) {
            let unanswered = seats.taken(id).map(|seat| seat.unanswered.clone()).unwrap_or_default();
            open.insert(id.clone(), Connection::open(&api, (server, id), token.cloned(), unanswered));
        }
    }
}

/// Each command is saved with its seat until the server has answered it.
fn send_commands(mut connections: ResMut<Connections>, mut seats: ResMut<OnlineSeats>) {
    for (id, connection) in &mut connections.open {
        connection.send_commands();
        if seats.taken(id).is_some_and(|seat| seat.unanswered != connection.unanswered()) {
            connection.update_opening();
            seats.games.get_mut(id).into_iter().for_each(|seat| seat.unanswered = connection.unanswered().to_vec());
        }
    }
}
