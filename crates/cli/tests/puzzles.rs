//! `tablut-cli puzzles`, as a script would use it.

use std::{fs, process::Command};

use serde_json::Value;

/// The exit status, standard output and standard error. With a text, its file is the last argument.
fn run(args: &str, text: Option<&str>) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablut-cli"));
    command.current_dir(&folder).args(args.split(' '));
    if let Some(text) = text {
        fs::write(folder.path().join("some.txt"), text).unwrap();
        command.arg("some.txt");
    }
    let output = command.output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn listed(args: &str) -> Vec<Value> {
    run(args, None).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_listed_solutions_replay_to_a_win() {
    let puzzles = listed("puzzles --json");
    assert!(puzzles.len() >= 220);
    assert_eq!(run("puzzles", None).1.lines().count(), puzzles.len());
    for puzzle in puzzles.iter().step_by(10) {
        let [rules, position, side] = ["rules", "position", "to_move"].map(|key| puzzle[key].as_str().unwrap());
        let moves: Vec<&str> = puzzle["solution"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let args = format!("replay --json --rules {rules} --position {position} --to-move {side}");
        let replayed: Value = serde_json::from_str(&run(&args, Some(&moves.join(" "))).1).unwrap();
        assert_eq!(replayed["result"], side, "{}", puzzle["id"]);
    }
}

#[test]
fn the_rules_and_the_side_filter_the_list() {
    let puzzles = listed("puzzles --json --rules ashton --to-move attackers");
    assert!(!puzzles.is_empty());
    assert!(puzzles.iter().all(|puzzle| puzzle["rules"] == "ashton" && puzzle["to_move"] == "attackers"));
}

#[test]
fn what_is_mined_can_be_picked_and_proved() {
    let mined = run("puzzles mine defenders --games 4 --moves 2 --attackers 3 --defenders 4", None).1;
    let picked = run("puzzles pick", Some(&mined)).1;
    let count = picked.lines().count() - 1;
    assert!(count > 0, "{mined}");
    assert_eq!(run("puzzles prove", Some(&picked)), (0, format!("{count} proved\n"), String::new()));
}

#[test]
fn the_defences_are_listed_only_when_asked_for() {
    let (wins, defences) = (listed("puzzles --json"), listed("puzzles --json --defences"));
    assert!(wins.iter().all(|puzzle| puzzle.get("threat").is_none()));
    assert!(!defences.is_empty());
    assert!(defences.iter().all(|puzzle| puzzle["threat"].is_array() && puzzle["moves"] == 1));
}

#[test]
fn wins_and_defences_are_extracted_from_self_play_and_added_to_the_built_in_ones() {
    let games = run("self-play --rules brandubh --games 60 --nodes 1000", None).1;
    let found = ["", " --defences"].map(|kind| run(&format!("puzzles extract --rules brandubh{kind}"), Some(&games)).1);
    assert!(found.iter().all(|file| file.lines().count() > 1), "{found:?}");
    assert_eq!(run("puzzles prove", Some(&found.concat())).0, 0);

    let picked = tablut_puzzles::workshop::read(&run("puzzles pick --add", Some(&found.concat())).1).unwrap();
    assert!(tablut_puzzles::Puzzle::wins_and_defences().iter().all(|built_in| picked.contains(built_in)));
    let (status, _, error) = run("puzzles extract", Some(&games));
    assert!(status == 1 && error.contains("some.txt, line 1: "), "{error}");
}

#[test]
fn a_spoiled_puzzle_and_a_bad_line_are_named() {
    let spoiled = "tablut-puzzles 1\nclassic /7t1/9/9/4t4/3tK1T2/4t4/9/9/9/ defenders 2 ? g5-g7 h1-i1";
    let id = tablut_puzzles::workshop::read(spoiled).unwrap()[0].id().to_owned();
    let (status, _, error) = run("puzzles prove", Some(spoiled));
    assert!(status == 1 && error.contains(&id) && error.contains("g5-g7 does not force"), "{error}");

    let (status, _, error) = run("puzzles prove", Some(&spoiled.replace("g5-g7", "g5-h7")));
    assert!(status == 1 && error.contains("some.txt: line 2: g5-h7"), "{error}");
}
