//! The named cases (model-written), in all eight symmetries, and the perft table.

use serde_json::Value;
use tablut_rules::{Move, Side, Square, SquareSet};

use crate::{game_at, slow};

fn turned(square: Square, symmetry: u8) -> Square {
    let mirror = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { 8 - line };
    let (file, rank) = (mirror(square.file(), 1), mirror(square.rank(), 2));
    if symmetry & 4 == 0 { Square::new(file, rank) } else { Square::new(rank, file) }.unwrap()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

fn check(case: &Value, symmetry: u8) {
    let name = format!("{} (symmetry {symmetry})", case["name"]);
    let to_move = serde_json::from_value(case["to_move"].clone()).unwrap();
    let mut grid = vec![vec!['.'; 9]; 9];
    for (square, piece) in game_at(case["position"].as_str().unwrap(), to_move).position().pieces() {
        let square = turned(square, symmetry);
        grid[square.rank() as usize][square.file() as usize] = piece.letter();
    }
    let mut game = game_at(&slow::position_string(&grid), to_move);
    let mut moves: Vec<Move> = texts(&case["moves"])
        .map(|text| text.parse::<Move>().unwrap())
        .map(|Move { from, to }| Move { from: turned(from, symmetry), to: turned(to, symmetry) })
        .collect();
    let last = moves.pop().unwrap();
    for played in moves {
        game.play(played).expect(&name);
    }
    if case["illegal"] == true {
        let before = game.clone();
        assert!(game.play(last).is_err(), "{name}");
        assert_eq!(game, before, "{name}");
        return;
    }
    let ply = game.play(last).expect(&name);
    let captures: SquareSet = texts(&case["captures"]).map(|text| turned(text.parse().unwrap(), symmetry)).collect();
    assert_eq!(ply.captures, captures, "{name}");
    let result = match game.outcome() {
        Some(outcome) => outcome.winner.map_or("draw".to_owned(), |side| side.to_string()),
        None => "ongoing".to_owned(),
    };
    assert_eq!(case["result"], result, "{name}");
    assert_eq!(case["reason"], serde_json::json!(game.outcome().map(|outcome| outcome.reason)), "{name}");
}

#[test]
fn every_case_holds_in_every_symmetry() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/cases.json")).unwrap();
    assert_eq!(cases.len(), 66);
    for case in &cases {
        (0..8).for_each(|symmetry| check(case, symmetry));
    }
}

#[test]
fn perft_matches_the_table_to_depth_4() {
    for row in include_str!("../data/perft.txt").lines().skip(1) {
        let columns: Vec<&str> = row.split(' ').collect();
        assert_eq!(columns[1], "attackers");
        let game = game_at(columns[0], Side::Attackers);
        let counts = [1, 2, 3, 4].map(|depth| game.rules().perft(game.position(), depth).to_string());
        assert_eq!(counts, columns[2..6], "{row}");
    }
}
