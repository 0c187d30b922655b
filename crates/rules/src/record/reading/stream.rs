//! Reads the games of a text one at a time, so that a large file never has all its records in memory.

use super::{
    attempt::{Attempt, Sample},
    fitting,
    pass::Pass,
};
use crate::{
    ReadOptions, Record, RecordError, Rules,
    record::{building::collection_builder::CollectionBuilder, link, scanning::paste},
};

/// The format and the rules of a long text are judged by this many games, or by fewer that have this many moves.
const SAMPLE_GAMES: usize = 1000;
const SAMPLE_MOVES: usize = 100_000;

/// A text that is ready to be read: its links are unpacked, and the marks of chat and mail programs are gone.
///
/// ```
/// # use tablut_rules::{ReadOptions, RecordText};
/// let (text, options) = (RecordText::new("moves,result\nd1-d3,Black\na4-a2,Draw")?, ReadOptions::default());
/// let games = text.records(&options)?.collect::<Result<Vec<_>, _>>()?;
/// let (row, record) = &games[1];
/// assert_eq!((*row, record.to_moves(false).as_str()), (3, "a4-a2"));
/// # Ok::<(), tablut_rules::RecordError>(())
/// ```
pub struct RecordText(String);

/// An iterator over the games of a [`RecordText`]. It gives at least one, and ends after a fault.
///
/// Each game comes with its number, counted from 1. In a table, that is the number of its row.
pub struct Records<'a> {
    pass: Pass<'a>,
    lines: usize,
}

impl RecordText {
    /// Prepares a text in any format that [`Collection::read`](crate::Collection::read) reads.
    pub fn new(text: &str) -> Result<Self, RecordError> {
        let unpacked = link::unpack(text).transpose().map_err(|fault| fault.at(1))?;
        Ok(Self(paste::strip_markup(unpacked.as_deref().unwrap_or(text))))
    }

    /// Begins to read the games. A fault among the first thousand is returned at once, with the rule sets that would fit
    /// those games.
    pub fn records<'a>(&'a self, options: &'a ReadOptions) -> Result<Records<'a>, RecordError> {
        self.records_with_sample(options, |games| {
            games.count >= SAMPLE_GAMES || games.count > 0 && games.moves_read >= SAMPLE_MOVES
        })
    }

    /// Begins to read the games. The format and the rules are chosen by the games up to where `is_enough` holds.
    pub(super) fn records_with_sample<'a>(
        &'a self,
        options: &'a ReadOptions,
        is_enough: fn(&CollectionBuilder) -> bool,
    ) -> Result<Records<'a>, RecordError> {
        let sample = Sample { text: &self.0, is_enough };
        let records = |attempt: Attempt<'a>| Records { pass: attempt.pass, lines: self.0.lines().count() };
        let attempt = Attempt::at(sample, options, false);
        let Some(error) = &attempt.error else { return Ok(records(attempt)) };
        if attempt.failed_under_shared_name {
            let mut other = Attempt::at(sample, options, true);
            if other.games().moves_read > attempt.games().moves_read {
                return other.error.take().map_or_else(|| Ok(records(other)), Err);
            }
        }
        Err(fitting::explain(sample, options, &attempt, error.clone()))
    }
}

impl Records<'_> {
    /// Returns how much of the text has been read, from 0 to 1.
    pub fn share_read(&self) -> f32 {
        (self.pass.reader.line as f32 / self.lines.max(1) as f32).min(1.0)
    }

    /// The rules that were assumed, if a game so far stated none and [`ReadOptions::rules`] gave none either.
    pub const fn assumed_rules(&self) -> Option<&Rules> {
        self.pass.reader.games.assumed_rules.as_ref()
    }
}

impl Iterator for Records<'_> {
    type Item = Result<(usize, Record), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.pass.read_until(|games| !games.records.is_empty());
        read.map(|()| self.pass.reader.games.records.pop_front()).transpose()
    }
}
