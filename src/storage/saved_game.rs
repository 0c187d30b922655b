//! The game in progress as an OpenTafl record, with tags of our own.

use tablut_rules::{Move, ReadOptions, Record, RecordError, RecordFault};

use crate::{
    fault::{Cause, Fault},
    play::{Board, Occupant, Seat, Seats},
};

const DEFENDING_TAG: &str = "tablut-defending-seat";
/// By seat: the level, where the computer sits.
const COMPUTER_TAGS: [&str; 2] = ["tablut-first-seat-level", "tablut-second-seat-level"];
const REDO_TAG: &str = "tablut-redo";

pub(super) fn write(board: &Board, seats: Seats) -> String {
    let mut record = Record::new(board.game().clone());
    record.declaration = board.declaration();
    record.set_tag(DEFENDING_TAG, &seats.defending.number().to_string());
    for (tag, occupant) in COMPUTER_TAGS.into_iter().zip(seats.occupants) {
        if let Occupant::Computer(level) = occupant {
            record.set_tag(tag, &level.number().to_string());
        }
    }
    let redo: Vec<String> = board.undone().iter().rev().map(Move::to_string).collect();
    record.set_tag(REDO_TAG, &redo.join(" "));
    record.to_otg()
}

fn fault_of(error: RecordError) -> Fault {
    let cause = match error.fault {
        RecordFault::NotAMove { text, .. } => Cause::new("cause-not-a-move").with("text", text),
        RecordFault::Illegal { played, .. } | RecordFault::FalseCapture { played, .. } => {
            Cause::new("cause-illegal-move").with("move", played)
        }
        RecordFault::UnclosedBracket => Cause::new("cause-cut-short"),
        RecordFault::NoMoves => Cause::new("cause-no-moves"),
        RecordFault::UnsupportedVersion(version) => Cause::new("cause-version").with("version", version),
        other => Cause::new("cause-unplayable").with("detail", other),
    };
    cause.at(error.line)
}

pub(super) fn read(text: &str) -> Result<(Board, Seats), Fault> {
    // As a record this is a game with no moves, but we never write one so.
    if text.trim().is_empty() {
        return Err(Cause::new("cause-cut-short").into());
    }
    let records = Record::read_all(text, &ReadOptions::default()).map_err(fault_of)?;
    let [record] = <[Record; 1]>::try_from(records)
        .map_err(|records| Cause::new("cause-not-one-game").with("count", records.len()))?;
    let defending = if record.tag(DEFENDING_TAG).map(str::trim) == Some("2") { Seat::Second } else { Seat::First };
    let [first, second] = COMPUTER_TAGS.map(|tag| match record.tag(tag) {
        Some(text) => text.parse().map(Occupant::Computer).map_err(|_| Cause::new("cause-no-level").with("text", text)),
        None => Ok(Occupant::Person),
    });
    let seats = Seats { defending, occupants: [first?, second?] };
    let redo = record.tag(REDO_TAG).unwrap_or_default().split_whitespace();
    let parse = |text: &str| text.parse().map_err(|_| Cause::new("cause-not-a-move").with("text", text));
    let undone = redo.rev().map(parse).collect::<Result<_, _>>()?;
    Ok((Board::resume(record.game, record.declaration, undone), seats))
}
