//! A rule set, checked once and turned into masks.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Position, PositionError, RulesError, Setup, Side, Square, SquareSet,
    rule_file::{Goal, HeldThrone, RuleFile, Shieldwall},
};

/// The built-in rule sets: name, file and parsed rules. Each is parsed on first use, so that a command starts at once.
static BUILT_IN: [(&str, &str, OnceLock<Rules>); 17] = {
    macro_rules! files {
        ($($name:literal)*) => { [$(($name, include_str!(concat!("../rules/", $name, ".toml")), OnceLock::new())),*] };
    }
    files!(
        "classic" "saami" "ashton" "sea-battle" "brandubh" "fetlar" "copenhagen" "tawlbwrdd"
        "tablut-w" "tablut-2026" "market" "sea-battle-circle" "brandubh-walker" "brandubh-2-5w" "lewis-cross"
        "simple-tafl" "old-hnefatafl"
    )
};

fn built_in_at(index: usize) -> Rules {
    let (_, text, rules) = &BUILT_IN[index];
    rules.get_or_init(|| Rules::from_toml(text).expect("built-in rules are valid")).clone()
}

/// Everything that tells one tafl game from another. It is cheap to clone.
///
/// It serialises as a text: the name of a built-in rule set, or else the whole rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) file: Arc<RuleFile>,
    pub(crate) start: Position,
    pub(crate) board: SquareSet,
    pub(crate) edge: SquareSet,
    pub(crate) throne: SquareSet,
    pub(crate) beside_throne: SquareSet,
    pub(crate) goal: SquareSet,
    /// The corners that are closed to soldiers.
    pub(crate) corners: SquareSet,
    pub(crate) camps: SquareSet,
    /// The squares that soldiers can be captured against while those squares are empty, indexed by the victim's
    /// [`Side`].
    pub(crate) hostile: [SquareSet; 2],
    /// The squares that soldiers can be captured against whatever stands on them, indexed in the same way.
    pub(crate) always_hostile: [SquareSet; 2],
    pub(crate) hostile_to_king: SquareSet,
    /// The squares on which the outside of the board counts as one of the king's captors.
    pub(crate) hostile_edge: SquareSet,
    /// These three flags are copied from `file`, because every move reads them.
    pub(crate) has_shieldwalls: bool,
    pub(crate) has_edge_forts: bool,
    pub(crate) has_throne_siege: bool,
    /// The squares that each kind of [`Piece`](crate::Piece) may pass over. Attackers who are still in a camp may pass
    /// more.
    pub(crate) passable: [SquareSet; 3],
    /// The squares that each kind of [`Piece`](crate::Piece) may stop on.
    pub(crate) stoppable: [SquareSet; 3],
}

impl Rules {
    /// Classic Tablut, the default.
    pub fn classic() -> Self {
        built_in_at(0)
    }

    /// Every built-in rule set.
    pub fn built_in() -> impl Iterator<Item = Self> {
        (0..BUILT_IN.len()).map(built_in_at)
    }

    /// Returns the built-in rule set of that name. Letter case does not matter, and a space or an underscore may stand
    /// for a hyphen.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().replace([' ', '_'], "-");
        BUILT_IN.iter().position(|(known, ..)| known.eq_ignore_ascii_case(&name)).map(built_in_at)
    }

    /// Whether these are exactly the built-in rules of their name.
    pub fn is_built_in(&self) -> bool {
        Self::named(self.name()).as_ref() == Some(self)
    }

    /// The built-in rule set that differs from these in nothing but its name.
    pub fn built_in_twin(&self) -> Option<Self> {
        let is_twin = |other: &Self| {
            let mut file = RuleFile::clone(&self.file);
            file.name.clone_from(&other.file.name);
            file == *other.file
        };
        Self::built_in().find(is_twin)
    }

    /// Returns a text that identifies these rules exactly: the name of a built-in rule set, or else the whole rule
    /// file.
    pub(crate) fn exact_text(&self) -> String {
        if self.is_built_in() { self.name().to_owned() } else { self.file.to_toml() }
    }

    /// Reads a rule file.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        Self::from_file(RuleFile::parse(text)?)
    }

    /// Checks the options of a rule file, and builds the rules from them.
    pub fn from_file(file: RuleFile) -> Result<Self, RulesError> {
        file.check()?;
        let setup: Setup = file.start.parse().map_err(RulesError::Start)?;
        let board = SquareSet::board(setup.size);
        let outermost = |line: u8| line == 0 || line == setup.size - 1;
        let edge: SquareSet = board.iter().filter(|at| outermost(at.file()) || outermost(at.rank())).collect();
        let all_corners = SquareSet::corners(setup.size);
        let middle = SquareSet::from_iter(Square::new(setup.size / 2, setup.size / 2));
        let (throne, camps) = (file.board.throne.unwrap_or(middle), file.board.camps);
        let corners = file.board.corners.unwrap_or(all_corners.only_if(file.king.goal == Goal::Corner));
        let hostile_corners = file.board.corners.unwrap_or(all_corners);

        let [attacker_passes, guard_passes] =
            Side::BOTH.map(|side| board - camps - throne.only_if(!file.throne.may_be_crossed_by(side)));
        let soldier_stops = board - throne - corners;
        let king_stops = board - camps - throne.only_if(!file.throne.king_may_return);
        let (to_soldiers, to_king) = (&file.hostile_to_soldiers, &file.hostile_to_king);
        let hostile_camps = camps.only_if(to_soldiers.camps);
        let rules = Self {
            start: Position::new(&setup, file.first_move).map_err(RulesError::Start)?,
            board,
            edge,
            throne,
            beside_throne: throne.neighbours() - throne,
            goal: if file.king.goal == Goal::Corner { corners } else { edge - camps },
            corners,
            camps,
            hostile: Side::BOTH.map(|victim| {
                throne.only_if(to_soldiers.throne && to_soldiers.throne_spares != Some(victim))
                    | hostile_corners.only_if(to_soldiers.corners)
            }),
            always_hostile: [
                hostile_camps - file.board.shelters,
                hostile_camps | throne.only_if(to_soldiers.held_throne == HeldThrone::Always),
            ],
            hostile_to_king: SquareSet::union([
                throne.only_if(to_king.throne),
                hostile_corners.only_if(to_king.corners),
                camps.only_if(to_king.camps),
            ]),
            hostile_edge: edge.only_if(to_king.edge),
            has_shieldwalls: file.shieldwall != Shieldwall::Off,
            has_edge_forts: file.has_edge_forts(),
            has_throne_siege: to_soldiers.held_throne == HeldThrone::WhenBesieged,
            passable: [attacker_passes, guard_passes, guard_passes | king_stops],
            stoppable: [soldier_stops, soldier_stops - camps, king_stops],
            file: Arc::new(file),
        };
        rules.check()?;
        rules.position(&setup, rules.start.to_move).map_err(RulesError::Start)?;
        Ok(rules)
    }

    /// Turns a setup into a position, if these rules can play from it.
    ///
    /// ```
    /// # use tablut_rules::{PositionError, Rules, Side};
    /// let kingless = "/9/9/9/9/t8/9/9/9/9/".parse()?;
    /// assert_eq!(Rules::classic().position(&kingless, Side::Attackers), Err(PositionError::NoKing));
    /// # Ok::<(), PositionError>(())
    /// ```
    pub fn position(&self, setup: &Setup, to_move: Side) -> Result<Position, PositionError> {
        if setup.size != self.size() {
            return Err(PositionError::WrongSize { found: setup.size, expected: self.size() });
        }
        let position = Position::new(setup, to_move)?;
        if let Some(square) = (position.side(Side::Defenders) & self.camps).iter().next() {
            return Err(PositionError::DefenderInCamp(square));
        }
        let misplaced = |side: Side| position.squares_of(side.soldier()) - self.stoppable[side.soldier() as usize];
        match Side::BOTH.into_iter().flat_map(misplaced).next() {
            Some(square) if self.throne.contains(square) => Err(PositionError::SoldierOnThrone(square)),
            Some(square) => Err(PositionError::SoldierOnCorner(square)),
            None => Ok(position),
        }
    }

    /// The options that these rules were made from.
    pub fn file(&self) -> &RuleFile {
        &self.file
    }

    /// The rule set's name.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The number of squares along one side of the board.
    pub const fn size(&self) -> u8 {
        self.start.size
    }

    /// The position in which a game begins.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// Every square of the board.
    pub const fn squares(&self) -> SquareSet {
        self.board
    }

    /// The squares along the edge of the board.
    pub const fn edge(&self) -> SquareSet {
        self.edge
    }

    /// The throne, if there is one.
    pub const fn throne(&self) -> SquareSet {
        self.throne
    }

    /// The squares on which the king has escaped.
    pub const fn goal(&self) -> SquareSet {
        self.goal
    }

    /// The corners that only the king may stop on.
    pub const fn corners(&self) -> SquareSet {
        self.corners
    }

    /// The squares that are closed to all but the attackers who have not yet left them.
    pub const fn camps(&self) -> SquareSet {
        self.camps
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.exact_text())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match Self::named(&text) {
            Some(rules) => Ok(rules),
            None if text.contains('=') => Self::from_toml(&text).map_err(serde::de::Error::custom),
            None => Err(serde::de::Error::custom(format_args!("there is no rule set {text:?}"))),
        }
    }
}
