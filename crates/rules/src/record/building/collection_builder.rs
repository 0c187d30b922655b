//! Collects the games of a text while one of the format readers goes through it.

use std::collections::VecDeque;

use super::game_builder::GameBuilder;
use crate::{ReadOptions, Record, RecordError, RecordFault, Rules};

const MAX_GAMES: usize = 100_000;

/// The games that have been read so far, and the one that is being read.
pub(crate) struct CollectionBuilder<'a> {
    pub options: &'a ReadOptions,
    pub current: GameBuilder,
    /// The finished games that nobody has taken yet, each with its number in the text.
    pub records: VecDeque<(usize, Record)>,
    /// How many games have been finished.
    pub count: usize,
    /// The rules that were assumed for the finished games that stated none.
    pub assumed_rules: Option<Rules>,
    /// How many moves have been read without a fault, in all games.
    pub moves_read: usize,
    /// How many games the rules end as the text says, less those that they end otherwise.
    pub endings_explained: isize,
}

impl<'a> CollectionBuilder<'a> {
    pub fn new(options: &'a ReadOptions, prefers_namesakes: bool) -> Self {
        let current = GameBuilder::new(prefers_namesakes);
        let records = VecDeque::new();
        Self { options, current, records, count: 0, assumed_rules: None, moves_read: 0, endings_explained: 0 }
    }

    /// The rules that are assumed for the current game, if neither it nor the options state any.
    pub fn assumption(&self) -> Option<Rules> {
        let is_needed = self.options.rules.is_none() && !self.current.header.states_rules();
        is_needed.then(|| self.options.assumed_rules.clone().unwrap_or_else(Rules::classic))
    }

    pub fn finish_game(&mut self, line: usize) -> Result<(), RecordError> {
        if self.count == MAX_GAMES {
            return Err(RecordFault::TooManyGames(MAX_GAMES).at(line));
        }
        self.current.game(self.options)?;
        self.assumed_rules = self.assumption().or(self.assumed_rules.take());
        self.endings_explained += self.current.explains_ending().map_or(0, |agrees| if agrees { 1 } else { -1 });
        let next = GameBuilder::new(self.current.header.prefers_namesakes);
        let record = std::mem::replace(&mut self.current, next).finish(self.options)?;
        self.count += 1;
        self.records.push_back((self.count, record));
        Ok(())
    }
}
