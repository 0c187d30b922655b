//! `tablut-cli`, as a script would use it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// The exit status, standard output and standard error.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tablut-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may fail before it reads.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "3"], "").1, "353200\n");
    assert_eq!(run(&["perft", "0"], "").1, "1\n");
    assert_eq!(run(&["perft", "1", "--to-move", "defenders", "--rules", "Classic"], "").1, "56\n");
    assert_eq!(run(&["--position", "/9/4t4/2t3t2/3tK3t/1T4T2/4t4/2t1T4/5t3/9/", "perft", "2"], "").1, "2832\n");
}

#[test]
fn replay_prints_json() {
    let (status, out, _) =
        run(&["replay", "-", "--json", "--position", "/2t6/9/tT1Tt4/2T6/2t6/9/6K2/9/9/"], "c1-c3 g7-g9");
    let expected = r#"{"plies":2,"position":"/9/9/t1t1t4/9/2t6/9/9/9/6K2/","to_move":"attackers","result":"defenders","reason":"escape","captures":[["b3","c4","d3"],[]]}"#;
    assert_eq!((status, out.trim_end()), (0, expected));
}

#[test]
fn a_resignation_is_kept_apart_from_the_result() {
    let out = run(&["replay", "-", "--json"], "d1-d3 resigned").1;
    assert!(out.contains(r#""result":"ongoing","reason":null,"captures":[[]],"recorded_result":"attackers""#), "{out}");
}

#[test]
fn replay_draws_the_board() {
    let out = run(&["replay", "-"], "d1-d3 e4-g4 f1-f3 e5-e4").1;
    assert!(out.contains(" 5  t t T T + T T t t\n 4  t . . . K . T . t\n 3  . . . t . t . . .\n"), "{out}");
    assert!(out.ends_with("Result:   ongoing, attackers to move\n"), "{out}");
}

#[test]
fn a_rule_file_is_played() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("house rules.toml");
    let rules = include_str!("../../rules/rules/classic.toml").replace("\"attackers\"", "\"defenders\"");
    std::fs::write(&path, format!("\u{feff}{}", rules.replace('\n', "\r\n"))).unwrap();
    assert_eq!(run(&["perft", "1", "--rules", path.to_str().unwrap()], "").1, "56\n");
}

#[test]
fn bad_input_exits_1_and_names_the_cause() {
    let kingless = "/9/9/9/9/t8/9/9/9/9/";
    for (args, cause) in [
        (&["replay", "-"][..], "standard input: line 2: ply 2: e5-e7 is illegal: the piece on e6 is in the way"),
        (&["replay", "no-such-file"], "no-such-file: "),
        (&["replay", "-", "--position", kingless], "--position: there is no king"),
        (&["perft", "1", "--position", kingless], "--position: there is no king"),
        (&["perft", "1", "--position", "/9/9/9/9/4K3/9/9/9/9/"], "--position: ragged rows: rank 5"),
        (&["perft", "1", "--rules", "chess"], "\"chess\" is neither a file nor a built-in rule set"),
    ] {
        let (status, out, error) = run(args, "d1-d3\ne5-e7");
        assert_eq!((status, out.as_str()), (1, ""), "{args:?}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn wrong_usage_exits_2() {
    for args in [&[][..], &["perft"], &["perft", "deep"], &["perft", "1", "--to-move", "white"]] {
        assert_eq!(run(args, "").0, 2, "{args:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_tablut-cli")).args(["perft", "1"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
