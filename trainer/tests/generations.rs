//! A tiny training run, from self-play to a network that plays.

use std::{fs, path::Path, process::Command};

use tablut_engine::{
    Engine, Limits,
    workshop::{Network, NetworkChoice, Settings},
};
use tablut_rules::{Game, Rules};

fn train(folder: &Path, generations: &str) -> String {
    let real_games = folder.with_extension("csv");
    fs::write(&real_games, "d2-e2 c4-c5 f4-f5,Black\nd6-c6 e4-e1,White").unwrap();
    let mut trainer = Command::new(env!("CARGO_BIN_EXE_tablut-trainer"));
    trainer.args("--rules brandubh --games 30 --nodes 100 --epochs 8 --generations".split(' ')).arg(generations);
    let output = trainer.arg("--folder").arg(folder).arg("--real-games").arg(real_games).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{log}");
    log
}

#[test]
fn a_run_that_is_resumed_goes_on_from_its_last_network_and_gives_one_that_plays() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generations");
    _ = fs::remove_dir_all(&folder);
    train(&folder, "1");
    let first = fs::read(folder.join("1.net")).unwrap();
    let log = train(&folder, "2");
    assert!(log.contains("generation 2: of 30 games") && !log.contains("generation 1"), "{log}");
    assert_eq!(fs::read(folder.join("1.net")).unwrap(), first);

    let second = fs::read(folder.join("2.net")).unwrap();
    assert_ne!(second, first);
    let (game, limits) = (Game::new(Rules::named("brandubh").unwrap()), Limits::depth(2));
    let score = |network| {
        let settings = Settings { network, ..Settings::default() };
        Engine::for_limits(&limits).with_settings(settings).search(&game, &limits).unwrap().score
    };
    assert_ne!(score(NetworkChoice::Given(Network::read(second.leak()).unwrap())), score(NetworkChoice::Off));
}
