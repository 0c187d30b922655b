//! The games that are played by link, their file, and whether a link continues one of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablut_rules::{Declaration, ReadOptions, Record};

use crate::{
    fault::Fault,
    screens::prelude::*,
    storage::{SavedFile, reload_saved_file, saved_game::LINK_TAG},
    toml_file::{Repaired, read_versioned},
};

const VERSION: u32 = 1;

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LinkGames {
    version: u32,
    /// By the key that each of the game's links holds.
    #[serde(default)]
    pub games: BTreeMap<String, LinkGame>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct LinkGame {
    /// The player's side.
    pub side: Side,
    #[serde(with = "as_text")]
    pub record: Record,
    /// Whether the opponent has yet to be sent the latest state.
    pub unsent: bool,
    /// Whether it is in the list of the player's games.
    pub listed: bool,
    /// The id that it has among the past games once it is over.
    id: u64,
    /// Rises with each change. If two windows have saved the game, the state with the higher number is kept.
    changes: u32,
}

/// How an opened link is related to the game that it names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LinkRelation {
    /// It begins the game, or adds the opponent's move or resignation.
    Continues,
    /// The player made it.
    SentByPlayer,
    /// The game has all that it holds.
    AlreadyKnown,
    /// It goes on from the game, with a move for the player too. They may have made that on another device.
    AheadOfGame,
    /// It holds other moves than the game.
    Conflicts,
}

impl LinkGame {
    /// `name` is the player's own. It is written into the record unless that has one.
    pub(super) fn new(mut record: Record, side: Side, name: &str) -> Self {
        record.set_tag(LINK_TAG, "");
        if record.tag(&side.to_string()).is_none() {
            record.set_tag(&side.to_string(), name);
        }
        Self { side, record, unsent: false, listed: true, id: GameId::fresh().0, changes: 0 }
    }

    pub fn is_over(&self) -> bool {
        Ending::of(&self.record.game, self.record.declaration).is_some()
    }

    pub fn is_own_turn(&self) -> bool {
        !self.is_over() && self.record.game.position().to_move() == self.side
    }

    /// Whether `next` is this game with one more move, the player's.
    pub(super) fn is_followed_by_own_move(&self, next: &Game) -> bool {
        self.is_own_turn() && matches!(next.plies().strip_prefix(self.record.game.plies()), Some([_]))
    }

    pub fn session(&self) -> Session {
        let seats = Seats::against(Occupant::Remote, self.side);
        let mut session = Session { seats, ..Session::of_record(self.record.clone(), Vec::new()) };
        let name = |seat| self.record.tag(&seats.side_of(seat).to_string()).unwrap_or_default().to_owned();
        (session.info.id, session.info.names) = (GameId(self.id), Seat::BOTH.map(name));
        session
    }

    /// The record to send to the opponent.
    pub(super) fn outgoing(&self, key: &str) -> Record {
        let mut record = self.record.clone();
        record.set_tag(LINK_TAG, &format!("{key} {}", self.side.opponent()));
        record
    }

    /// Goes on from a record that has come from the opponent.
    pub(super) fn continue_from(&mut self, record: &Record) {
        let opponent = self.side.opponent().to_string();
        self.record.set_tag(&opponent, record.tag(&opponent).unwrap_or_default());
        (self.record.game, self.record.declaration, self.unsent) = (record.game.clone(), record.declaration, false);
    }

    pub(super) fn relation_to(&self, record: &Record) -> LinkRelation {
        let (own, theirs) = (&self.record.game, &record.game);
        let resignation = Some(Declaration::Resigned(self.side.opponent()));
        if (own.rules(), own.start()) != (theirs.rules(), theirs.start()) {
            return LinkRelation::Conflicts;
        }
        let is_earlier = own.plies().starts_with(theirs.plies());
        match theirs.plies().strip_prefix(own.plies()) {
            Some([_])
                if !self.is_over() && !self.is_own_turn() && [None, resignation].contains(&record.declaration) =>
            {
                LinkRelation::Continues
            }
            Some([_, ..]) if !self.is_over() && [None, resignation].contains(&record.declaration) => {
                LinkRelation::AheadOfGame
            }
            // The opponent may have resigned without waiting for the player's move.
            _ if is_earlier && !self.is_over() && record.declaration == resignation => LinkRelation::Continues,
            _ if is_earlier && [None, self.record.declaration].contains(&record.declaration) => {
                LinkRelation::AlreadyKnown
            }
            _ => LinkRelation::Conflicts,
        }
    }
}

/// A command that changes a game in its latest state, which another window may have saved since this one looked.
pub(crate) fn change_game(key: String, change: impl FnOnce(&mut LinkGame)) -> impl FnOnce(&mut World) {
    move |world: &mut World| {
        reload_saved_file::<LinkGames>(world);
        world.resource_mut::<LinkGames>().change(&key, change);
    }
}

impl LinkGames {
    /// Changes a game, and marks it as the latest state for other windows.
    fn change(&mut self, key: &str, change: impl FnOnce(&mut LinkGame)) {
        let Some(game) = self.games.get_mut(key) else { return };
        let before = game.clone();
        change(game);
        game.changes = game.changes.saturating_add(u32::from(*game != before));
    }

    /// Takes in a record that has come in a link, and gives its game's key. `None` if its tag cannot be read.
    pub(super) fn receive(&mut self, record: &Record, own_name: &str) -> Option<(String, LinkRelation)> {
        let (key, side) = record.tag(LINK_TAG)?.split_once(' ')?;
        let side = Side::BOTH.into_iter().find(|other| other.to_string() == side)?;
        let relation = match self.games.get(key) {
            Some(game) if game.side != side => LinkRelation::SentByPlayer,
            Some(game) => game.relation_to(record),
            None => {
                self.games.insert(key.to_owned(), LinkGame::new(record.clone(), side, own_name));
                return Some((key.to_owned(), LinkRelation::Continues));
            }
        };
        self.change(key, |game| {
            game.listed = true;
            if relation == LinkRelation::Continues {
                game.continue_from(record);
            }
        });
        Some((key.to_owned(), relation))
    }
}

impl Default for LinkGames {
    fn default() -> Self {
        Self { version: VERSION, games: default() }
    }
}

impl SavedFile for LinkGames {
    const NAME: &str = "by-link.toml";

    fn from_toml(text: &str) -> Result<Repaired<Self>, Fault> {
        read_versioned(text, VERSION)
    }

    fn to_toml(&self) -> Option<String> {
        (!self.games.is_empty()).then(|| toml::to_string(self).expect("games are plain values"))
    }

    fn merge(&mut self, other: Self) {
        for (key, game) in other.games {
            if self.games.get(&key).is_none_or(|own| own.changes < game.changes) {
                self.games.insert(key, game);
            }
        }
    }
}

/// A record as the text of its file.
mod as_text {
    use serde::{Deserializer, Serializer, de::Error};

    use super::*;

    pub(super) fn serialize<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&record.to_otg())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        let records = Record::read_all(&String::deserialize(deserializer)?, &ReadOptions::default());
        records.map_err(D::Error::custom)?.pop().ok_or_else(|| D::Error::missing_field("record"))
    }
}
