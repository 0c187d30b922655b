//! The games that a search has found, and one game of such a list.

use std::sync::Arc;

use tablut_library::{Database, GameIndex};
use tablut_rules::{Position, Record};

use super::describe;
use crate::{
    screens::prelude::*,
    storage::{Collection, saved_game},
};

/// Games of some collections, in an order. It is cheap to clone, and stays as it is when the collections change.
#[derive(Clone, Default)]
pub(crate) struct GameList {
    collections: Arc<[Arc<Collection>]>,
    games: Arc<[GameIndex]>,
    /// The position that they were searched for. Each game opens there.
    position: Option<Position>,
}

/// One game of a [`GameList`]. As a message, it opens that game on the analysis board.
#[derive(Message, Clone)]
pub(crate) struct ListedGame {
    pub list: GameList,
    /// Its place in the list.
    pub index: usize,
    pub session: Box<Session>,
}

impl GameList {
    pub fn new(collections: Vec<Arc<Collection>>, games: &[GameIndex], position: Option<Position>) -> Self {
        Self { collections: collections.into(), games: games.into(), position }
    }

    pub fn databases(collections: &[Arc<Collection>]) -> Vec<&Database> {
        collections.iter().map(|collection| &collection.games).collect()
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether both have the same games in the same order.
    pub fn is_same(&self, other: &Self) -> bool {
        let contents = |collection: &Arc<Collection>| (collection.id.clone(), collection.games.entries().len());
        self.games == other.games && self.collections.iter().map(contents).eq(other.collections.iter().map(contents))
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        let GameIndex { database, game } = *self.games.get(index)?;
        self.collections[database].games.record(game)
    }

    /// `None` past the end of the list, and for a game whose stored record is damaged.
    pub fn get(&self, index: usize) -> Option<ListedGame> {
        let session = saved_game::from_record(self.record(index)?).ok()?;
        Some(ListedGame { list: self.clone(), index, session: Box::new(session) })
    }
}

impl ListedGame {
    fn place(&self) -> (&Collection, usize) {
        let GameIndex { database, game } = self.list.games[self.index];
        (&self.list.collections[database], game)
    }

    /// Gives a title and a line of detail. A game whose record names nobody goes by its number and its collection.
    pub(super) fn describe(&self, words: &Words) -> (String, String) {
        let (collection, game) = self.place();
        let (entry, date) = (&collection.games.entries()[game], describe::date(words, &self.session.info.record));
        let (players, number) = (describe::players(words, &self.session), args![number = entry.number]);
        if collection.is_own() {
            (players, date)
        } else if Side::BOTH.into_iter().any(|side| entry.player(side).is_some()) {
            (players, describe::joined([words.with("list-number", number), date]))
        } else {
            (words.with("list-unnamed", number), describe::joined([describe::collection_name(words, collection), date]))
        }
    }

    /// As [`describe`](Self::describe), with the result in the line of detail.
    pub fn describe_with_result(&self, words: &Words) -> (String, String) {
        let (title, detail) = self.describe(words);
        (title, describe::joined([detail, describe::result(words, &self.session.info.record, false)]))
    }

    /// The number of plies after which it opens.
    pub fn opening_ply(&self) -> usize {
        let (collection, game) = self.place();
        self.list.position.and_then(|position| collection.games.plies_until(game, &position)).unwrap_or(0)
    }

    /// The game `steps` further down the list, or up for a negative number.
    pub fn neighbour(&self, steps: isize) -> Option<Self> {
        self.list.get(self.index.checked_add_signed(steps)?)
    }
}
