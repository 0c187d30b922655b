//! A rule set as it is written: the TOML format, and what makes one contradictory.

use serde::{Deserialize, Serialize};

use crate::{PositionError, Reason, Side};

const VERSION: u32 = 1;

/// Why a rule file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is not in the format of a rule file.
    #[error("line {line}: {cause}")]
    Format {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A key has a value that cannot be played.
    #[error("{key}: {cause}")]
    Value {
        /// The key, with its table.
        key: &'static str,
        /// What it should be.
        cause: &'static str,
    },
    /// The start position is impossible.
    #[error("start: {0}")]
    Start(PositionError),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct RuleFile {
    pub version: u32,
    pub name: String,
    pub start: String,
    pub first_move: Side,
    pub king: King,
    pub throne: Throne,
    pub hostile_to_soldiers: Hostile,
    pub endings: Endings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct King {
    pub goal: Goal,
    pub armed: bool,
    pub captors_on_throne: u8,
    /// At 3 the throne counts against the king, whatever it does to soldiers.
    pub captors_beside_throne: u8,
    pub captors_elsewhere: u8,
    pub capture_is_active: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    Edge,
    Corner,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Throne {
    pub king_may_return: bool,
    pub may_be_crossed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Hostile {
    pub throne: bool,
    pub corners: bool,
    pub edge: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Endings {
    pub order: Vec<Reason>,
    pub encirclement: Encirclement,
    pub no_moves: NoMoves,
    pub repetition: Repetition,
    pub repetition_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Encirclement {
    King,
    AllDefenders,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NoMoves {
    Loses,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Repetition {
    Draw,
    DefendersLose,
    Off,
}

/// Letter case matters only in the name and the position. Text from a web page brings hard spaces and fences.
fn plain_line(line: &str) -> String {
    let (key, value) = line.split_at(line.find('=').unwrap_or(line.len()));
    let key = key.replace('\u{a0}', " ").to_lowercase();
    match key.trim() {
        fence if fence.starts_with("```") => String::new(),
        "name" | "start" => key + &value.replacen("=\u{a0}", "= ", 1),
        _ => key + &value.replace('\u{a0}', " ").to_lowercase(),
    }
}

impl RuleFile {
    pub fn parse(text: &str) -> Result<Self, RulesError> {
        let text = text.lines().map(plain_line).collect::<Vec<_>>().join("\n");
        toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            RulesError::Format { line: before.matches('\n').count() + 1, cause: error.message().to_owned() }
        })
    }

    pub fn check(&self) -> Result<(), RulesError> {
        use Reason::*;
        let Self { king, endings, .. } = self;
        let every_ending = [Escape, Capture, Encirclement, NoMoves, Repetition];
        let each_once = endings.order.len() == every_ending.len()
            && every_ending.iter().all(|reason| endings.order.contains(reason));
        let demands = [
            (self.version == VERSION, "version", "this release reads version 1"),
            (matches!(king.captors_on_throne, 2 | 4), "king.captors-on-throne", "must be 2 or 4"),
            (matches!(king.captors_beside_throne, 2 | 3), "king.captors-beside-throne", "must be 2 or 3"),
            (matches!(king.captors_elsewhere, 2 | 4), "king.captors-elsewhere", "must be 2 or 4"),
            (each_once, "endings.order", "must list escape, capture, encirclement, no-moves and repetition, each once"),
            (endings.repetition_count >= 2, "endings.repetition-count", "must be 2 or more"),
        ];
        match demands.into_iter().find(|(met, ..)| !met) {
            Some((_, key, cause)) => Err(RulesError::Value { key, cause }),
            None => Ok(()),
        }
    }
}
