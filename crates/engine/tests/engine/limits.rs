//! Limits, seeds, threads and memory.

use std::{collections::HashSet, thread, time::Duration};

use tablut_engine::{Engine, Limits};

use crate::{after, brandubh, search};

#[test]
fn the_same_seed_and_nodes_give_the_same_search() {
    let game = after("d1-d3 e4-c4");
    for seed in 0..4 {
        let [one, other] = [(); 2].map(|()| search(&game, Limits::nodes(30_000).with_seed(seed)));
        assert_eq!((one.best, one.score, one.line, one.nodes), (other.best, other.score, other.line, other.nodes));
        assert!((30_000..30_100).contains(&one.nodes));
    }
    let firsts: HashSet<_> = (0..12).map(|seed| search(&after(""), Limits::depth(3).with_seed(seed)).best).collect();
    assert!(firsts.len() > 2);
}

#[test]
fn with_nothing_to_spend_it_still_blocks_the_road() {
    let game = after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4");
    for limits in [Limits::nodes(0), Limits::time(Duration::ZERO), Limits::depth(0)] {
        let found = search(&game, limits);
        let next = game.clone().play(found.best).unwrap();
        assert!(game.rules().king_roads(&next.position).is_empty(), "{found:?}");
    }
}

#[test]
fn a_finished_game_is_refused() {
    let (game, limits) = (after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3 g4-g1"), Limits::depth(1));
    assert!(Engine::for_limits(&limits).search(&game, &limits).is_err());
}

#[test]
fn an_endless_search_can_be_cancelled_at_any_moment_on_any_number_of_threads() {
    for (threads, wait) in [(1, 0), (1, 3), (3, 0), (3, 20)] {
        let (game, limits) = (after("d1-d3"), Limits::default());
        let cancel = limits.cancel.clone();
        let searching = thread::spawn(move || Engine::for_limits(&limits).with_threads(threads).search(&game, &limits));
        thread::sleep(Duration::from_millis(wait));
        cancel.cancel();
        assert!(after("d1-d3").play(searching.join().unwrap().unwrap().best).is_ok());
    }
}

#[test]
fn one_engine_can_go_from_rules_to_rules() {
    let limits = Limits::nodes(5_000);
    let mut engine = Engine::for_limits(&limits);
    for mut game in [after(""), tablut_rules::Game::new(brandubh()), after("")] {
        let found = engine.search(&game, &limits).unwrap();
        found.line.iter().for_each(|&chosen| _ = game.play(chosen).unwrap());
    }
}

#[test]
fn a_long_search_allocates_no_more_than_a_short_one() {
    let game = after("d1-d3 e4-c4");
    let mut engine = Engine::for_limits(&Limits::nodes(200_000));
    let mut allocations = |nodes| {
        let limits = Limits::nodes(nodes);
        allocation_counter::measure(|| _ = engine.search(&game, &limits)).count_total
    };
    // The first search builds the tables of the rules.
    let [_, short, long] = [1, 1, 200_000].map(&mut allocations);
    assert_eq!(short, long);
}

#[test]
fn wherever_a_search_is_cut_off_it_claims_no_loss_that_it_has_not_proved() {
    let game = crate::set_up(brandubh(), "/1t1t3/3t3/3T3/tK2Ttt/3T3/2Tt3/3t3/", tablut_rules::Side::Attackers);
    for nodes in (0..3_000).step_by(25) {
        let found = search(&game, Limits::nodes(nodes));
        assert!(found.win_in.is_none(), "{nodes}: {found:?}");
    }
}
