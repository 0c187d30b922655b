//! A puzzle's task, grade and motifs in words.

use tablut_puzzles::{Grade, Motif, Puzzle};

use crate::screens::prelude::*;

pub(super) fn task_in_words(words: &Words, puzzle: &Puzzle, moves: usize) -> String {
    let id = if puzzle.danger().is_some() { "puzzle-task-hold" } else { "puzzle-task" };
    words.with(id, args![side = puzzle.side().to_string(), moves = moves])
}

pub(super) fn grade_name(words: &Words, grade: Grade) -> String {
    words.with("puzzle-grade", args![grade = grade.name()])
}

pub(super) fn motif_name(words: &Words, motif: Motif) -> String {
    words.with("puzzle-motif", args![motif = motif.name()])
}
