//! Games as they are written down: OpenTafl records and plain lists of moves.

mod error;
mod read;
mod rule_tags;
mod scan;
mod write;

pub use error::{RecordError, RecordFault};
pub use read::ReadOptions;

use crate::{Game, Side};

/// An end that the players declared, and that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Declaration {
    /// This side resigned.
    Resigned(Side),
    /// This side ran out of time.
    TimedOut(Side),
    /// The players agreed to a draw.
    AgreedDraw,
    /// The record gives this side as the winner, and no cause.
    Awarded(Side),
}

impl Declaration {
    /// `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Resigned(loser) | Self::TimedOut(loser) => Some(loser.opponent()),
            Self::Awarded(winner) => Some(winner),
            Self::AgreedDraw => None,
        }
    }
}

/// A game with what is known about it.
///
/// ```
/// # use tablut_rules::{ReadOptions, Record};
/// let records = Record::read_all("1. D1–D3, e4 - g4", &ReadOptions::default())?;
/// assert!(records[0].to_otg().ends_with("1. d1-d3 e4-g4\n"));
/// # Ok::<(), tablut_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game.
    pub game: Game,
    /// How the players ended it, if the rules did not.
    pub declaration: Option<Declaration>,
    tags: Vec<(String, String)>,
}

impl Record {
    /// A record with no tags.
    pub const fn new(game: Game) -> Self {
        Self { game, declaration: None, tags: Vec::new() }
    }

    /// The value of a free tag, such as `event`. Rules and result are not among them.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Sets a free tag, or with an empty value removes it. A name is lower-case letters and
    /// hyphens; other names, and those of the rules and the result, are not written.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tags.retain(|(key, _)| key != name);
        if !value.is_empty() {
            self.tags.push((name.to_owned(), value.to_owned()));
        }
    }
}

/// Tags that are written afresh from the game each time.
const DERIVED_TAGS: [&str; 5] = [VERSION_TAG, rule_tags::EXACT_TAG, "rules", "result", "termination"];
const VERSION_TAG: &str = "tablut-format";
const VERSION: &str = "1";

/// OpenTafl has no escapes, ends a tag at the first `]`, and takes the first `1. ` for the first move.
const ESCAPES: [(&str, &str); 5] =
    [("&#", "&#38;#"), ("]", "&#93;"), ("1. ", "1&#46; "), ("\n", "&#10;"), ("\r", "&#13;")];

fn escape(value: &str) -> String {
    ESCAPES.iter().fold(value.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
}

fn unescape(value: &str) -> String {
    ESCAPES.iter().rev().fold(value.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain))
}

fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
}
