//! A game and a collection in words, for the lists.

use tablut_library::GameResult;
use tablut_rules::Record;

use crate::{
    i18n::shortened,
    screens::prelude::*,
    storage::{Collection, saved_game},
};

/// Who played a game. In one from elsewhere that names nobody, these are the sides.
pub(super) fn players(words: &Words, session: &Session) -> String {
    let Session { seats, info, .. } = session;
    let name = |side| match (seats.seat_of(side), seats.computer(side).or(seats.computer(side.opponent()))) {
        (seat, None) if info.names[seat as usize].is_empty() && saved_game::is_imported(&info.record) => {
            words.about("side", side)
        }
        (seat, _) => words.player_name(*seats, &info.names, seat, true),
    };
    let [attackers, defenders] = Side::BOTH.map(name);
    words.with("list-players", args![attackers = attackers, defenders = defenders])
}

pub(crate) fn collection_name(words: &Words, collection: &Collection) -> String {
    if collection.is_own() { words.get("library-own") } else { shortened(&collection.name, 32) }
}

/// When a game was played. It is empty if its record does not say.
pub(super) fn date(words: &Words, record: &Record) -> String {
    words.date(record.tag("date").unwrap_or_default())
}

/// Joins the parts of a line that are not empty.
pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub(super) fn result_name(words: &Words, result: GameResult) -> String {
    let result = match result {
        GameResult::Attackers => "attackers",
        GameResult::Defenders => "defenders",
        GameResult::Draw => "draw",
        GameResult::Unfinished => "open",
    };
    words.with("list-result", args![result = result])
}

/// How a game has ended and, if there is room, after how many moves.
pub(super) fn result(words: &Words, record: &Record, has_room: bool) -> String {
    let result = result_name(words, GameResult::of(record));
    let moves = record.game.plies().len().div_ceil(2);
    if has_room { words.with("list-length", args![result = result, moves = moves]) } else { result }
}
