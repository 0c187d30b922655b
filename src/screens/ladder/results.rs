//! The results of the player's games against the computer, and their file format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablut_engine::Level;

use crate::{
    fault::Fault,
    screens::prelude::*,
    storage::{SavedFile, saved_game},
    toml_file::{Repaired, check_version, read_toml_leniently},
};

const VERSION: u32 = 1;

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct LadderGame {
    /// See [`LadderGame::name_of`].
    pub rules: String,
    pub side: Side,
    pub level: Level,
    pub verdict: Verdict,
    /// How many moves the player made.
    pub moves: usize,
    /// Whether it is known that the player took no hint, took nothing back and asked no analysis.
    pub unaided: bool,
}

/// The results of all the player's games against the computer. Deleting a game does not delete its result.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct LadderResults {
    version: u32,
    /// By [`LadderResults::key_of`], so that two windows or a backup never count a game twice.
    games: BTreeMap<String, LadderGame>,
}

impl LadderGame {
    /// The name under which the results of a rule set are kept. All house rules share one.
    pub fn name_of(rules: &Rules) -> String {
        rules.built_in_twin().map_or("house".to_owned(), |twin| twin.name().to_owned())
    }

    /// `None` unless it is a finished game against the computer, from the usual start.
    fn of(board: &Board, seats: Seats, unaided: bool) -> Option<Self> {
        let ((side, level), game) = (seats.against_computer()?, board.game());
        let verdict = match board.ending()?.winner() {
            Some(winner) if winner == side => Verdict::Won,
            Some(_) => Verdict::Lost,
            None => Verdict::Drawn,
        };
        let (rules, moves) = (game.rules(), board.moves_of(seats.seat_of(side), seats));
        (*game.start() == rules.start() && moves > 0).then(|| Self {
            rules: Self::name_of(rules),
            side,
            level,
            verdict,
            moves,
            unaided,
        })
    }
}

impl LadderResults {
    /// The game's date and a checksum of how it went. Its id would not serve, since a game that is taken back and played
    /// to another end gets a new one. `None` while the game goes on.
    fn key_of(board: &Board, info: &GameInfo, seats: Seats) -> Option<String> {
        let (result, mut checksum) = (LadderGame::of(board, seats, false)?, crc32fast::Hasher::new());
        checksum.update(&[result.side as u8, result.level.number(), result.verdict as u8]);
        board.game().plies().iter().for_each(|ply| checksum.update(ply.played.to_string().as_bytes()));
        Some(format!("{}-{:08x}", info.record.tag("date").unwrap_or("undated"), checksum.finalize()))
    }

    /// Counts a finished game against the computer, unless it is a side game or has been counted, and gives its result.
    pub(super) fn count(&mut self, game: &Session, unaided: bool) -> Option<&LadderGame> {
        let result = LadderGame::of(&game.board, game.seats, unaided)?;
        let key = Self::key_of(&game.board, &game.info, game.seats)?;
        game.info.record.tag(saved_game::SIDE_GAME_TAG).is_none().then(|| &*self.games.entry(key).or_insert(result))
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &LadderGame> {
        self.games.values()
    }

    /// The result of the game on the board, if it has been counted.
    pub fn of(&self, active: &ActiveSession) -> Option<&LadderGame> {
        self.games.get(&Self::key_of(&active.board, &active.info, *active.seats)?)
    }

    /// All but that of the game on the board, so that what is said of a game does not change once it is counted.
    pub fn before(&self, active: &ActiveSession) -> impl Iterator<Item = &LadderGame> + Clone {
        let own = Self::key_of(&active.board, &active.info, *active.seats);
        self.games.iter().filter(move |(key, _)| Some(*key) != own.as_ref()).map(|(_, result)| result)
    }

    pub(super) fn wins_against(&self, level: Level) -> impl Iterator<Item = &LadderGame> {
        self.all().filter(move |result| result.level == level && result.verdict == Verdict::Won)
    }

    pub(super) fn levels_beaten(&self) -> usize {
        Level::ALL.into_iter().filter(|&level| self.wins_against(level).next().is_some()).count()
    }

    /// The level above the highest that the player has beaten, or the top one. `None` before the first win.
    pub(super) fn next_level(&self) -> Option<Level> {
        let highest = Level::ALL.into_iter().rfind(|&level| self.wins_against(level).next().is_some())?;
        Some(level_above(highest).unwrap_or(highest))
    }
}

pub(crate) fn level_above(level: Level) -> Option<Level> {
    Level::ALL.get(usize::from(level.number())).copied()
}

impl Default for LadderResults {
    fn default() -> Self {
        Self { version: VERSION, games: default() }
    }
}

impl SavedFile for LadderResults {
    const NAME: &str = "results.toml";

    fn from_toml(text: &str) -> Result<Repaired<Self>, Fault> {
        let read = read_toml_leniently::<Self>(text)?;
        check_version(read.value.version, VERSION)?;
        Ok(read)
    }

    /// It has one line for each game, so a line that cannot be read costs only that result.
    fn to_toml(&self) -> Option<String> {
        let line = |(key, result): (&String, _)| {
            let result = toml::Value::try_from(result).expect("a result is plain values");
            format!("{} = {result}\n", toml::Value::from(key.as_str()))
        };
        let lines: String = self.games.iter().map(line).collect();
        (!self.is_empty()).then(|| format!("version = {VERSION}\n\n[games]\n{lines}"))
    }

    fn merge(&mut self, other: Self) {
        for (key, result) in other.games {
            let unaided = result.unaided;
            self.games.entry(key).or_insert(result).unaided |= unaided;
        }
    }
}
