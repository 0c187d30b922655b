//! What can be wrong with a record.

use crate::{IllegalMove, Move, PositionError, RulesError, Square};

/// A fault in a record, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct RecordError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: RecordFault,
}

/// The cause of a [`RecordError`]. Plies are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields mean")]
pub enum RecordFault {
    #[error("ply {ply}: {text:?} is not a move; write one as d1-d3")]
    NotAMove { ply: usize, text: String },
    #[error("ply {ply}: {played} is illegal: {cause}")]
    Illegal { ply: usize, played: Move, cause: IllegalMove },
    #[error("ply {ply}: the record says that {played} captures {square}, but under these rules it does not")]
    FalseCapture { ply: usize, played: Move, square: Square },
    #[error("this [ is never closed")]
    UnclosedBracket,
    #[error("there is text here, but no move such as d1-d3")]
    NoMoves,
    #[error("impossible position: {0}")]
    Position(PositionError),
    #[error("the record's rules cannot be used: {0}")]
    Rules(RulesError),
    #[error("the record's rules ({0}) are not among those that this release plays")]
    UnsupportedRules(String),
    #[error("the record has format {0:?}, which this release does not read")]
    UnsupportedVersion(String),
    #[error("the game is longer than the limit of {0} plies")]
    TooLong(usize),
    #[error("the game has more than the limit of {0} tags")]
    TooManyTags(usize),
    #[error("there are more than the limit of {0} games")]
    TooManyGames(usize),
}

impl RecordFault {
    pub(super) const fn at(self, line: usize) -> RecordError {
        RecordError { line, fault: self }
    }
}

/// The start of some text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
