//! Solving puzzles as the game's screen does.

use tablut_puzzles::{Answer, Grade, Motif, Puzzle};

use crate::{TWO_WAYS, moves, puzzle};

#[test]
fn hints_and_replies_lead_along_the_solution_to_a_win() {
    for puzzle in Puzzle::built_in() {
        let (mut game, mut played) = (puzzle.game(), Vec::new());
        assert!(game.plies().is_empty());
        while game.outcome().is_none() {
            let hint = puzzle.hint(&played).unwrap();
            let turn = match puzzle.answer(&played, hint) {
                Answer::Right { reply } => vec![hint, reply],
                Answer::Solved => vec![hint],
                Answer::Wrong => panic!("{} refuses its own hint", puzzle.id()),
            };
            turn.iter().for_each(|&chosen| _ = game.play(chosen).unwrap());
            played.extend(turn);
        }
        assert_eq!(game.outcome().unwrap().winner, Some(puzzle.side()));
        assert_eq!(played.len(), 2 * usize::from(puzzle.moves()) - 1);
        assert_eq!(played, puzzle.solution());
    }
}

#[test]
fn every_equally_fast_move_is_accepted_and_no_other() {
    let puzzle = puzzle(TWO_WAYS);
    let answer = |played, chosen| puzzle.answer(&moves(played), moves(chosen)[0]);
    let right = |reply| Answer::Right { reply: moves(reply)[0] };
    assert_eq!(answer("e2-e3 e4-f4", "f1-f3"), right("e6-e4"));
    assert_eq!(answer("e2-e3 e4-f4", "e3-f3"), right("e6-f6"));
    assert_eq!(answer("e2-e3 e4-f4", "d9-c9"), Answer::Wrong);
    assert_eq!(answer("", "f1-f3"), Answer::Wrong);
    assert_eq!(answer("", "a1-k11"), Answer::Wrong);

    let other_line = moves("e2-e3 e4-f4 e3-f3 e6-f6");
    assert_eq!(puzzle.answer(&other_line, puzzle.hint(&other_line).unwrap()), Answer::Solved);
    assert_eq!(puzzle.answer(&other_line, moves("d9-c9")[0]), Answer::Wrong);
}

#[test]
fn there_is_no_hint_off_the_lines_or_out_of_turn() {
    let puzzle = puzzle(TWO_WAYS);
    for played in [moves("e2-e3"), moves("d9-c9 a5-a4"), puzzle.solution()] {
        assert_eq!(puzzle.hint(&played), None);
        assert_eq!(puzzle.answer(&played, moves("e4-f4")[0]), Answer::Wrong);
    }
}

#[test]
fn any_move_that_wins_solves_a_win_in_one() {
    let puzzle = puzzle("classic /9/9/9/4t4/3tK4/9/9/9/9/ defenders 1 ?");
    let answers = moves("e5-i5 e5-e9 e5-h5").into_iter().map(|chosen| puzzle.answer(&[], chosen));
    assert_eq!(answers.collect::<Vec<_>>(), [Answer::Solved, Answer::Solved, Answer::Wrong]);
    assert_eq!(puzzle.grade(), Grade::Easy);
}

#[test]
fn motifs_follow_from_the_solution() {
    use Motif::*;
    let cases: [(&str, &[Motif]); 8] = [
        ("/9/9/9/4t4/3tK4/4t4/9/9/9/ defenders 1 ?", &[Escape]),
        ("/5t3/9/9/4t4/3tK4/4t4/9/9/9/ attackers 1 ?", &[Block, KingCapture]),
        ("/6t2/9/9/4tt3/3tK4/4tt3/9/9/9/ attackers 1 ?", &[Block, Ring]),
        ("/t8/9/9/4t4/3tK3t/4t4/9/9/9/ defenders 2 ? e5-g5 a1-g1", &[Tuichu]),
        ("/t8/9/9/4t4/3tK1T2/4t4/9/9/9/ defenders 2 ? g5-g7 a1-b1", &[Clearance]),
        ("/t8/9/9/4t1T2/3tK1t2/4t4/9/6T2/9/ defenders 2 ? g8-g6 a1-b1", &[Capture]),
        (
            "/t8/9/7t1/4t2T1/3tK1T2/4t4/9/9/7t1/ defenders 3 ? g5-g7 h9-h5 e5-g5 a1-b1",
            &[Sacrifice, Clearance, RaichiChain],
        ),
        ("/7t1/9/6T2/4t4/3tK1t2/4t4/9/9/9/ defenders 2 ? g3-g4 g5-g6", &[QuietMove]),
    ];
    for (line, motifs) in cases {
        assert_eq!(puzzle(&format!("classic {line}")).motifs(), motifs, "{line}");
    }
}
