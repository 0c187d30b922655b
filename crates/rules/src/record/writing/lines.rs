//! The lines of a record as the writers go through them: the game itself and its variations.

use std::collections::HashMap;

use crate::{Ply, Position, Record, record::notes::Comments};

/// A line of moves to be written.
pub(super) struct Line {
    /// Which variation it is, or `None` for the game itself.
    pub index: Option<usize>,
    /// The number of plies from the start of the game before its first move.
    pub after: usize,
    start: Position,
    pub plies: Vec<Ply>,
}

impl Line {
    pub fn main(record: &Record) -> Self {
        Self { index: None, after: 0, start: *record.game.start(), plies: record.game.plies().to_vec() }
    }
}

/// The variations that are still to be written.
pub(super) struct Branches<'a> {
    record: &'a Record,
    /// Their indices, by their parent line and the number of plies before them.
    waiting: HashMap<(Option<usize>, usize), Vec<usize>>,
}

impl<'a> Branches<'a> {
    pub fn of(record: &'a Record) -> Self {
        let mut waiting = HashMap::<_, Vec<usize>>::new();
        for (index, variation) in record.notes.variations.iter().enumerate() {
            waiting.entry((variation.parent, variation.after)).or_default().push(index);
        }
        Self { record, waiting }
    }

    /// Returns the variations that leave a line after that many plies of the game, each with its comments.
    pub fn take(&mut self, line: &Line, after: usize) -> Vec<(Line, &'a Comments)> {
        let (record, indices) = (self.record, self.waiting.remove(&(line.index, after)).unwrap_or_default());
        let branch = |index: usize| {
            let start = line.plies[..after - line.after].last().map_or(line.start, |ply| ply.position);
            let variation = &record.notes.variations[index];
            // `Record::game` is public, so a caller may have changed it and made a variation illegal.
            let play = |position: &mut Position, &chosen| {
                record.game.rules().play(position, chosen).ok().inspect(|ply| *position = ply.position)
            };
            let plies = variation.moves.iter().scan(start, play).collect();
            (Line { index: Some(index), after, start, plies }, &variation.comments)
        };
        indices.into_iter().map(branch).filter(|(line, _)| !line.plies.is_empty()).collect()
    }
}
