//! Goes through a text once, in one format and under one choice of rules. It can stop after any game, and go on later.

use std::{iter::Zip, ops::RangeFrom, str::Lines};

use super::{bologna, reader::Reader, table::Layout};
use crate::{
    ReadOptions, RecordError,
    record::{building::collection_builder::CollectionBuilder, scanning::scanner::Scanner},
};

type NumberedLines<'a> = Zip<RangeFrom<usize>, Lines<'a>>;

/// The rest of the text, as the lines of a log, as tokens, or as the rows of a table.
pub(super) enum Unread<'a> {
    Log(bologna::Progress, NumberedLines<'a>),
    Tokens(Scanner<'a>),
    Rows(Layout, NumberedLines<'a>),
    Nothing,
}

pub(super) struct Pass<'a> {
    pub reader: Reader<'a>,
    unread: Unread<'a>,
}

impl<'a> Pass<'a> {
    pub fn new(unread: Unread<'a>, options: &'a ReadOptions, prefers_namesakes: bool) -> Self {
        Self { reader: Reader::new(CollectionBuilder::new(options, prefers_namesakes)), unread }
    }

    /// Reads on until the games so far are enough, or the text ends. After a fault there is nothing more to read.
    pub fn read_until(&mut self, is_enough: impl Fn(&CollectionBuilder) -> bool) -> Result<(), RecordError> {
        while !matches!(self.unread, Unread::Nothing) && !is_enough(&self.reader.games) {
            self.read_part().inspect_err(|_| self.unread = Unread::Nothing)?;
        }
        Ok(())
    }

    fn read_part(&mut self) -> Result<(), RecordError> {
        let last = match &mut self.unread {
            Unread::Tokens(scanner) => match scanner.next() {
                Some((line, token)) => return self.reader.read_token(line, token, scanner),
                None => self.reader.finish(),
            },
            Unread::Rows(layout, lines) => match lines.next() {
                Some((line, text)) => return layout.read_line(&mut self.reader, line, text),
                None => self.reader.finish(),
            },
            Unread::Log(progress, lines) => match lines.next() {
                Some((line, text)) => {
                    self.reader.line = line;
                    return progress.read_line(&mut self.reader.games, line, text);
                }
                None => progress.finish_game(&mut self.reader.games, self.reader.line),
            },
            Unread::Nothing => Ok(()),
        };
        self.unread = Unread::Nothing;
        last
    }
}
