//! A session as an OpenTafl record, with tags of our own.

use std::hash::{DefaultHasher, Hash, Hasher};

use tablut_rules::{ReadOptions, Record};

use crate::{
    fault::{Cause, Fault},
    game::{Clocks, GameId, MatchStage, Occupant, Seat, Seats, Session, TimeControl, Win},
};

const ID_TAG: &str = "tablut-id";
const DEFENDING_TAG: &str = "tablut-defending-seat";
/// By seat: the level, where the computer sits.
const COMPUTER_TAGS: [&str; 2] = ["tablut-first-seat-level", "tablut-second-seat-level"];
const REDO_TAG: &str = "tablut-redo";
const CLOCKS_TAG: &str = "tablut-clocks";
const TIMES_TAG: &str = "tablut-clock-times";
const PAUSED_TAG: &str = "tablut-paused";
const MATCH_TAG: &str = "tablut-match";
/// Set in a game against the computer in which the player has had help.
pub(crate) const HELPED_TAG: &str = "tablut-helped";
/// Set in a game that went on from a position of the analysis board or the editor.
pub(crate) const SIDE_GAME_TAG: &str = "tablut-side-game";
/// In a move that is sent as a link: the key of its game, and the side that is to get it.
pub(crate) const LINK_TAG: &str = "tablut-link";
pub(crate) const ANALYSIS_TAG: &str = "tablut-analysis";
/// Set in a game that was opened from a file and is kept in a collection: a checksum of its moves and its result there.
const COLLECTED_TAG: &str = "tablut-collected";

/// The record for a file or a link. It has no id, so that opening it never overwrites a game in the archive.
pub(crate) fn to_record(session: &Session) -> Record {
    let Session { board, info, seats, clocks, stage, is_paused, .. } = session;
    let mut record = session.record();
    record.set_tag(ID_TAG, "");
    record.set_tag(COLLECTED_TAG, "");
    record.set_tag(DEFENDING_TAG, &seats.defending.number().to_string());
    for seat in Seat::BOTH {
        let level = seats.computer(seats.side_of(seat)).map(|level| level.number());
        record.set_tag(COMPUTER_TAGS[seat as usize], &level.map(|level| level.to_string()).unwrap_or_default());
        let name = level.map_or_else(|| info.names[seat as usize].clone(), |level| format!("Tablut level {level}"));
        record.set_tag(&seats.side_of(seat).to_string(), &name);
    }
    record.set_tag(REDO_TAG, &board.moves_to_redo().map(|redo| redo.to_string()).collect::<Vec<_>>().join(" "));
    if let Some(TimeControl { seconds, increment }) = clocks.control {
        let [attackers, defenders] = clocks.left.map(milliseconds);
        record.set_tag("time-control", &format!("{seconds} {increment}i"));
        record.set_tag(CLOCKS_TAG, &format!("{seconds} {increment} {attackers} {defenders}"));
        record.set_tag(TIMES_TAG, &write_times(&clocks.after_plies));
    }
    record.set_tag(PAUSED_TAG, if *is_paused && board.ending().is_none() { "1" } else { "" });
    let stage = match stage {
        MatchStage::Single => String::new(),
        MatchStage::FirstGame => "1".to_owned(),
        MatchStage::SecondGame(None) => "2".to_owned(),
        MatchStage::SecondGame(Some(Win { seat, moves })) => format!("2 {} {moves}", seat.number()),
    };
    record.set_tag(MATCH_TAG, &stage);
    record
}

fn milliseconds(seconds: f64) -> u64 {
    (seconds * 1000.0).round() as u64
}

/// A word for each ply: what the attackers and the defenders had left after it, or `-` if that is not known.
fn write_times(after_plies: &[Option<[f64; 2]>]) -> String {
    let word = |times: &Option<[f64; 2]>| match times.map(|times| times.map(milliseconds)) {
        Some([attackers, defenders]) => format!("{attackers}/{defenders}"),
        None => "-".to_owned(),
    };
    after_plies.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// A word that cannot be understood only makes that ply's times unknown.
fn read_times(text: &str) -> Vec<Option<[f64; 2]>> {
    let seconds = |milliseconds: &str| Some(f64::from(milliseconds.parse::<u32>().ok()?) / 1000.0);
    let times = |(attackers, defenders)| Some([seconds(attackers)?, seconds(defenders)?]);
    text.split_whitespace().map(|word| word.split_once('/').and_then(times)).collect()
}

/// The same for two texts of ours that differ only in their ids, in whether they are paused, or in how far the
/// present turn has run the clock down.
pub(super) fn fingerprint(text: &str) -> u64 {
    let tag_of = |line| str::strip_prefix(line, '[').and_then(|tag: &str| tag.split(':').next());
    let mut hasher = DefaultHasher::new();
    let lines = text.lines().filter(|&line| !matches!(tag_of(line), Some(ID_TAG | PAUSED_TAG | CLOCKS_TAG)));
    lines.for_each(|line| line.hash(&mut hasher));
    hasher.finish()
}

/// Whether the computer sits in a game of ours. It is much quicker than reading the text.
pub(super) fn names_a_level(text: &str) -> bool {
    COMPUTER_TAGS.iter().any(|tag| text.contains(tag))
}

pub(super) fn has_id(record: &Record) -> bool {
    record.tag(ID_TAG).is_some()
}

/// Whether it was saved from the analysis board, and so opens there.
pub(crate) fn is_analysis(record: &Record) -> bool {
    record.tag(ANALYSIS_TAG).is_some()
}

/// Whether it was neither played nor saved here.
pub(crate) fn is_foreign(record: &Record) -> bool {
    record.tag(DEFENDING_TAG).is_none() && !has_id(record)
}

/// Whether it began somewhere else. Every game that begins here has a date.
pub(crate) fn is_imported(record: &Record) -> bool {
    is_foreign(record) || record.tag(COLLECTED_TAG).is_some() || record.tag("date").is_none()
}

/// Moves that were taken back count as played, so that stepping back through a game does not change it.
fn checksum(session: &Session) -> String {
    let moves: String = session.all_moves().map(|chosen| chosen.to_string()).collect();
    let result =
        session.board.declaration().map(|declared| declared.winner().map_or("draw".into(), |side| side.to_string()));
    format!("{:08x}", crc32fast::hash((moves + &result.unwrap_or_default()).as_bytes()))
}

/// Notes that a game, as it is now, is kept in a collection.
pub(crate) fn mark_as_collected(session: &mut Session) {
    let checksum = checksum(session);
    session.info.record.set_tag(COLLECTED_TAG, &checksum);
}

/// Whether a game is kept in a collection, and has no other moves or result than it has there.
pub(super) fn is_as_collected(session: &Session) -> bool {
    session.info.record.tag(COLLECTED_TAG).is_some_and(|kept| kept == checksum(session))
}

pub(crate) fn write(session: &Session) -> String {
    let mut record = to_record(session);
    record.set_tag(COLLECTED_TAG, session.info.record.tag(COLLECTED_TAG).unwrap_or_default());
    record.set_tag(ID_TAG, &session.info.id.0.to_string());
    record.to_otg()
}

/// The whole numbers in a tag, as `read` understands them.
fn numbers<T>(record: &Record, tag: &str, read: impl FnOnce(&[u32]) -> Option<T>) -> Result<T, Cause> {
    let text = record.tag(tag).unwrap_or_default();
    let numbers: Option<Vec<u32>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers.as_deref().and_then(read).ok_or_else(|| Cause::new("cause-bad-tag").with("tag", tag).with("text", text))
}

fn read_clocks(numbers: &[u32]) -> Option<Clocks> {
    let &[seconds, increment, attackers, defenders] = numbers else { return numbers.is_empty().then(Clocks::default) };
    let seconds = u16::try_from(seconds).ok()?.try_into().ok()?;
    let mut clocks = Clocks::new(Some(TimeControl { seconds, increment: increment.try_into().ok()? }));
    clocks.left = [attackers, defenders].map(|milliseconds| f64::from(milliseconds) / 1000.0);
    Some(clocks)
}

fn read_stage(numbers: &[u32]) -> Option<MatchStage> {
    Some(match *numbers {
        [] => MatchStage::Single,
        [1] => MatchStage::FirstGame,
        [2] => MatchStage::SecondGame(None),
        [2, seat @ (1 | 2), moves] => {
            MatchStage::SecondGame(Some(Win { seat: Seat::BOTH[seat as usize - 1], moves: moves as usize }))
        }
        _ => return None,
    })
}

/// The session of any record, ours or another program's. It gets a new id.
pub(crate) fn from_record(record: Record) -> Result<Session, Cause> {
    let defending = if record.tag(DEFENDING_TAG).map(str::trim) == Some("2") { Seat::Second } else { Seat::First };
    let [first, second] = COMPUTER_TAGS.map(|tag| match record.tag(tag) {
        Some(text) => text.parse().map(Occupant::Computer).map_err(|_| Cause::new("cause-no-level").with("text", text)),
        None => Ok(Occupant::Person),
    });
    let seats = Seats { defending, occupants: [first?, second?] };
    let names = Seat::BOTH
        .map(|seat| seats.side_of(seat))
        .map(|side| record.tag(&side.to_string()).filter(|_| seats.is_local(side)).unwrap_or_default().to_owned());
    let redo = record.tag(REDO_TAG).unwrap_or_default().split_whitespace();
    let parse = |text: &str| text.parse().map_err(|_| Cause::new("cause-not-a-move").with("text", text));
    let mut clocks = numbers(&record, CLOCKS_TAG, read_clocks)?;
    clocks.after_plies = read_times(record.tag(TIMES_TAG).unwrap_or_default());
    let undone = redo.rev().map(parse).collect::<Result<_, _>>()?;
    let (is_paused, stage) = (record.tag(PAUSED_TAG).is_some(), numbers(&record, MATCH_TAG, read_stage)?);
    let mut session = Session { seats, clocks, stage, is_paused, ..Session::of_record(record, undone) };
    session.info.names = names;
    Ok(session)
}

pub(crate) fn read(text: &str) -> Result<Session, Fault> {
    let records = Record::read_all(text, &ReadOptions::default())?;
    let [record] = <[Record; 1]>::try_from(records)
        .map_err(|records| Cause::new("cause-not-one-game").with("count", records.len()))?;
    let id = record.tag(ID_TAG).and_then(|id| id.trim().parse().ok());
    let mut session = from_record(record)?;
    session.info.id = id.map_or(session.info.id, GameId);
    Ok(session)
}
