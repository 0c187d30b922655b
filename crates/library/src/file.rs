//! The file that a database is kept in: a line of JSON with its name, and then one for each game. `docs/formats.md`
//! describes it.

use std::{borrow::Cow, fmt::Write, iter::Zip, ops::RangeFrom, str::Lines};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tablut_rules::{Move, Position, Rules, Side};

use crate::{Database, EndingKind, Entry, GameResult};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    name: String,
    games: usize,
}

#[derive(Serialize, Deserialize)]
struct GameLine<'a> {
    number: usize,
    /// `None` for those of the game before.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    /// The pieces and the side to move, unless the start is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<(String, Side)>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    tags: Cow<'a, [(String, String)]>,
    result: GameResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<EndingKind>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<Cow<'a, str>>,
}

/// A fault in the file of a database, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct FileError {
    /// The line of the file, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: FileFault,
}

/// The cause of a [`FileError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what it means")]
pub enum FileFault {
    #[error("the file has version {0}, which this release does not read")]
    UnsupportedVersion(u32),
    #[error("the file ends before its last game")]
    CutShort,
    #[error("{0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> FileFault {
    FileFault::Damaged(cause.to_string())
}

fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a line is plain values") + "\n"
}

fn from_line<T: DeserializeOwned>(line: &str) -> Result<T, FileFault> {
    serde_json::from_str(line).map_err(|error| if error.is_eof() { FileFault::CutShort } else { damaged(error) })
}

impl Database {
    /// Lists the lines of its file, each with its line end. Only the first has the name.
    pub fn file_lines(&self, name: &str) -> impl Iterator<Item = String> {
        let header = Header { version: VERSION, name: name.to_owned(), games: self.entries().len() };
        [to_line(&header)].into_iter().chain((0..self.entries().len()).map(|game| to_line(&self.game_line(game))))
    }

    fn game_line(&self, game: usize) -> GameLine<'_> {
        let entry = &self.entries()[game];
        let has_new_rules = self.entries()[..game].last().is_none_or(|before| before.rules != entry.rules);
        let mut moves = String::new();
        self.moves_of(entry).iter().for_each(|chosen| _ = write!(moves, "{chosen} "));
        moves.pop();
        GameLine {
            number: entry.number,
            rules: has_new_rules.then(|| self.rules()[entry.rules].clone()),
            start: entry.start.as_ref().map(|start| (start.to_string(), start.to_move())),
            tags: Cow::Borrowed(&entry.tags),
            result: entry.result,
            ending: entry.ending,
            moves,
            record: entry.text.as_deref().map(Cow::Borrowed),
        }
    }
}

/// Reads the file of a database one game at a time, so that the caller can show progress.
pub struct FileReader<'a> {
    header: Header,
    lines: Zip<RangeFrom<usize>, Lines<'a>>,
    /// The number of the last line that was read.
    line: usize,
    database: Database,
}

impl<'a> FileReader<'a> {
    /// Reads the first line.
    pub fn new(text: &'a str) -> Result<Self, FileError> {
        let mut lines = (1..).zip(text.lines());
        let (line, first) = next_line(&mut lines).unwrap_or((1, ""));
        let header = match from_line(first) {
            Ok(Versioned { version: VERSION }) => from_line(first),
            Ok(Versioned { version }) => Err(FileFault::UnsupportedVersion(version)),
            Err(fault) => Err(fault),
        };
        Ok(Self {
            header: header.map_err(|fault| FileError { line, fault })?,
            lines,
            line,
            database: Database::default(),
        })
    }

    /// The name of the collection.
    pub fn name(&self) -> &str {
        &self.header.name
    }

    /// Reads a game, and returns how much of the file has now been read, from 0 to 1. At the end it returns `None`.
    pub fn read_game(&mut self) -> Result<Option<f32>, FileError> {
        let count = self.database.entries().len();
        let read = match next_line(&mut self.lines) {
            Some((line, text)) => {
                self.line = line;
                from_line(text).and_then(|game| self.add(game))
            }
            None if count < self.header.games => Err(FileFault::CutShort),
            None => return Ok(None),
        };
        read.map_err(|fault| FileError { line: self.line, fault })?;
        Ok(Some((count + 1) as f32 / self.header.games.max(count + 1) as f32))
    }

    /// Reads the remaining games, and returns the database.
    pub fn finish(mut self) -> Result<Database, FileError> {
        while self.read_game()?.is_some() {}
        Ok(self.database)
    }

    fn add(&mut self, game: GameLine) -> Result<(), FileFault> {
        let before = self.database.entries().last().map(|before| self.database.rules()[before.rules].clone());
        let rules = game.rules.or(before).ok_or_else(|| damaged("the first game has no rules"))?;
        let start = |(pieces, to_move): (String, Side)| -> Result<Box<Position>, FileFault> {
            pieces.parse().and_then(|setup| rules.position(&setup, to_move)).map(Box::new).map_err(damaged)
        };
        let entry = Entry {
            result: game.result,
            ending: game.ending,
            start: game.start.map(start).transpose()?,
            text: game.record.map(Cow::into_owned),
            ..Entry::new(game.number, game.tags.into_owned())
        };
        let moves: Vec<Move> =
            game.moves.split_whitespace().map(str::parse).collect::<Result<_, _>>().map_err(damaged)?;
        self.database.add_entry(entry, &rules, &moves).map_err(damaged)
    }
}

fn next_line<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<(usize, &'a str)> {
    lines.find(|(_, text)| !text.trim().is_empty())
}
