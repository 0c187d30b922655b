//! Forced wins and only defences. A plain exhaustive search, which shares nothing with the engine, says what is right.

use tablut_engine::{
    Cancel, Level, Limits,
    workshop::{Inputs, View, shape::Shape},
};
use tablut_rules::{Game, Move, Position, Rules, Side};

use crate::{brandubh, large_board, search, set_up};

/// Whether `side` can force a win within that many plies, whoever is to move.
fn forces(rules: &Rules, position: &Position, side: Side, plies: i32) -> bool {
    let is_own_turn = position.to_move() == side;
    let wins = |chosen| wins_after(rules, position, chosen, side, plies);
    plies > 0 && if is_own_turn { rules.moves(position).any(wins) } else { rules.moves(position).all(wins) }
}

fn wins_after(rules: &Rules, position: &Position, chosen: Move, side: Side, plies: i32) -> bool {
    let ply = rules.play(position, chosen).unwrap();
    ply.outcome.map_or_else(|| forces(rules, &ply.position, side, plies - 1), |outcome| outcome.winner == Some(side))
}

/// Plies to a forced end, as `win_in` counts them, if there is one within `horizon`.
fn verdict(game: &Game, horizon: i32) -> Option<i32> {
    let (rules, position) = (game.rules(), game.position());
    let mover = position.to_move();
    (1..=horizon).find_map(|plies| match plies % 2 {
        1 => forces(rules, position, mover, plies).then_some(plies),
        _ => forces(rules, position, mover.opponent(), plies).then_some(-plies),
    })
}

/// The engine must give the same verdict, and a move that bears it out.
#[track_caller]
fn assert_engine_agrees(game: &Game, plies: i32) {
    let (rules, position) = (game.rules(), game.position());
    let found = search(game, Limits::nodes(400_000));
    assert_eq!(found.win_in, Some(plies), "{position:?}: {found:?}");
    match plies {
        1.. => assert!(wins_after(rules, position, found.best, position.to_move(), plies), "{position:?}: {found:?}"),
        -2 => {}
        _ => {
            assert!(!wins_after(rules, position, found.best, position.to_move().opponent(), -plies - 2), "{position:?}")
        }
    }
}

/// The last positions of seeded games between careless players, with the attackers the better of the two
/// in every second game.
fn endings(rules: &Rules, games: u64, last: usize) -> Vec<Game> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(rules.clone());
        while game.outcome().is_none() && game.plies().len() < 150 {
            let is_better = (game.position().to_move() == Side::Attackers) == (seed % 2 == 0);
            let level = Level::ALL[if is_better { 4 } else { 0 }];
            game.play(level.choose(&game, seed, &Cancel::default()).unwrap().best).unwrap();
        }
        for _ in 0..last {
            game.undo();
            positions.push(set_up(rules.clone(), &game.position().to_string(), game.position().to_move()));
        }
    }
    positions
}

/// Each line's game, and its last word.
fn cases(file: &str) -> impl Iterator<Item = (Game, &str)> {
    file.lines().skip(1).map(|line| {
        let [rules, position, side, answer] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let rules = match rules {
            "classic" => Rules::classic(),
            "brandubh" => brandubh(),
            _ => large_board(),
        };
        (set_up(rules, position, if side == "attackers" { Side::Attackers } else { Side::Defenders }), answer)
    })
}

#[test]
fn it_finds_forced_ends_of_three_to_five_plies_for_both_sides_under_any_rules() {
    for (game, plies) in cases(include_str!("forced.txt")) {
        assert_eq!(verdict(&game, 5), plies.parse().ok(), "{:?}", game.position());
        assert_engine_agrees(&game, plies.parse().unwrap());
    }
}

#[test]
fn it_takes_the_fastest_win_and_puts_up_the_longest_defence_at_the_ends_of_games() {
    for (rules, games) in [(Rules::classic(), 12), (brandubh(), 12), (large_board(), 4)] {
        let decided = endings(&rules, games, 4).into_iter().filter_map(|game| Some((verdict(&game, 4)?, game)));
        assert!(decided.inspect(|(plies, game)| assert_engine_agrees(game, *plies)).count() >= games as usize);
    }
}

#[test]
fn it_sees_the_ends_of_games_with_a_hostile_edge_or_a_throne_that_one_side_crosses() {
    for name in ["old-hnefatafl", "tablut-2026"] {
        let games = endings(&Rules::named(name).unwrap(), 2, 3);
        let decided = games.into_iter().filter_map(|game| Some((verdict(&game, 3)?, game)));
        assert!(decided.inspect(|(plies, game)| assert_engine_agrees(game, *plies)).count() >= 2, "{name}");
    }
    // The king has a road to a1. Blocking it on c1 captures him against the edge.
    let position = "/3Kt6/3t7/11/11/11/11/11/11/9T1/11/2t8/";
    assert_engine_agrees(&set_up(Rules::named("old-hnefatafl").unwrap(), position, Side::Attackers), 1);
}

#[test]
fn it_finds_the_only_defence_for_both_sides() {
    for (game, only) in cases(include_str!("only-defences.txt")) {
        let (rules, position, only) = (game.rules(), game.position(), only.parse::<Move>().unwrap());
        let holds = |&chosen: &Move| !wins_after(rules, position, chosen, position.to_move().opponent(), 4);
        assert_eq!(rules.moves(position).filter(holds).collect::<Vec<_>>(), [only], "{position:?}");
        assert_eq!(search(&game, Limits::nodes(50_000)).best, only, "{position:?}");
    }
}

#[test]
fn the_line_of_a_forced_win_is_legal_and_reaches_the_end() {
    let mut game = crate::after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3");
    let found = search(&game, Limits::depth(6));
    found.line.iter().for_each(|&chosen| _ = game.play(chosen).unwrap());
    assert_eq!((found.win_in, game.outcome().unwrap().winner), (Some(found.line.len() as i32), Some(Side::Defenders)));
}

#[test]
fn an_unarmed_kings_move_beside_an_attacker_is_quiet() {
    for (rules, is_quiet) in [("classic", false), ("sea-battle", true)] {
        let game = set_up(Rules::named(rules).unwrap(), "/4t4/9/9/9/t3K3t/9/2Tt4t/9/4t4/", Side::Defenders);
        let (shape, position) = (Shape::for_rules(game.rules()).unwrap(), game.position());
        let inputs = Inputs::of(shape, game.rules(), position, View::of(shape, position.king()), true);
        assert_eq!(inputs.quiet.iter().any(|(found, _)| found.to_string() == "e5-e7"), is_quiet, "{rules}");
    }
}
