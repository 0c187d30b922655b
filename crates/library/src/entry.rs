//! What a list shows of one game, and what a search looks at.

use std::ops::Range;

use tablut_rules::{Position, Side};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{Date, EndingKind, GameResult};

/// The tags that a search for words looks in.
const SEARCHED_TAGS: [&str; 5] = ["attackers", "defenders", "event", "site", "date"];

/// One game of a [`Database`](crate::Database), without its moves.
#[derive(Clone)]
pub struct Entry {
    /// Its number in the file that it came from, counted from 1. In a table, that is its row.
    pub number: usize,
    /// Who has won.
    pub result: GameResult,
    /// `None` if it is unfinished.
    pub ending: Option<EndingKind>,
    /// `None` if the record has no date, or one that cannot be understood.
    pub date: Option<Date>,
    pub(crate) tags: Vec<(String, String)>,
    /// Its rules, as a place in the database's list of them.
    pub(crate) rules: usize,
    /// `None` for the usual start.
    pub(crate) start: Option<Box<Position>>,
    /// Its places in the database's list of all moves.
    pub(crate) moves: Range<usize>,
    /// The whole record in OpenTafl's notation, if it holds more than the rest of the entry does.
    pub(crate) text: Option<String>,
    /// The values of [`SEARCHED_TAGS`], [folded](fold), each on a line of its own.
    pub(crate) searched: String,
}

/// Returns a text in lower case and without accents, so that `asa` finds `Åsa`.
pub(crate) fn fold(text: &str) -> String {
    /// Letters that Unicode does not take apart into a plain letter and an accent.
    const SPELLINGS: [(char, &str); 8] =
        [('ø', "o"), ('æ', "ae"), ('œ', "oe"), ('ð', "d"), ('đ', "d"), ('þ', "th"), ('ł', "l"), ('ß', "ss")];
    let mut folded = String::new();
    for letter in text.trim().nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase) {
        match SPELLINGS.iter().find(|(special, _)| *special == letter) {
            Some((_, plain)) => folded += plain,
            None => folded.push(letter),
        }
    }
    folded
}

impl Entry {
    /// An unfinished game with these tags. The database fills in the rest.
    pub(crate) fn new(number: usize, tags: Vec<(String, String)>) -> Self {
        let (result, searched) = (GameResult::Unfinished, String::new());
        let mut entry = Self {
            number,
            result,
            ending: None,
            date: None,
            tags,
            rules: 0,
            start: None,
            moves: 0..0,
            text: None,
            searched,
        };
        entry.date = entry.tag("date").and_then(Date::read);
        let on_one_line = |name| fold(entry.tag(name).unwrap_or_default()).replace('\n', " ");
        entry.searched = SEARCHED_TAGS.map(on_one_line).join("\n");
        entry
    }

    /// Returns the value of a descriptive tag, such as `event`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Returns the name of a side's player, if the record gives it.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tag(SEARCHED_TAGS[side as usize])
    }

    /// Returns the number of plies.
    pub fn plies(&self) -> usize {
        self.moves.len()
    }
}
