//! The puzzle file, and ids.

use tablut_puzzles::{Puzzle, workshop};

use crate::{TWO_WAYS, puzzle};

#[test]
fn what_is_written_reads_the_same() {
    assert_eq!(workshop::line(&puzzle(TWO_WAYS)), TWO_WAYS);
    for built_in in Puzzle::built_in() {
        assert_eq!(&puzzle(&workshop::line(built_in)), built_in);
    }
}

#[test]
fn an_id_never_changes_and_is_the_same_in_a_mirror() {
    let id = |rules, position| puzzle(&format!("{rules} {position} defenders 1 ?")).id().to_owned();
    assert_eq!(id("classic", "/9/9/9/4t4/3tK4/9/9/9/9/"), "4b15fe0a");
    assert_eq!(id("classic", "/9/9/9/9/4Kt3/4t4/9/9/9/"), "4b15fe0a");
    assert_ne!(id("saami", "/9/9/9/4t4/3tK4/9/9/9/9/"), "4b15fe0a");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (right, wrong, expected) in [
        ("puzzles 1", "puzzles 2", "line 1: a puzzle file of this version begins"),
        ("classic", "chess", "line 4: there is no rule set"),
        ("tKtT", "tTtT", "line 4: the position: there is no king"),
        ("attackers", "black", "line 4: the side to move"),
        (" 3 0", " 0 0", "line 4: a win takes 1 to 9 moves"),
        (" 3 0", " 2 0", "line 4: a win in 2 has 2 plies"),
        (" 3 0", " 3 -1", "line 4: the rivals"),
        ("e6-f6", "e6-f7", "line 4: e6-f7: a piece moves along"),
        ("e6-f6", "", "line 4: after a comma"),
        ("f1-f3", "d9-c9", "line 4: no move wins"),
    ] {
        let text = format!("{}\n\n# A remark\n{TWO_WAYS}", workshop::HEADER).replace(right, wrong);
        let error = workshop::read(&text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn no_slip_of_the_pen_causes_a_panic() {
    let text = format!("{}\n{TWO_WAYS}", workshop::HEADER);
    for at in 0..text.len() {
        for slip in ["", "9", ",", "\n", "K", "\u{e9}"] {
            if let Err(error) = workshop::read(&format!("{}{slip}{}", &text[..at], &text[at + 1..])) {
                assert!((1..=3).contains(&error.line), "{error}");
            }
        }
    }
}
