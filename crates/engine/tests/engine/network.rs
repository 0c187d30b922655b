//! The networks.

use tablut_engine::{
    Cancel, Level,
    workshop::{Network, NetworkError, opinions},
};
use tablut_rules::{Game, Position, Rules};

fn positions(rules: &Rules) -> Vec<Position> {
    let play = |seed| {
        let mut game = Game::new(rules.clone());
        while game.outcome().is_none() && game.plies().len() < 80 {
            game.play(Level::ALL[1].choose(&game, seed, &Cancel::default()).unwrap().best).unwrap();
        }
        (0..game.plies().len()).map(|plies| *game.position_after(plies)).collect::<Vec<_>>()
    };
    (0..12).flat_map(play).collect()
}

#[test]
fn the_kept_sums_with_vector_instructions_give_the_numbers_of_fresh_ones_without() {
    for name in ["classic", "ashton", "copenhagen", "saami", "brandubh", "tawlbwrdd"] {
        let rules = Rules::named(name).unwrap();
        let [fast, portable] = opinions(&rules, &positions(&rules));
        assert!(fast.len() > 200 && fast.iter().any(|opinion| opinion != &fast[0]));
        assert_eq!(fast, portable, "{name}");
    }
}

#[test]
fn only_the_rules_that_one_plays_well_have_a_network_and_it_is_small() {
    let without: Vec<_> = Rules::built_in().filter(|rules| Network::built_in(rules).is_none()).collect();
    let names: Vec<_> = without.iter().map(Rules::name).collect();
    assert_eq!(names, ["sea-battle", "sea-battle-circle", "lewis-cross", "simple-tafl"]);
    assert!(Network::built_in(&crate::house_rules(&[("name", "'mine'")])).is_some());
    assert!(Network::built_in(&crate::house_rules(&[("armed", "false")])).is_none());
    assert!(std::fs::read_dir("networks").unwrap().all(|file| file.unwrap().metadata().unwrap().len() < 400_000));
}

#[test]
fn a_file_that_is_no_network_is_refused() {
    let whole = include_bytes!("../../networks/ashton.net");
    assert_eq!(Network::read(&whole[..500]).err(), Some(NetworkError::Length(500)));
    assert_eq!(Network::read(&whole[1..]).err(), Some(NetworkError::Heading));
}

#[test]
fn a_network_of_version_1_is_written_as_version_2_with_the_same_weights() {
    let old = Network::read(include_bytes!("../../networks/ashton.net")).unwrap();
    let bytes = Network::write(old.shape, old.scale as u16, &old.parts()).leak();
    assert!(bytes.starts_with(b"tablut network 2\n"));
    let new = Network::read(bytes).unwrap();
    assert!((new.shape, new.scale, new.parts()) == (old.shape, old.scale, old.parts()));
}
