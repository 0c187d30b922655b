//! Searching databases for games, and sorting what is found.

use std::{cmp::Reverse, ops::RangeInclusive};

use tablut_rules::{Position, Rules, Side};

use crate::{
    Database, EndingKind, Entry, GameIndex, GameResult, are_same_game, entry::fold, position_key::ImageHashes,
};

/// The order of the games that a [`Query`] finds. Games that are equal in it keep the order of their databases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// As they are in the databases.
    #[default]
    Original,
    /// By date, the newest first. Games without one come last.
    Newest,
    /// By date, the oldest first. Games without one come last.
    Oldest,
    /// The fewest moves first.
    Shortest,
    /// The most moves first.
    Longest,
    /// By the name of this side's player. Games without one come last.
    Player(Side),
}

/// The conditions that a game must all meet to be found. The default finds every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Each word must be part of a player's name, the event, the site or the date, or be the game's number. Letter case
    /// and accents do not matter.
    pub words: String,
    /// The rules that it is played under, or others that are [the same game](are_same_game).
    pub rules: Option<Rules>,
    /// Its result.
    pub result: Option<GameResult>,
    /// How it ended.
    pub ending: Option<EndingKind>,
    /// The number of its plies.
    pub plies: Option<RangeInclusive<usize>>,
    /// A position that it reaches, perhaps as a mirror image, and the rules of that position.
    pub position: Option<(Rules, Position)>,
    /// The order of what is found.
    pub order: Order,
}

impl Query {
    /// Finds the games that meet the conditions.
    pub fn search(&self, databases: &[&Database]) -> Vec<GameIndex> {
        let words = fold(&self.words);
        let words: Vec<(&str, Option<usize>)> =
            words.split_whitespace().map(|word| (word, word.parse().ok())).collect();
        let has_words = |entry: &Entry| {
            words.iter().all(|&(word, number)| number == Some(entry.number) || entry.searched.contains(word))
        };
        let key = self.position.as_ref().map(|(rules, position)| ImageHashes::new(rules, position).key());
        let rules = match (&self.rules, &self.position) {
            (Some(rules), Some((other, _))) if !are_same_game(rules, other) => return Vec::new(),
            (rules, position) => rules.as_ref().or(position.as_ref().map(|(rules, _)| rules)),
        };

        let mut found = Vec::new();
        for (index, database) in databases.iter().enumerate() {
            let is_wanted = |&(game, entry): &(usize, &Entry)| {
                self.result.is_none_or(|result| entry.result == result)
                    && self.ending.is_none_or(|ending| entry.ending == Some(ending))
                    && self.plies.as_ref().is_none_or(|plies| plies.contains(&entry.plies()))
                    && has_words(entry)
                    && key.is_none_or(|key| database.first_visit(game, key).is_some())
            };
            let games = database.games_under(rules).filter(is_wanted);
            found.extend(games.map(|(game, _)| GameIndex { database: index, game }));
        }
        self.order.sort(&mut found, databases);
        found
    }
}

impl Order {
    fn sort(self, games: &mut [GameIndex], databases: &[&Database]) {
        let entry = |index: &GameIndex| &databases[index.database].entries()[index.game];
        match self {
            Self::Original => {}
            Self::Newest => games.sort_by_cached_key(|game| Reverse(entry(game).date)),
            Self::Oldest => games.sort_by_cached_key(|game| (entry(game).date.is_none(), entry(game).date)),
            Self::Shortest => games.sort_by_cached_key(|game| entry(game).plies()),
            Self::Longest => games.sort_by_cached_key(|game| Reverse(entry(game).plies())),
            Self::Player(side) => games.sort_by_cached_key(|game| {
                let name = entry(game).searched.lines().nth(side as usize).unwrap_or_default();
                (name.is_empty(), name)
            }),
        }
    }
}
