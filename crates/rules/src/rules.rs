//! A rule set, checked once and turned into masks.

use std::sync::{Arc, LazyLock};

use crate::{
    Position, PositionError, RulesError, Setup, Side, Square, SquareSet,
    rule_file::{Goal, RuleFile},
};

static BUILT_IN: LazyLock<[Rules; 1]> = LazyLock::new(|| {
    [include_str!("../rules/classic.toml")].map(|text| Rules::from_toml(text).expect("built-in rules are valid"))
});

/// Everything that tells one tafl game from another. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) file: Arc<RuleFile>,
    pub(crate) start: Position,
    pub(crate) board: SquareSet,
    pub(crate) edge: SquareSet,
    pub(crate) throne: SquareSet,
    pub(crate) beside_throne: SquareSet,
    pub(crate) goal: SquareSet,
    /// Squares that stand in for an enemy of a soldier while they are empty.
    pub(crate) hostile: SquareSet,
    /// Where each [`Piece`](crate::Piece) may pass.
    pub(crate) passable: [SquareSet; 3],
    /// Where each [`Piece`](crate::Piece) may stop.
    pub(crate) stoppable: [SquareSet; 3],
}

impl Rules {
    /// Classic Tablut, the default.
    pub fn classic() -> Self {
        BUILT_IN[0].clone()
    }

    /// Every built-in rule set.
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().cloned()
    }

    /// The built-in rule set of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::built_in().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Reads a rule file.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        Self::from_file(RuleFile::parse(text)?)
    }

    fn from_file(file: RuleFile) -> Result<Self, RulesError> {
        file.check()?;
        let setup: Setup = file.start.parse().map_err(RulesError::Start)?;
        if setup.size.is_multiple_of(2) {
            return Err(RulesError::Value { key: "start", cause: "the board needs an odd size, for its throne" });
        }
        let board = SquareSet::board(setup.size);
        let select = |wanted: &dyn Fn(Square) -> bool| board.iter().filter(|&at| wanted(at)).collect::<SquareSet>();
        let outermost = |line: u8| line == 0 || line == setup.size - 1;
        let edge = select(&|at| outermost(at.file()) || outermost(at.rank()));
        let corners = select(&|at| outermost(at.file()) && outermost(at.rank()));
        let throne = select(&|at| at.file() == setup.size / 2 && at.rank() == setup.size / 2);

        let kings_corners = corners.only_if(file.king.goal == Goal::Corner);
        let soldier_passes = board - throne.only_if(!file.throne.may_be_crossed);
        let soldier_stops = board - throne - kings_corners;
        let king_stops = board - throne.only_if(!file.throne.king_may_return);
        let hostile = &file.hostile_to_soldiers;
        let rules = Self {
            start: Position::new(&setup, file.first_move).map_err(RulesError::Start)?,
            board,
            edge,
            throne,
            beside_throne: throne.neighbours(),
            goal: if file.king.goal == Goal::Corner { corners } else { edge },
            hostile: throne.only_if(hostile.throne) | corners.only_if(hostile.corners),
            passable: [soldier_passes, soldier_passes, soldier_passes | king_stops],
            stoppable: [soldier_stops, soldier_stops, king_stops],
            file: Arc::new(file),
        };
        rules.position(&setup, rules.start.to_move).map_err(RulesError::Start)?;
        Ok(rules)
    }

    /// Checks that these rules can play from `setup`.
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
        let trespasser = Side::BOTH
            .into_iter()
            .flat_map(|side| position.squares_of(side.soldier()) - self.stoppable[side.soldier() as usize])
            .next();
        match trespasser {
            Some(square) if self.throne.contains(square) => Err(PositionError::SoldierOnThrone(square)),
            Some(square) => Err(PositionError::SoldierOnCorner(square)),
            None => Ok(position),
        }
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

    /// The throne.
    pub const fn throne(&self) -> SquareSet {
        self.throne
    }

    /// The squares on which the king has escaped.
    pub const fn goal(&self) -> SquareSet {
        self.goal
    }
}
