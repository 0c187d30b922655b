//! The opening explorer, against a slow count over whole positions.

use fastrand::Rng;
use tablut_library::{Database, explore};
use tablut_rules::{Game, Piece, Position, Record, Rules};

use crate::{database, random_games::random_game};

fn are_images(rules: &Rules, one: &Position, other: &Position) -> bool {
    let mut symmetries = rules.symmetries();
    one.to_move() == other.to_move()
        && symmetries
            .any(|way| Piece::ALL.iter().all(|&piece| way.of_squares(one.squares_of(piece)) == other.squares_of(piece)))
}

#[test]
fn it_agrees_with_a_slow_count_in_every_mirror_image() {
    let mut random = Rng::with_seed(18);
    for rules in ["brandubh", "ashton", "copenhagen"].map(|name| Rules::named(name).unwrap()) {
        let records: Vec<Record> = (0..300).map(|_| random_game(&mut random, &rules, 12)).collect();
        let mut database = Database::default();
        records.iter().for_each(|record| database.add(0, record));
        for (record, way) in records.iter().zip(rules.symmetries().collect::<Vec<_>>().into_iter().cycle()).take(48) {
            let mut game = Game::new(rules.clone());
            for ply in record.game.plies().iter().take(random.usize(..13)) {
                game.play(way.of_move(ply.played)).unwrap();
            }
            let visit = |other: &Game| {
                (0..=other.plies().len())
                    .find(|&plies| are_images(&rules, other.position_after(plies), game.position()))
            };
            let reached: Vec<_> =
                records.iter().filter_map(|other| Some(other.game.plies().get(visit(&other.game)?))).collect();
            let found = explore(&[&database], &rules, game.position());
            assert!(found.score.games == reached.len() && !reached.is_empty());

            let played = || reached.iter().flatten();
            assert_eq!(found.moves.iter().map(|next| next.score.games).sum::<usize>(), played().count());
            assert!(found.moves.is_sorted_by(|one, other| one.score.games >= other.score.games));
            for next in found.moves {
                let after = rules.play(game.position(), next.chosen).expect("it is legal on this board").position;
                assert_eq!(next.score.games, played().filter(|ply| are_images(&rules, &ply.position, &after)).count());
            }
        }
    }
}

#[test]
fn a_game_counts_once_and_only_under_its_own_rules_and_side_to_move() {
    let games = "1. d1-d2 e4-d4 d2-d1 d4-e4 a4-a3\n[rules:saami]\n1. d1-d2";
    let (database, rules) = (database(games, "classic"), Rules::classic());
    let found = explore(&[&database, &database], &rules, &rules.start());
    assert_eq!((found.score.games, found.moves.len(), found.moves[0].score.games), (2, 1, 2));
    assert_eq!(explore(&[&database], &rules, &rules.start().passed()).score.games, 0);
    assert_eq!(database.plies_until(0, database.record(1).unwrap().game.position()), Some(1));
}

#[test]
fn another_programs_name_and_repetition_rule_do_not_make_another_game() {
    let copenhagen = Rules::named("copenhagen").unwrap();
    let mut file = copenhagen.file().clone();
    (file.name, file.endings.repetition_count) = ("Club".to_owned(), 5);
    let of_opentafl = tablut_rules::Game::new(copenhagen.clone()).to_opentafl_rules().replace("name:", "name:My_");
    let of_opentafl = tablut_rules::Game::from_opentafl_rules(&of_opentafl, None).unwrap().rules().clone();
    let mut database = Database::default();
    for rules in [Rules::from_file(file).unwrap(), of_opentafl, Rules::named("fetlar").unwrap()] {
        database.add(1, &tablut_rules::Record::new(tablut_rules::Game::new(rules)));
    }
    assert_eq!(explore(&[&database], &copenhagen, &copenhagen.start()).score.games, 2);
}
