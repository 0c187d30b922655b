//! What is promised of the collection.

use std::collections::HashSet;

use tablut_puzzles::{Grade, Motif, Puzzle, workshop};
use tablut_rules::{Piece, Rules, Side};

fn count(wanted: impl Fn(&Puzzle) -> bool) -> usize {
    Puzzle::built_in().iter().filter(|puzzle| wanted(puzzle)).count()
}

fn is_classic(puzzle: &Puzzle) -> bool {
    *puzzle.game().rules() == Rules::classic()
}

#[test]
fn there_are_enough_of_each_kind() {
    assert!(count(|_| true) >= 220);
    assert!(count(is_classic) >= 120);
    assert!(count(|puzzle| puzzle.side() == Side::Attackers) >= 70);
    assert!(count(|puzzle| puzzle.moves() == 1) <= 28);
    assert!(count(|puzzle| puzzle.moves() >= 3) >= 70);
    assert_eq!(Puzzle::built_in().iter().map(Puzzle::moves).collect::<HashSet<_>>(), (1..=5).collect());
    for motif in Motif::ALL {
        assert!(count(|puzzle| puzzle.motifs().contains(&motif)) > 0, "{motif:?}");
    }
    for grade in Grade::ALL {
        assert!(count(|puzzle| puzzle.grade() == grade) >= 20, "{grade:?}");
    }
}

#[test]
fn the_rules_that_people_play_most_have_enough_of_their_own() {
    let under =
        |name, wanted: &dyn Fn(&Puzzle) -> bool| count(|puzzle| puzzle.game().rules().name() == name && wanted(puzzle));
    assert!(under("saami", &|_| true) >= 40 && under("brandubh", &|_| true) >= 40);
    assert!(under("copenhagen", &|_| true) >= 100);
    assert!(under("copenhagen", &|puzzle| puzzle.side() == Side::Attackers) >= 40);
    for (motif, least) in [(Motif::Fort, 20), (Motif::Ring, 5), (Motif::Shieldwall, 2)] {
        assert!(under("copenhagen", &|puzzle| puzzle.motifs().contains(&motif)) >= least, "{motif:?}");
    }
}

/// Players' progress refers to puzzles by their ids.
#[test]
fn every_puzzle_that_was_released_is_still_there() {
    let ids: HashSet<&str> = Puzzle::wins_and_defences().iter().map(Puzzle::id).collect();
    let released: HashSet<&str> = include_str!("released-ids.txt").split_whitespace().collect();
    assert_eq!(released.difference(&ids).next(), None);
    assert!(released.len() >= 241);
}

#[test]
fn no_two_share_an_id_or_a_position_of_their_solutions_even_in_a_mirror() {
    let (mut ids, mut seen) = (HashSet::new(), HashSet::new());
    for puzzle in Puzzle::wins_and_defences() {
        assert!(ids.insert(puzzle.id()), "{}", puzzle.id());
        let mut game = puzzle.game();
        for chosen in puzzle.solution() {
            let image = |symmetry: tablut_rules::Symmetry| {
                Piece::ALL.map(|piece| symmetry.of_squares(game.position().squares_of(piece)))
            };
            let images: HashSet<_> = game.rules().symmetries().map(image).collect();
            assert!(images.into_iter().all(|image| seen.insert(image)), "{}", puzzle.id());
            game.play(chosen).unwrap();
        }
    }
}

#[test]
fn the_course_gets_harder_leads_with_classic_and_mixes_the_sides() {
    let all = Puzzle::built_in();
    assert!(all.is_sorted_by_key(|puzzle| (puzzle.grade(), !is_classic(puzzle))));
    assert_eq!(all[0].motifs(), [Motif::Escape]);
    // The attackers have too few fiendish puzzles to mix with.
    let mixed = &all[..count(|puzzle| puzzle.grade() < Grade::Fiendish)];
    assert!(mixed.chunk_by(|one, other| one.side() == other.side()).all(|run| run.len() <= 4));
}

#[test]
fn every_daily_puzzle_has_its_turn_before_one_comes_again() {
    let candidates = count(|puzzle| puzzle.moves() > 1);
    for first in [i32::MIN, -7, 739_000, i32::MAX - candidates as i32] {
        let days = (first..first + candidates as i32).map(Puzzle::daily);
        let ids: HashSet<&str> = days.filter(|puzzle| puzzle.moves() > 1).map(Puzzle::id).collect();
        assert_eq!(ids.len(), candidates);
    }
}

#[test]
fn a_sample_is_proved_again() {
    for (moves, every) in [(1, 1), (2, 2), (3, 12), (4, 16)] {
        for puzzle in Puzzle::built_in().iter().filter(|puzzle| puzzle.moves() == moves).step_by(every) {
            assert_eq!(workshop::prove(puzzle), Ok(()), "{}", puzzle.id());
        }
    }
}
