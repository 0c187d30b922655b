//! One collection of games, in about ten bytes for each ply.

use std::collections::HashMap;

use tablut_rules::{Game, IllegalMove, Move, Position, ReadOptions, Record, Rules};

use crate::{
    EndingKind, Entry, GameResult, are_same_game,
    position_key::{ImageHashes, PositionKey},
};

/// The games of one collection, with a key for every position in them.
///
/// The keys are not sorted. Going through all those of 50,000 games takes a few milliseconds.
#[derive(Clone, Default)]
pub struct Database {
    entries: Vec<Entry>,
    rules: Vec<Rules>,
    /// The place of each of `rules`, by its rule file.
    rules_places: HashMap<String, usize>,
    /// The moves of all games, one game after the other.
    moves: Vec<Move>,
    /// The positions of all games in the same way. Each game has one more of these than it has moves.
    keys: Vec<PositionKey>,
}

/// Where a game is among the databases that were searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameIndex {
    /// The place of its database in the list.
    pub database: usize,
    /// Its place in that database's [`entries`](Database::entries).
    pub game: usize,
}

impl Database {
    /// Adds a game. `number` is its number in the file that it comes from.
    pub fn add(&mut self, number: usize, record: &Record) {
        let (game, tags) = (&record.game, record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())));
        let entry = Entry {
            result: GameResult::of(record),
            ending: EndingKind::of(record),
            start: (*game.start() != game.rules().start()).then(|| Box::new(*game.start())),
            text: (!record.is_plain()).then(|| record.to_otg()),
            ..Entry::new(number, tags.collect())
        };
        let moves: Vec<Move> = game.plies().iter().map(|ply| ply.played).collect();
        self.add_entry(entry, game.rules(), &moves).expect("the moves of a game are legal");
    }

    /// An illegal move changes nothing.
    pub(crate) fn add_entry(&mut self, mut entry: Entry, rules: &Rules, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut hashes = ImageHashes::new(rules, entry.start.as_deref().unwrap_or(&rules.start()));
        let mut keys = vec![hashes.key()];
        for &chosen in moves {
            hashes.play(rules, chosen)?;
            keys.push(hashes.key());
        }
        entry.rules = self.place_of(rules);
        entry.moves = self.moves.len()..self.moves.len() + moves.len();
        self.entries.push(entry);
        self.moves.extend(moves);
        self.keys.extend(keys);
        Ok(())
    }

    fn place_of(&mut self, rules: &Rules) -> usize {
        match self.entries.last() {
            Some(last) if self.rules[last.rules] == *rules => last.rules,
            _ => *self.rules_places.entry(rules.file().to_toml()).or_insert_with(|| {
                self.rules.push(rules.clone());
                self.rules.len() - 1
            }),
        }
    }

    /// The games, in the order in which they were added.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Each rule set that a game is played under, once.
    pub fn rules(&self) -> &[Rules] {
        &self.rules
    }

    pub(crate) fn moves_of(&self, entry: &Entry) -> &[Move] {
        &self.moves[entry.moves.clone()]
    }

    /// Returns the whole record of a game. It is `None` if there is no such game, or if the database was read from a
    /// file that somebody has changed so that the game no longer follows the rules.
    pub fn record(&self, game: usize) -> Option<Record> {
        let entry = self.entries.get(game)?;
        if let Some(text) = &entry.text {
            return Record::read_all(text, &ReadOptions::default()).ok()?.pop();
        }
        let rules = self.rules[entry.rules].clone();
        let start = entry.start.as_deref().copied().unwrap_or(rules.start());
        let mut game = Game::from_setup(rules, &start.into(), start.to_move()).ok()?;
        for &chosen in self.moves_of(entry) {
            game.play_recorded(chosen).ok()?;
        }
        if !matches!(entry.ending, Some(EndingKind::ByRule(_))) {
            game.play_on();
        }
        let mut record = Record::new(game);
        record.declaration = entry.ending.and_then(|ending| ending.declaration(entry.result));
        entry.tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        Some(record)
    }

    /// Returns after how many plies a game first reaches a position or a mirror image of it, if it does.
    pub fn plies_until(&self, game: usize, position: &Position) -> Option<usize> {
        let key = ImageHashes::new(&self.rules[self.entries.get(game)?.rules], position).key();
        self.first_visit(game, key).map(|(plies, _)| plies)
    }

    /// Returns the number of plies before a game's first position that matches, and the game's own key for it.
    pub(crate) fn first_visit(&self, game: usize, key: PositionKey) -> Option<(usize, PositionKey)> {
        let moves = &self.entries[game].moves;
        self.keys[moves.start + game..=moves.end + game].iter().copied().enumerate().find(|(_, own)| own.matches(key))
    }

    /// Lists the games that are played under these rules, or all games for `None`. Each comes with its place.
    pub(crate) fn games_under(&self, rules: Option<&Rules>) -> impl Iterator<Item = (usize, &Entry)> {
        let is_wanted = |own| rules.is_none_or(|rules| are_same_game(rules, own));
        let wanted: Vec<bool> = self.rules.iter().map(is_wanted).collect();
        self.entries.iter().enumerate().filter(move |(_, entry)| wanted[entry.rules])
    }
}
