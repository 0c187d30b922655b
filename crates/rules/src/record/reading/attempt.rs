//! Tries to read a text under one choice of rules, after finding out which format it is in.

use super::{
    bologna,
    pass::{Pass, Unread},
    table::Layout,
};
use crate::{
    ReadOptions, RecordError,
    record::{building::collection_builder::CollectionBuilder, scanning::scanner::Scanner},
};

/// A text, with the part of it by which its format and its rules are judged.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub text: &'a str,
    /// Whether the games so far make up the sample.
    pub is_enough: fn(&CollectionBuilder) -> bool,
}

/// One reading of a sample, which can be compared with a reading under other rules.
pub(super) struct Attempt<'a> {
    /// The pass has stopped at the end of the sample or at the fault, and can go on from there if there was none.
    pub pass: Pass<'a>,
    pub error: Option<RecordError>,
    /// Whether it failed under rules that a title names, and another rule set goes by the same name.
    pub failed_under_shared_name: bool,
}

impl<'a> Attempt<'a> {
    pub fn at(sample: Sample<'a>, options: &'a ReadOptions, prefers_namesakes: bool) -> Self {
        let text = sample.text;
        let attempt = |unread| Self::with(Pass::new(unread, options, prefers_namesakes), sample);
        if bologna::is_log(text) {
            return attempt(Unread::Log(bologna::Progress::default(), (1..).zip(text.lines())));
        }
        let as_list = || attempt(Unread::Tokens(Scanner::new(text, 1)));
        let Some(table) = Layout::of(text) else { return as_list() };
        let as_table = || attempt(Unread::Rows(table.clone(), (1..).zip(text.lines())));
        // A list of moves with commas can look like a table, so the likelier reading is tried first.
        let first = if table.is_certain { as_table() } else { as_list() };
        if first.error.is_none() && first.games().records.iter().all(|(_, record)| !record.game.plies().is_empty()) {
            return first;
        }
        let (list, table) = if table.is_certain { (as_list(), first) } else { (first, as_table()) };
        let rank = |attempt: &Self| (attempt.error.is_none(), attempt.games().moves_read);
        if rank(&list) > rank(&table) { list } else { table }
    }

    fn with(mut pass: Pass<'a>, sample: Sample) -> Self {
        let mut error = pass.read_until(sample.is_enough).err();
        let games = &pass.reader.games;
        // Suggest other rules only for a fault that they could mend. A mistyped move is wrong under any rules.
        let rules_fault = error.as_mut().filter(|error| error.fault.depends_on_rules());
        let failed_under_shared_name = rules_fault.is_some() && games.current.header.has_shared_name();
        if let Some(error) = rules_fault {
            error.assumed_rules = games.assumption().map(|rules| rules.name().to_owned());
        }
        Self { pass, error, failed_under_shared_name }
    }

    pub const fn games(&self) -> &CollectionBuilder<'a> {
        &self.pass.reader.games
    }
}
