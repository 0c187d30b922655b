//! The puzzles and their prover, through the crate's public interface.

mod built_in;
mod defences;
mod file;
mod playing;
mod proof;
mod prover;

use tablut_puzzles::{Puzzle, workshop};
use tablut_rules::Move;

/// A win in three, with two ways at the second move.
const TWO_WAYS: &str = "classic /2T2t3/4t4/5Ttt1/4T1T1t/T4tKtT/t3T1t1t/1t2T1t2/9/3t4t/ attackers 3 0 \
    e2-e3 e4-f4 f1-f3 e6-e4, e3-f3 e6-f6";

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// From its line of a file.
fn puzzle(line: &str) -> Puzzle {
    workshop::read(&format!("{}\n{line}", workshop::HEADER)).unwrap().remove(0)
}
