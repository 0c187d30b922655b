//! The puzzles in which only one move holds.

use tablut_puzzles::{Answer, Motif, Puzzle, shortest_win, workshop};

use crate::{TWO_WAYS, moves};

/// The king threatens to reach the edge and then a corner.
const ONE_HOLDS: &str = "brandubh /3t3/4t2/4t2/2t1K1t/1ttT3/3t1T1/7/ attackers 2 d6-e6 e4-e7 d6-d7 e7-g7";

fn read(line: &str) -> Result<Puzzle, String> {
    let read = workshop::read(&format!("{}\n{line}", workshop::DEFENCES_HEADER));
    read.map(|mut puzzles| puzzles.remove(0)).map_err(|error| error.to_string())
}

#[test]
fn only_the_move_that_holds_solves_one_and_every_other_loses() {
    let puzzle = read(ONE_HOLDS).unwrap();
    assert_eq!((puzzle.hint(&[]), puzzle.motifs()), (Some(moves("d6-e6")[0]), &[Motif::Tuichu][..]));
    assert_eq!(puzzle.hint(&puzzle.solution()), None);
    let start = puzzle.game();
    for chosen in start.rules().moves(start.position()) {
        let mut game = start.clone();
        game.play(chosen).unwrap();
        let expected = if shortest_win(&game, 2).is_some() { Answer::Wrong } else { Answer::Solved };
        assert_eq!(puzzle.answer(&[], chosen), expected, "{chosen}");
    }
}

#[test]
fn one_is_composed_only_with_the_move_that_holds() {
    let puzzle = read(ONE_HOLDS).unwrap();
    assert_eq!(workshop::compose_defence(&puzzle.game(), moves("d1-c1")[0]), None);
    assert_eq!(workshop::compose_defence(&puzzle.game(), moves("d6-e6")[0]), Some(puzzle));
}

#[test]
fn each_false_claim_and_each_bad_line_is_found() {
    let prove = |line: &str| read(line).and_then(|puzzle| workshop::prove(&puzzle));
    assert_eq!(prove(ONE_HOLDS), Ok(()));
    for (right, wrong, expected) in [
        ("d6-e6", "d1-c1", "d6-e6 holds too"),
        ("attackers 2", "attackers 3", "lose within 2, not 3"),
        ("attackers 2", "attackers 4", "a win takes 1 to 3 moves"),
        ("d6-e6", "d6-e7", "line 2: d6-e7"),
        ("e7-g7", "e7-f7", "the threat does not win"),
        (" e4-e7 d6-d7 e7-g7", "", "and then a threat"),
        ("e4-e7 d6-d7", "f6-f1 d1-c1 e4-e7 c1-d1", "f6-f1 does not threaten a win in 3"),
    ] {
        let flaw = prove(&ONE_HOLDS.replace(right, wrong)).unwrap_err();
        assert!(flaw.contains(expected), "{flaw}");
    }
}

#[test]
fn files_of_both_kinds_can_be_joined() {
    let text = [workshop::DEFENCES_HEADER, ONE_HOLDS, workshop::HEADER, TWO_WAYS].join("\n");
    let lines: Vec<String> = workshop::read(&text).unwrap().iter().map(workshop::line).collect();
    assert_eq!(lines, [ONE_HOLDS, TWO_WAYS]);
}

#[test]
fn the_built_in_ones_are_listed_apart_from_the_wins_and_a_sample_is_proved_again() {
    assert!(Puzzle::built_in().iter().all(|puzzle| puzzle.danger().is_none()));
    assert!(Puzzle::defences().len() >= 40 && Puzzle::defences().iter().all(|puzzle| puzzle.danger().is_some()));
    for puzzle in Puzzle::defences().iter().step_by(4) {
        assert_eq!(workshop::prove(puzzle), Ok(()), "{}", puzzle.id());
    }
}
