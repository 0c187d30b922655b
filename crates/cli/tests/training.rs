//! The commands that make the engine stronger.

use std::{fs, process::Command};

use tablut_engine::workshop::ScoredGame;
use tablut_rules::{Game, Rules};

const ASHTON_NETWORK: &str = "network=../engine/networks/ashton.net";

/// Standard output, or standard error if it fails.
fn run(words: &str, last: &str) -> Result<String, String> {
    let words = words.split(' ').chain(Some(last).filter(|last| !last.is_empty()));
    let output = Command::new(env!("CARGO_BIN_EXE_tablut-cli")).args(words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn games_with(options: &str) -> String {
    run("self-play --games 2 --nodes 200 --engine", options).unwrap()
}

#[test]
fn the_weights_or_the_network_that_are_given_are_what_plays() {
    let folder = tempfile::tempdir().unwrap();
    let weights = folder.path().join("weights.txt");
    fs::write(&weights, run("tune --games 10 --nodes 200", "").unwrap()).unwrap();
    let tuned = format!("weights={}", weights.display());
    let games = ["threads=1", "network=off", ASHTON_NETWORK, &tuned].map(games_with);
    assert!((1..games.len()).all(|index| !games[..index].contains(&games[index])));
    assert_eq!(games_with("network=../engine/networks/classic.net"), games[0]);
    assert_eq!(games_with("weights=../engine/weights/classic.txt"), games[1]);

    fs::write(&weights, "").unwrap();
    assert!(run("self-play --engine", &tuned).unwrap_err().contains("there are no weights in it"));
}

#[test]
fn the_trainer_can_read_what_self_play_prints() {
    for line in games_with("threads=1").lines() {
        let scored = ScoredGame::read(&Game::new(Rules::classic()), line).unwrap();
        assert_eq!(scored.to_string(), line);
        assert!(scored.samples(Default::default()).len() > 3);
    }
}

#[test]
fn an_opening_that_repeats_a_position_does_not_end_the_run() {
    let games = run("--rules ashton --position /9/9/9/9/3K5/9/9/7t1/9/ self-play --games 400 --nodes 1", "");
    assert_eq!(games.unwrap().lines().count(), 400);
}

#[test]
fn the_chances_of_the_defenders_are_fitted_for_each_side_to_move() {
    let fitted = run("chances --rules brandubh --games 20 --nodes 300", "").unwrap();
    assert_eq!(fitted.matches("to move: even at").count(), 2, "{fitted}");
}

#[test]
fn what_would_give_a_meaningless_result_is_refused() {
    let over = "--position /4K4/9/9/9/9/9/2t6/9/9/";
    for (words, cause) in [
        (format!("--rules brandubh match engine,{ASHTON_NETWORK}"), "needs a symmetrical 9x9 board"),
        (format!("--rules brandubh self-play --engine {ASHTON_NETWORK}"), "needs a symmetrical 9x9 board"),
        ("match engine,netwrok=off".to_owned(), "netwrok=off: there is no such option"),
        (format!("{over} chances"), "already over"),
        (format!("{over} tune"), "already over"),
        (format!("{over} self-play"), "already over"),
    ] {
        let error = run(&words, "").unwrap_err();
        assert!(error.contains(cause), "{words}: {error}");
    }
}

#[test]
fn the_engine_finds_every_proved_win_at_the_end_of_a_real_game() {
    for (rules, kinds) in [("copenhagen", &["edge-fort", "encirclement"][..]), ("brandubh", &["capture"])] {
        let path = format!("../../../shared/games/aagenielsen/{rules}.csv");
        if !fs::exists(&path).unwrap() {
            assert!(std::env::var_os("CI").is_none(), "{path} is missing");
            // Not through `eprintln`, which the test runner would swallow.
            return std::io::Write::write_all(&mut std::io::stderr(), b"skipped: no ../shared/games\n").unwrap();
        }
        let report = run(&format!("assess --rules {rules} --only wins --concurrency 2"), &path).unwrap();
        assert!(!report.contains("missed") && kinds.iter().all(|kind| report.contains(kind)), "{report}");
    }
}
