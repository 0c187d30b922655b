//! A move, its notation, and the reasons for refusing one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Side, Square};

/// A move from one square to another, legal or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it is to go.
    pub to: Square,
}

/// Text that does not name a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is two squares, such as d1-d3")]
#[non_exhaustive]
pub struct ParseMoveError;

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The board has no such square.
    #[error("{0} is not on the board")]
    OffBoard(Square),
    /// The first square is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece does not belong to this side, which is to move.
    #[error("it is the {0}' turn")]
    OutOfTurn(Side),
    /// Both squares are the same.
    #[error("a piece must leave its square")]
    NoMovement,
    /// The squares share no rank or file.
    #[error("a piece moves along a rank or a file")]
    NotStraight,
    /// A piece stands in the way.
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    /// A piece stands on the last square.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A soldier would stop on the throne.
    #[error("only the king may stop on the throne")]
    ThroneReserved,
    /// These rules close the throne to this move.
    #[error("the throne is closed")]
    ThroneClosed,
    /// A soldier would stop on one of the king's corners.
    #[error("only the king may stop on a corner")]
    CornerReserved,
    /// The move would enter a camp from outside.
    #[error("the camp on {0} is closed to all who are not in it")]
    CampClosed(Square),
}

pub(crate) const fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2192}')
}

/// Splits a leading square off `text`, with or without the king's letter before it.
pub(crate) fn split_off_piece(text: &str) -> Option<(Square, &str)> {
    Square::split_off(text).or_else(|| Square::split_off(text.strip_prefix(['K', 'k'])?))
}

/// Returns whether this may stand between the two squares of a move: any kind of dash, or a space.
pub(crate) fn is_joiner(c: char) -> bool {
    is_dash(c) || c.is_whitespace() && c != '\n'
}

impl Move {
    /// Splits a leading move off `text`. `skip_joiners` passes over whatever may stand between its squares.
    pub(crate) fn split_off(text: &str, skip_joiners: fn(&str) -> &str) -> Option<(Self, &str)> {
        let (from, rest) = split_off_piece(text)?;
        Square::split_off(skip_joiners(rest)).map(|(to, rest)| (Self { from, to }, rest))
    }

    /// Lists the squares that the move passes over, and then its target. The list is empty if the move is not straight.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let files = self.to.file() as i8 - self.from.file() as i8;
        let ranks = self.to.rank() as i8 - self.from.rank() as i8;
        let length = if files == 0 || ranks == 0 { (files + ranks).abs() } else { 0 };
        (1..=length).filter_map(move |n| self.from.offset(files.signum() * n, ranks.signum() * n))
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Self::split_off(text.trim(), |rest| rest.trim_start_matches(is_joiner)) {
            Some((parsed, "")) => Ok(parsed),
            _ => Err(ParseMoveError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
