//! Reads all the games in a text at once.

use crate::{Collection, ReadOptions, Record, RecordError, RecordText};

impl Collection {
    /// Reads every game in a text, and checks its moves. The format is recognised from the content: an OpenTafl record,
    /// PGN, moves as people type or paste them, a table of games, a Bologna referee's log, a position or a link.
    ///
    /// ```
    /// # use tablut_rules::{Collection, ReadOptions};
    /// let error = Collection::read("d2-e2 c4-c5 f4-f5 d4-c4", &ReadOptions::default()).unwrap_err();
    /// assert_eq!(error.fitting_rules[0], "brandubh");
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, RecordError> {
        let text = RecordText::new(text)?;
        let mut games = text.records_with_sample(options, |_| false)?;
        let records = games.by_ref().map(|game| game.map(|(_, record)| record)).collect::<Result<_, _>>()?;
        Ok(Self { records, assumed_rules: games.assumed_rules().cloned() })
    }
}

impl Record {
    /// Reads every game in a text, as [`Collection::read`] does, and returns only the records.
    pub fn read_all(text: &str, options: &ReadOptions) -> Result<Vec<Self>, RecordError> {
        Ok(Collection::read(text, options)?.records)
    }
}
