//! The game in progress as an OpenTafl record, with two tags of our own.

use tablut_rules::{Move, ReadOptions, Record};

use crate::play::{Board, Seat, Seats};

const DEFENDING_TAG: &str = "tablut-defending-seat";
const REDO_TAG: &str = "tablut-redo";

pub(super) fn write(board: &Board, seats: Seats) -> String {
    let mut record = Record::new(board.game().clone());
    record.declaration = board.declaration();
    record.set_tag(DEFENDING_TAG, &seats.defending.number().to_string());
    let redo: Vec<String> = board.undone().iter().rev().map(Move::to_string).collect();
    record.set_tag(REDO_TAG, &redo.join(" "));
    record.to_otg()
}

pub(super) fn read(text: &str) -> Result<(Board, Seats), String> {
    let records = Record::read_all(text, &ReadOptions::default()).map_err(|error| error.to_string())?;
    let [record] =
        <[Record; 1]>::try_from(records).map_err(|records| format!("{} games in one file", records.len()))?;
    let defending = if record.tag(DEFENDING_TAG).map(str::trim) == Some("2") { Seat::Second } else { Seat::First };
    let redo = record.tag(REDO_TAG).unwrap_or_default().split_whitespace();
    let undone =
        redo.rev().map(str::parse).collect::<Result<_, _>>().map_err(|error| format!("{REDO_TAG}: {error}"))?;
    Ok((Board::resume(record.game, record.declaration, undone), Seats { defending }))
}
