//! `match`, with this program as the outside engine, and its statistics.

use serde_json::{Value, json};
use tablut_rules::{ReadOptions, Record};

use crate::{CLI, finish, report, start, start_match, total};

#[test]
fn the_two_protocols_play_each_other_from_varied_openings() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("games.otg");
    let hosted = format!("opentafl,name=Hosted,time=5:'{CLI}' engine");
    let client = format!("bologna,name=Client:'{CLI}' compete {{side}} 0.005 {{host}} --port={{port}}");
    let args = "match --json --rules ashton --pairs 2 --concurrency 2 --opening-plies 3 --max-plies 12 --grace 60000";
    let args = [args.split(' ').collect(), vec![&hosted, &client, "--save", saved.to_str().unwrap()]].concat();
    let standing = report(start(&args));
    assert_eq!((&standing["faults"], total(&standing["games"])), (&json!([]), 4));
    assert!((0..2).all(|player| standing["longest_ms"][player].as_f64() >= standing["mean_ms"][player].as_f64()));
    assert!(standing["mean_ms"][1].as_f64().unwrap() > 0.0);

    let records = Record::read_all(&std::fs::read_to_string(saved).unwrap(), &ReadOptions::default()).unwrap();
    let attackers: Vec<_> = records.iter().map(|record| record.tag("attackers").unwrap()).collect();
    assert_eq!(attackers, ["Hosted", "Client", "Hosted", "Client"]);
    let openings: Vec<_> = records.iter().map(|record| &record.game.plies()[..3]).collect();
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
}

#[test]
fn a_player_that_cannot_be_seated_is_refused_with_the_cause() {
    for (player, args, expected, cause) in [
        ("opentafl", "--pairs 1", 2, "a command must follow"),
        ("opentafl:a 'b", "--pairs 1", 2, "never closed"),
        ("opentafl,nodes=5:a", "--pairs 1", 2, "only name and time"),
        ("engine", "--sprt 5,0", 2, "the lower first"),
        ("opentafl:./no-such-engine", "--pairs 1", 1, "cannot start ./no-such-engine"),
        ("bologna:./no-such-engine {port}", "--pairs 1", 1, "only --rules ashton"),
        ("bologna:./no-such-engine", "--rules ashton --concurrency 2", 1, "needs {port}"),
    ] {
        let (status, _, error) = finish(start_match(["level1", player], args));
        assert!(status == expected && error.contains(cause), "{player}: {error}");
    }
}

fn unequal(players: [&str; 2], args: &str) -> Value {
    report(start_match(players, &format!("--rules brandubh --nodes 3000 {args}")))
}

#[test]
fn sprt_stops_a_clean_sweep_where_the_odds_say() {
    // A win is 0.760 / 0.5 times as likely at +200 Elo as at 0, and it takes eight of them to pass 19 to 1.
    let passed = unequal(["engine", "level1"], "--sprt 0,200");
    assert_eq!(passed["pairs"], json!({"wins": 8, "draws": 0, "losses": 0}));
    assert_eq!(passed["sprt"]["accepted"], "elo1");
    assert!((passed["sprt"]["llr"].as_f64().unwrap() - 3.347).abs() < 0.001, "{passed}");
    assert_eq!(passed, unequal(["engine", "level1"], "--sprt 0,200 --concurrency 3"));

    let failed = unequal(["level1", "engine"], "--sprt -200,0");
    assert_eq!((&failed["sprt"]["accepted"], total(&failed["pairs"])), (&json!("elo0"), 8));
    assert_eq!(unequal(["engine", "level1"], "--sprt 0,200 --pairs 2")["sprt"]["accepted"], Value::Null);
}

#[test]
fn points_count_games_and_have_error_bars() {
    // Whoever defends escapes at once, so the games are shared.
    let args = "--position /9/9/2K6/9/9/9/6t2/9/9/ --to-move defenders --opening-plies 0 --pairs 10 --nodes 100";
    let standing = report(start_match(["engine", "engine"], args));
    assert_eq!(standing["games"], json!({"wins": 10, "draws": 0, "losses": 10}));
    let percent = ["points_low", "points", "points_high"].map(|key| (standing[key].as_f64().unwrap() * 100.0).round());
    assert_eq!(percent, [30.0, 50.0, 70.0]);
}
