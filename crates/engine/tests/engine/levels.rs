//! The levels' characters. Their strength is measured by `tablut-cli match`.

use std::collections::HashSet;

use fastrand::Rng;
use tablut_engine::{Cancel, Level};
use tablut_rules::{Game, Move, Piece, Side};

use crate::after;

fn choice(level: usize, game: &Game, seed: u64) -> Move {
    Level::ALL[level - 1].choose(game, seed, &Cancel::default()).unwrap().best
}

/// Somebody who has just read the rules, and looks at nothing but the board after the move in hand: wins if it
/// can, shuts the king's roads or opens one, captures, leaves nothing to be taken, and else hems the king in or
/// brings him into the open.
fn newcomer(game: &Game, random: &mut Rng) -> Move {
    let (rules, position) = (game.rules(), game.position());
    let sign = if position.to_move() == Side::Defenders { 1 } else { -1 };
    let appeal = |&chosen: &Move| {
        let ply = rules.play(position, chosen).unwrap();
        let (after, king) = (ply.position, ply.position.king());
        let result = ply.outcome.map_or(0, |end| if end.winner == Some(position.to_move()) { 1 } else { -1 });
        let roads = sign * rules.king_roads(&after).len() as i32;
        let hangs = rules.moves(&after).any(|reply| !rules.play_legal(&after, reply).captures.is_empty());
        let room = sign * rules.targets(&after, king).len() as i32;
        (result, roads, ply.captures.len(), !hangs, room + i32::from(ply.piece == Piece::King) + random.i32(0..3))
    };
    rules.moves(position).max_by_key(appeal).unwrap()
}

#[test]
fn the_first_level_loses_to_a_newcomer_on_either_side() {
    for (side, least) in [(Side::Defenders, 38), (Side::Attackers, 30)] {
        let is_won = |&seed: &u64| {
            let (mut game, mut random) = (after(""), Rng::with_seed(seed));
            while game.outcome().is_none() && game.plies().len() < 300 {
                let is_own = game.position().to_move() == side;
                game.play(if is_own { newcomer(&game, &mut random) } else { choice(1, &game, seed) }).unwrap();
            }
            game.outcome().is_some_and(|outcome| outcome.winner == Some(side))
        };
        let wins = (0..40).filter(is_won).count();
        assert!(wins >= least, "the newcomer won {wins} of 40 games as the {side}");
    }
}

#[test]
fn the_higher_the_level_the_less_often_it_overlooks_an_open_road() {
    let game = after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4");
    let misses = |level| {
        let is_open = |chosen| !game.rules().king_roads(&game.clone().play(chosen).unwrap().position).is_empty();
        (0..60).filter(|&seed| is_open(choice(level, &game, seed))).count()
    };
    let counts = [1, 2, 3, 4, 5].map(misses);
    assert!(counts.is_sorted_by(|a, b| a >= b) && counts[0] > 15 && counts[0] < 60 && counts[4] == 0, "{counts:?}");
}

#[test]
fn every_level_takes_a_win_that_is_there() {
    let game = after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3");
    for (level, seed) in (1..=8).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert!(game.clone().play(choice(level, &game, seed)).unwrap().outcome.is_some(), "level {level}");
    }
}

#[test]
fn openings_vary_with_the_seed_and_with_nothing_else() {
    for (level, game) in (1..=6).flat_map(|level| [(level, after("")), (level, after("d1-d2"))]) {
        let replies: Vec<Move> = (0..16).map(|seed| choice(level, &game, seed)).collect();
        assert!(replies.iter().collect::<HashSet<_>>().len() >= 3, "level {level}: {replies:?}");
        assert_eq!(choice(level, &game, 0), replies[0]);
    }
}
