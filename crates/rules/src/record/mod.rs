//! Games as they are written down: OpenTafl records, PGN, lists of moves, tables, Bologna logs and links.
//!
//! A text goes from [`scanning`] through [`reading`] to [`building`], and comes back from [`writing`].

mod building;
mod collection;
mod derived_tags;
mod error;
mod link;
mod notation;
mod notes;
mod opentafl_rules;
mod opentafl_start;
mod options;
mod reading;
mod rules_text;
mod scanning;
mod tree;
mod writing;

pub use collection::Collection;
pub use error::{RecordError, RecordFault};
pub use notes::{Notes, Variation};
pub use options::ReadOptions;
pub use reading::stream::{RecordText, Records};
pub use tree::{MoveTree, Node};

use notation::tags;

use crate::{Game, Side};

/// An ending that the players or a referee declared, and that cannot be seen on the board.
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
    /// A referee refused this side's move.
    Forfeited(Side),
}

impl Declaration {
    /// Returns the side that won, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Resigned(loser) | Self::TimedOut(loser) | Self::Forfeited(loser) => Some(loser.opponent()),
            Self::Awarded(winner) => Some(winner),
            Self::AgreedDraw => None,
        }
    }
}

/// A game together with its tags, comments, variations and declared ending.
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
    notes: Notes,
    /// The rules string as another program wrote it. It is written back as long as it still describes the game.
    foreign_rules: Option<String>,
    /// Another program's `termination` text, with the `result` it belongs to. It is written back while that result
    /// holds.
    foreign_ending: Option<(&'static str, String)>,
}

impl Record {
    /// A record with no tags.
    pub const fn new(game: Game) -> Self {
        let tags = Vec::new();
        Self { game, declaration: None, tags, notes: Notes::NONE, foreign_rules: None, foreign_ending: None }
    }

    /// Returns the value of a descriptive tag, such as `event`. The tags for the rules and the result are not available
    /// here, since they are derived from the game.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Lists the descriptive tags, each by its name and its value.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Returns whether the game, the declaration and the [`tags`](Self::tags) are all that it holds. Otherwise it has
    /// comments or variations, or another program's own words for its rules or its ending.
    pub fn is_plain(&self) -> bool {
        self.notes.is_empty() && self.foreign_rules.is_none() && self.foreign_ending.is_none()
    }

    /// Sets a descriptive tag, or removes it if `value` is empty. A tag is written to a file only if its name is a
    /// lower-case letter followed by lower-case letters, digits, hyphens or underscores, and is not one of the names
    /// for the rules and the result.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        if self.tag(name) != Some(value) {
            self.tags.retain(|(key, _)| key != name);
            self.tags.extend((!value.is_empty()).then(|| (name.to_owned(), value.to_owned())));
        }
    }

    /// Returns a result such as `1-0` as it was typed, if nothing in the record says which side that makes the winner.
    pub fn ambiguous_result(&self) -> Option<&str> {
        self.tag(tags::AMBIGUOUS_RESULT_TAG).filter(|_| self.declaration.is_none() && self.game.outcome().is_none())
    }

    /// Returns the comment on the position after that many plies of the main line. At 0, it is the one before the first
    /// move.
    pub fn comment(&self, plies: usize) -> Option<&str> {
        if plies == 0 { self.tag(tags::START_COMMENT_TAG) } else { self.notes.comment(plies) }
    }

    /// The comments and variations.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Returns a record of another game with this record's tags. Comments and variations are kept for the opening moves
    /// that the two games share.
    pub fn with_game(&self, game: Game) -> Self {
        let pairs = self.game.plies().iter().zip(game.plies());
        let shared = pairs.take_while(|(one, other)| one.position == other.position).count();
        let Self { tags, foreign_rules, foreign_ending, .. } = self;
        let is_same = game.plies() == self.game.plies();
        Self {
            tags: tags.iter().filter(|(name, _)| is_same || name != tags::AMBIGUOUS_RESULT_TAG).cloned().collect(),
            notes: if game.start() == self.game.start() { self.notes.up_to(shared) } else { Notes::NONE },
            foreign_rules: foreign_rules.clone(),
            foreign_ending: foreign_ending.clone().filter(|_| is_same),
            ..Self::new(game)
        }
    }
}
