//! A spoiled puzzle fails its proof, and a position that is unfit makes no puzzle.

use tablut_puzzles::{Motif, Puzzle, workshop};

use crate::{TWO_WAYS, puzzle};

const TWO_FIRST_MOVES: &str = "classic /t8/9/9/4t4/3tK3t/4t4/9/9/9/ defenders 2 ? e5-g5 a1-g1";

#[test]
fn each_false_claim_is_found() {
    assert_eq!(workshop::prove(&puzzle(TWO_WAYS)), Ok(()));
    for (spoiled, expected) in [
        (&*TWO_WAYS.replace(", e3-f3 e6-f6", ""), "e3-f3 wins as fast, but is not accepted"),
        (&TWO_WAYS.replace(" 3 0", " 3 1"), "0 other first moves win one move later"),
        (&format!("{TWO_WAYS}, d9-c9 c1-b1"), "d9-c9 does not force a win in 2"),
        (&format!("{TWO_WAYS}, e3-f3 c1-b1"), "e3-f3 has two replies"),
        (TWO_FIRST_MOVES, "both"),
        ("classic /t8/9/9/4t4/3tK4/4t4/9/9/9/ defenders 2 ? e5-g5 a1-g1", "there is a win in 1"),
        ("classic /7t1/9/9/4t4/3tK1T2/4t4/9/9/9/ defenders 2 ? g5-g7 h1-i1", "g5-g7 does not force"),
    ] {
        let flaw = workshop::prove(&puzzle(spoiled)).unwrap_err();
        assert!(flaw.contains(expected), "{flaw}");
    }
}

#[test]
fn a_reply_that_ignores_a_raichi_is_not_the_most_stubborn() {
    let is_fit = |puzzle: &&Puzzle| puzzle.moves() == 3 && puzzle.motifs().contains(&Motif::RaichiChain);
    let sound = Puzzle::built_in().iter().find(is_fit).unwrap();
    let (mut game, rules) = (sound.game(), sound.game().rules().clone());
    let mut line = format!("{} {} defenders 3 ? {}", rules.name(), game.position(), sound.solution()[0]);
    game.play(sound.solution()[0]).unwrap();
    for _ in 0..3 {
        let mut plies = rules.moves(game.position()).map(|chosen| rules.play_legal(game.position(), chosen));
        let idle = plies.find(|ply| ply.outcome.is_none() && !rules.king_roads(&ply.position).is_empty()).unwrap();
        drop(plies);
        game.play(idle.played).unwrap();
        line += &format!(" {}", idle.played);
    }
    let flaw = workshop::prove(&puzzle(&line)).unwrap_err();
    assert!(flaw.starts_with("after") && flaw.ends_with("there is a win in 1, shorter than 2"), "{flaw}");
}

#[test]
fn composing_needs_one_first_move_and_a_finished_search() {
    let game = puzzle(TWO_WAYS).game();
    let composed = workshop::compose(&game, 3, u64::MAX).unwrap();
    assert_eq!(workshop::count_rivals(composed.clone(), u64::MAX), puzzle(TWO_WAYS));
    assert_eq!(workshop::rivals(&workshop::count_rivals(composed, 100)), None);
    assert_eq!(workshop::compose(&game, 2, u64::MAX), None);
    assert_eq!(workshop::compose(&game, 3, 100), None);
    assert_eq!(workshop::compose(&puzzle(TWO_FIRST_MOVES).game(), 3, u64::MAX), None);
}
