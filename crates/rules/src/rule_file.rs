//! A rule set as it is written. `docs/formats.md` describes the TOML.
//!
//! ```
//! use tablut_rules::{Rules, Side};
//!
//! let mut file = Rules::classic().file().clone();
//! file.first_move = Side::Defenders;
//! assert_eq!(Rules::from_file(file)?.start().to_move(), Side::Defenders);
//! # Ok::<(), tablut_rules::RulesError>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::{Reason, RulesError, Side, SquareSet};

pub(crate) const VERSION: u32 = 1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Every option, unchecked. [`Rules::from_file`](crate::Rules::from_file) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct RuleFile {
    pub(crate) version: u32,
    /// Any text.
    pub name: String,
    /// An OpenTafl position string. It sets the board's size.
    pub start: String,
    /// Who begins.
    pub first_move: Side,
    /// Which edge rows can be captured at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shieldwall: Shieldwall,
    /// Where the special squares are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: Board,
    /// The king's goal, weapons and strength.
    pub king: King,
    /// Who may use the throne.
    pub throne: Throne,
    /// What stands in for a piece in the capture of a soldier.
    pub hostile_to_soldiers: HostileToSoldiers,
    /// What stands in for an attacker in the capture of the king.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hostile_to_king: HostileToKing,
    /// How a game ends.
    pub endings: Endings,
}

/// A row of two or more along an edge, each faced by an enemy, falls when it is closed at both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shieldwall {
    /// There is no such capture.
    #[default]
    Off,
    /// Both ends need a piece.
    BetweenPieces,
    /// A corner may close one end.
    WithCorners,
}

/// The special squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Board {
    /// `None` for the middle square.
    pub throne: Option<SquareSet>,
    /// The corners that are closed to soldiers. `None` for all four if they are the king's goal, else for none.
    pub corners: Option<SquareSet>,
    /// Closed to all but the attackers who have not yet left them.
    #[serde(skip_serializing_if = "is_default")]
    pub camps: SquareSet,
    /// The squares of the camps that are never hostile to attackers.
    #[serde(skip_serializing_if = "is_default")]
    pub shelters: SquareSet,
}

/// The king.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct King {
    /// Where he has escaped.
    pub goal: Goal,
    /// Whether he captures.
    pub armed: bool,
    /// 2 or 4.
    pub captors_on_throne: u8,
    /// 2, 3 or 4. At 3 the throne counts against him, whatever it does to soldiers.
    pub captors_beside_throne: u8,
    /// 2 or 4.
    pub captors_elsewhere: u8,
    /// Whether the piece that moved must be among his captors.
    pub capture_is_active: bool,
}

/// Where the king has escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Any edge square outside the camps.
    Edge,
    /// A corner.
    Corner,
}

/// No soldier ever stops on the throne.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Throne {
    /// Whether he may stop on it again.
    pub king_may_return: bool,
    /// Whether soldiers may pass over it while it is empty.
    pub may_be_crossed: bool,
}

/// The squares that a soldier can be captured against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct HostileToSoldiers {
    /// The empty throne.
    pub throne: bool,
    /// The one side that the empty throne spares, if it is hostile only to the other.
    #[serde(default)]
    pub throne_spares: Option<Side>,
    /// When the throne is hostile to the guards with their own king on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_throne: HeldThrone,
    /// The corners.
    pub corners: bool,
    /// The edge of the board.
    pub edge: bool,
    /// The camps, empty or not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub camps: bool,
}

/// When a guard can be captured against the throne with the king on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HeldThrone {
    /// Never.
    #[default]
    Never,
    /// When attackers stand on the king's other three sides, as Linnaeus has it.
    WhenBesieged,
    /// Always.
    Always,
}

/// The squares that the king can be captured against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct HostileToKing {
    /// The throne, where two attackers would do beside it.
    pub throne: bool,
    /// The corners.
    pub corners: bool,
    /// The camps.
    pub camps: bool,
}

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Endings {
    /// In the order of checking. An edge fort wins only if it is listed.
    pub order: Vec<Reason>,
    /// Whom a ring must hold.
    pub encirclement: Encirclement,
    /// What becomes of a side with no move.
    pub no_moves: NoMoves,
    /// What a repeated position leads to.
    pub repetition: Repetition,
    /// At which occurrence.
    pub repetition_count: u32,
    /// Whether a record may go on after a repetition, because its players do not count them so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub records_may_play_on: bool,
}

/// Whom a ring of attackers must hold to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Encirclement {
    /// The king.
    King,
    /// The king and all his guards.
    AllDefenders,
    /// A ring does not win.
    Off,
}

/// What becomes of a side with no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NoMoves {
    /// It loses.
    Loses,
    /// The game is drawn.
    Draw,
}

/// What a repeated position leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Repetition {
    /// A draw.
    Draw,
    /// The attackers win.
    DefendersLose,
    /// The side whose move brought the position back loses.
    MoverLoses,
    /// That side wins.
    MoverWins,
    /// Nothing.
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
    /// The longest text that is read as a rule file.
    pub const MAX_BYTES: usize = 64 << 10;

    pub(crate) fn parse(text: &str) -> Result<Self, RulesError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RulesError::Format { line: 1, cause: "a rule file has a limit of 64 KiB".to_owned() });
        }
        let text = text.lines().map(plain_line).collect::<Vec<_>>().join("\n");
        toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            RulesError::Format { line: before.matches('\n').count() + 1, cause: error.message().to_owned() }
        })
    }

    /// Whether a text is meant as a rule file, be it a good one or not.
    pub fn is_meant_by(text: &str) -> bool {
        let is_ours = |line: &str| matches!(plain_line(line).trim(), "[king]" | "[endings]" | "[hostile-to-soldiers]");
        text.len() <= Self::MAX_BYTES && text.lines().any(is_ours)
    }

    /// The text of the file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a rule file is plain tables")
    }

    /// Whether an edge fort wins.
    pub fn has_edge_forts(&self) -> bool {
        self.endings.order.contains(&Reason::EdgeFort)
    }

    /// Lets an edge fort win, checked after the king's capture, or not.
    pub fn set_edge_forts(&mut self, wins: bool) {
        let order = &mut self.endings.order;
        order.retain(|&reason| reason != Reason::EdgeFort);
        if wins {
            let place = order.iter().position(|&reason| reason == Reason::Capture).map_or(0, |capture| capture + 1);
            order.insert(place, Reason::EdgeFort);
        }
    }
}
