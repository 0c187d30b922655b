//! The game's history counts.

use tablut_engine::{Engine, Limits};
use tablut_rules::{Game, Move, Reason, Rules, Side};

use crate::{house_rules, play, search, set_up};

fn repeats(game: &Game, chosen: Move) -> bool {
    game.clone().play(chosen).unwrap().outcome.is_some_and(|outcome| outcome.reason == Reason::Repetition)
}

/// The defenders are far ahead. The attackers' a5-a4 would bring the first position for the third time.
fn attackers_may_repeat(rules: Rules) -> Game {
    let game = set_up(rules, "/4t4/9/4T4/t3T4/2TTKTT1t/4T4/4T4/9/4t4/", Side::Defenders);
    play(game, "e7-d7 a4-a5 d7-e7 a5-a4 e7-d7 a4-a5 d7-e7")
}

#[test]
fn behind_it_takes_the_draw() {
    let game = attackers_may_repeat(Rules::classic());
    let found = search(&game, Limits::nodes(20_000));
    assert_eq!((found.best.to_string().as_str(), found.score, repeats(&game, found.best)), ("a5-a4", 0, true));
}

#[test]
fn with_contempt_it_declines_a_draw_that_it_would_otherwise_take() {
    let game = crate::after("d1-d2 g5-g6 d2-d1 g6-g5 d1-d2 g5-g6 d2-d3 g6-g5");
    let limits = Limits::depth(2);
    let chosen = |points| Engine::for_limits(&limits).with_contempt(points).search(&game, &limits).unwrap().best;
    assert!(repeats(&game, chosen(0)) && !repeats(&game, chosen(5_000)));
}

#[test]
fn where_repetition_loses_for_the_defenders_it_is_a_win() {
    let found = search(&attackers_may_repeat(house_rules(&[("repetition", "'defenders-lose'")])), Limits::depth(4));
    assert_eq!((found.best.to_string().as_str(), found.win_in), ("a5-a4", Some(1)));
}

#[test]
fn ahead_it_gives_up_its_favourite_move_if_that_would_draw() {
    let fresh = crate::after("d1-d2");
    let favourite = search(&fresh, Limits::depth(7)).best;
    let round = format!("{favourite} a4-a3 {}-{} a3-a4", favourite.to, favourite.from);
    // From the position after the favourite move, twice round.
    let once = play(fresh, &favourite.to_string());
    let start = set_up(Rules::classic(), &once.position().to_string(), Side::Attackers);
    let game = play(start, &format!("{} {round}", round.split_once(' ').unwrap().1));
    assert!(repeats(&game, favourite));

    let found = search(&game, Limits::depth(7));
    assert!(!repeats(&game, found.best) && found.score > 0, "{found:?}");
}
