//! The best few lines of a position, small enough to copy and to send as text.

use std::fmt;

use tablut_rules::Move;

use crate::{Analysis, score};

/// A move, the play that is expected after it, and what comes of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    score: i32,
    best: Move,
    rest: [Option<Move>; 9],
}

/// Up to three [`Line`]s, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    depth: u32,
    first: Line,
    others: [Option<Line>; Self::MOST - 1],
}

impl Line {
    fn new(score: i32, mut moves: impl Iterator<Item = Move>) -> Option<Self> {
        Some(Self { score, best: moves.next()?, rest: std::array::from_fn(|_| moves.next()) })
    }

    /// For the side to move, 100 to an attacker.
    pub const fn score(&self) -> i32 {
        self.score
    }

    /// Plies to a forced end, negative when losing.
    pub fn win_in(&self) -> Option<i32> {
        score::plies_to_end(self.score)
    }

    /// The move that it begins with.
    pub const fn first(&self) -> Move {
        self.best
    }

    /// Its first ten moves at most.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        [self.best].into_iter().chain(self.rest.into_iter().flatten())
    }
}

impl Lines {
    /// The most that it holds.
    pub const MOST: usize = 3;

    fn new(depth: u32, mut lines: impl Iterator<Item = Line>) -> Option<Self> {
        Some(Self { depth, first: lines.next()?, others: std::array::from_fn(|_| lines.next()) })
    }

    pub(crate) fn of(found: &[Analysis]) -> Option<Self> {
        let lines = found.iter().filter_map(|found| Line::new(found.score, found.line.iter().copied()));
        Self::new(found.first()?.depth, lines)
    }

    /// Reads what it displays as.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut rows = text.strip_prefix("depth ")?.lines();
        let line = |row: &str| {
            let mut words = row.split(' ');
            let score = words.next()?.parse::<i16>().ok()?;
            Line::new(score.into(), words.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?.into_iter())
        };
        Self::new(rows.next()?.parse().ok()?, rows.map(line).collect::<Option<Vec<_>>>()?.into_iter())
    }

    /// How many plies deep they were searched.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// The best.
    pub const fn best(&self) -> Line {
        self.first
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = Line> + use<> {
        [self.first].into_iter().chain(self.others.into_iter().flatten())
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "depth {}", self.depth)?;
        self.iter().try_for_each(|line| {
            write!(f, "\n{}", line.score)?;
            line.moves().try_for_each(|next| write!(f, " {next}"))
        })
    }
}
