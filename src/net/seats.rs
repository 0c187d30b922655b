//! The player's seats in online games, with their secrets, and the file that keeps them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tablut_online::CommandRequest;

use crate::{
    fault::Fault,
    storage::SavedFile,
    toml_file::{Repaired, read_versioned},
};

const VERSION: u32 = 1;
/// How long a seat is remembered after it has left the list, in milliseconds.
const KEPT_FOR: i64 = 30 * 24 * 3600 * 1000;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OnlineSeats {
    version: u32,
    /// By the id of the game.
    #[serde(default)]
    pub games: BTreeMap<String, OnlineSeat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct OnlineSeat {
    /// The token goes to this server and no other, whatever a link to the same game may say.
    pub server: String,
    pub token: String,
    /// The secret for the other seat, in a game that this player has made.
    pub invite: Option<String>,
    /// Until the server has given the player the seat.
    pub joining: Option<PendingJoin>,
    /// What the player has done that the server has yet to answer. It is sent again after a restart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unanswered: Vec<CommandRequest>,
    /// Whether the server has said that the token is not one of this game's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub refused: bool,
    /// Whether it is in the list of the player's games.
    pub listed: bool,
    /// When it was last changed, in milliseconds since 1970. If two windows have saved it, the later state is kept.
    changed_at: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PendingJoin {
    pub invite: String,
    pub name: String,
}

fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

impl OnlineSeat {
    pub fn new(server: String, token: String) -> Self {
        Self {
            server,
            token,
            invite: None,
            joining: None,
            unanswered: Vec::new(),
            refused: false,
            listed: true,
            changed_at: now(),
        }
    }
}

impl OnlineSeats {
    /// The seat in this game, once it is the player's.
    pub fn taken(&self, id: &str) -> Option<&OnlineSeat> {
        self.games.get(id).filter(|seat| seat.joining.is_none())
    }

    /// Whether the player has asked for a seat in this game, and waits for the answer.
    pub fn is_joining(&self, id: &str) -> bool {
        self.games.get(id).is_some_and(|seat| seat.listed && seat.joining.is_some())
    }

    /// Puts a seat in the list of the player's games, or takes it out. Its token is kept for a while either way.
    pub fn set_listed(&mut self, id: &str, listed: bool) {
        if self.games.get(id).is_some_and(|seat| seat.listed != listed) {
            self.change(id, |seat| seat.listed = listed);
        }
    }

    /// Changes a seat, and marks it as the latest state for other windows.
    pub fn change(&mut self, id: &str, change: impl FnOnce(&mut OnlineSeat)) {
        if let Some(seat) = self.games.get_mut(id) {
            let changed_at = now().max(seat.changed_at.saturating_add(1));
            change(seat);
            seat.changed_at = changed_at;
        }
    }

    /// Takes the seat of a private link. A token that the server has not refused is never given up for another.
    pub fn take_from_link(&mut self, id: &str, server: &str, token: String) {
        let offered = OnlineSeat::new(server.to_owned(), token);
        match self.taken(id) {
            // Whoever made this link has the token already, so the link may name a new address for the server.
            Some(own) if own.token == offered.token => self.change(id, |own| own.server = offered.server),
            Some(own) if !own.refused => {}
            _ => _ = self.games.insert(id.to_owned(), offered),
        }
    }

    /// Asks for the free seat of a game. An earlier request may have got it unnoticed, so its token is used again.
    pub fn join(&mut self, id: &str, server: &str, request: PendingJoin, new_token: String) {
        let token = match self.games.get(id) {
            Some(own) if own.joining.is_none() && !own.refused => return self.set_listed(id, true),
            Some(own) if own.server == server && !own.refused => own.token.clone(),
            _ => new_token,
        };
        let seat = OnlineSeat { joining: Some(request), ..OnlineSeat::new(server.to_owned(), token) };
        self.games.insert(id.to_owned(), seat);
    }
}

impl Default for OnlineSeats {
    fn default() -> Self {
        Self { version: VERSION, games: default() }
    }
}

impl SavedFile for OnlineSeats {
    const NAME: &str = "online.toml";

    fn from_toml(text: &str) -> Result<Repaired<Self>, Fault> {
        read_versioned(text, VERSION)
    }

    fn to_toml(&self) -> Option<String> {
        (!self.games.is_empty()).then(|| toml::to_string(self).expect("seats are plain values"))
    }

    fn merge(&mut self, other: Self) {
        for (id, seat) in other.games {
            if self.games.get(&id).is_none_or(|own| own.changed_at < seat.changed_at) {
                self.games.insert(id, seat);
            }
        }
        self.games.retain(|_, seat| seat.listed || now().saturating_sub(seat.changed_at) < KEPT_FOR);
    }
}
