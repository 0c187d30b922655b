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

fn json(args: &[&str]) -> serde_json::Value {
    let (status, out, errors) = run(args, "");
    assert_eq!((status, errors.as_str(), out.lines().count()), (0, "", 1), "{args:?}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn analyse_gives_a_legal_line_under_every_kind_of_limit() {
    for limit in [["--time", "0"], ["--time", "30"], ["--depth", "4"], ["--nodes", "0"], ["--level", "2"]] {
        let found =
            json(&[&["analyse", "--json", "--threads", "2", "--moves", "1. D1–D3, e4-g4"], &limit[..]].concat());
        let line: Vec<&str> = found["pv"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
        assert_eq!((&found["best_move"], &found["win_in"]), (&line[0].into(), &().into()));
        assert!(["score", "depth", "nodes", "time_ms"].iter().all(|field| found[field].is_i64()), "{found}");
        assert_eq!(run(&["replay", "-"], &format!("d1-d3 e4-g4 {}", line.join(" "))).0, 0);
    }
}

#[test]
fn analyse_counts_the_plies_to_a_forced_end_and_refuses_a_finished_game() {
    let tuichu = ["analyse", "--depth", "5", "--position", "/4t4/9/2K6/9/9/9/9/9/t8/"];
    let found = json(&[&tuichu[..], &["--json"]].concat());
    assert_eq!((&found["win_in"], found["pv"].as_array().unwrap().len()), (&(-2).into(), 2));
    assert!(
        run(&[&tuichu[..], &["--to-move", "defenders"]].concat(), "").1.contains("a win at once for the defenders")
    );

    for (moves, words) in [("e1-e2 c3-c1", "the game is over: defenders win (escape)"), ("e1-e2 c3-d4", "ply 2")] {
        let (status, out, errors) = run(&[&tuichu[..], &["--moves", moves]].concat(), "");
        assert!(status == 1 && out.is_empty() && errors.contains(words), "{errors}");
    }
}

#[test]
fn wrong_usage_of_the_engine_exits_with_2() {
    for args in [
        "analyse",
        "analyse --depth 3 --time 5",
        "analyse --level 9",
        "analyse --depth 2 --threads 0",
        "match level9",
        "match engine,haste=1",
        "match level1,time=5",
        "match --pairs 0",
    ] {
        assert_eq!(run(&args.split(' ').collect::<Vec<_>>(), "").0, 2, "{args}");
    }
}

#[test]
fn a_match_scores_pairs_as_its_saved_games_went() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("games.otg");
    let args = ["match", "level2", "yardstick", "--nodes", "200", "--pairs", "12", "--max-plies", "60", "--json"];
    let standing = json(&[&args[..], &["--save", saved.to_str().unwrap()]].concat());
    assert_eq!(standing, json(&[&args[..], &["--concurrency", "2"]].concat()));

    let replayed = run(&["replay", "--json", saved.to_str().unwrap()], "").1;
    let games: Vec<serde_json::Value> = replayed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    // A win is worth the less the longer it took, but always more than half of any other.
    let worth = |game: &serde_json::Value, own: &str| match game["result"].as_str().unwrap() {
        "ongoing" | "draw" => 0,
        winner => (1000 - game["plies"].as_i64().unwrap()) * if winner == own { 1 } else { -1 },
    };
    let pairs: Vec<i64> =
        games.chunks(2).map(|pair| worth(&pair[0], "attackers") + worth(&pair[1], "defenders")).collect();
    let count = |sign| pairs.iter().filter(|pair| pair.signum() == sign).count();
    assert_eq!(pairs.len(), 12);
    assert_eq!(standing["pairs"], serde_json::json!({"wins": count(1), "draws": count(0), "losses": count(-1)}));
}

#[test]
fn bench_gives_the_fingerprint_that_the_docs_state() {
    let out = run(&["bench"], "").1;
    let nodes = out.split(' ').next().unwrap();
    assert!(include_str!("../../../docs/engine.md").contains(&format!("`{nodes} nodes")), "{out}");
}

#[test]
fn convert_writes_what_replay_reads() {
    let table = "d2-e2 c4-c5,0,0,Ongoing\nd6-c6 timeout,0,0,Black\n";
    let replayed = run(&["replay", "-", "--json", "--rules", "brandubh"], table).1;
    let otg = run(&["convert", "-", "--to", "otg", "--rules", "brandubh"], table).1;
    assert_eq!(run(&["replay", "-", "--json"], &otg), (0, replayed, String::new()));

    let (_, moves, note) = run(&["convert", "-", "--to", "moves"], &otg);
    assert_eq!(moves, "1. d2-e2 c4-c5\n1. d6-c6\n");
    assert!(note.contains("neither the rules"), "{note}");
    assert_eq!(run(&["convert", "-", "--to", "moves"], "1. D1-D3 e4c4").1, "d1-d3 e4-c4\n");
}

#[test]
fn convert_writes_pgn_that_replays_the_same() {
    let record = include_str!("../../rules/tests/data/record-v1-annotated.otg");
    let (status, pgn, note) = run(&["convert", "-", "--to", "pgn"], &record.repeat(2));
    assert_eq!((status, note.as_str(), pgn.matches("[Result \"1-0\"]").count()), (0, "", 2));
    assert_eq!(run(&["replay", "-", "--json"], &pgn), run(&["replay", "-", "--json"], &record.repeat(2)));
}

#[test]
fn convert_says_when_replay_would_refuse_its_output() {
    let note = |to, text: &str| run(&["convert", "-", "--to", to, "--rules", "classic"], text).2;
    assert!(note("moves", "[event:No moves]").contains("replay will refuse this output"));
    assert!(note("moves", "[event:A]\n[event:B]\nd1-d3").contains("not read this output as the same games"));
    assert!(note("otg", &"1. d1-d3\n".repeat(50_000)).contains("over the limit of 8 MiB"));
    assert_eq!(note("otg", "d1-d3"), "");
}

#[test]
fn an_empty_file_is_no_game() {
    let (status, out, error) = run(&["replay", "-", "--json"], " \n");
    assert!(status == 1 && out.is_empty() && error.contains("there is nothing in it"), "{error}");
}

#[test]
fn an_ambiguous_result_is_kept_as_typed() {
    let (_, out, note) = run(&["replay", "-", "--json"], "1. d1-d3 e4-g4 1-0");
    assert!(out.contains(r#""recorded_result":"1-0""#) && note.contains("ambiguous"), "{out}{note}");
}

#[test]
fn an_opentafl_rules_string_gives_the_rules() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/data/inputs/bare-rules-line.conf");
    for rules in [file, &std::fs::read_to_string(file).unwrap()] {
        assert!(run(&["replay", "-", "--rules", rules], "d1-d3").1.contains("Rules:    Club\n"), "{rules}");
    }
}

#[test]
fn replay_says_which_rules_it_assumed_and_which_would_fit() {
    assert!(run(&["replay", "-"], "d1-d3").2.contains("states no rules, so classic was assumed"));
    let (status, _, error) = run(&["replay", "-"], "d2-e2 c4-c5 f4-f5 d4-c4");
    assert!(
        status == 1 && error.contains("it would fit brandubh, brandubh-walker); try --rules brandubh\n"),
        "{error}"
    );
}

#[test]
fn review_prints_each_mark_with_its_reason() {
    let record = "/9/9/9/4t4/3tK4/4t4/9/7t1/9/ attackers to move\nh8-h9 e5-i5";
    let (status, out, _) = run(&["review", "-"], record);
    assert!(status == 0 && out.contains("allows wins (king i5, moves 1, reason escape): h8-h9 e5-i5"), "{out}");
    assert!(out.ends_with("Marked moves with a reason: 1 of 1 (100.0%)\n"), "{out}");
    let report: serde_json::Value = serde_json::from_str(&run(&["review", "-", "--json"], record).1).unwrap();
    assert_eq!((&report["marks"][0]["event"]["kind"], &report["explained"]), (&"wins".into(), &1.into()));
    assert_eq!(run(&["review", "-"], "d1-d9").0, 1);
}

#[test]
fn explore_counts_mirror_images_and_transpositions_together() {
    let games = "d1-d3 e4-c4 a4-a2 c4-c3,0,0,Black\nf1-f3,0,0,Draw\na4-a2 e4-c4 d1-d3 c4-c3,0,0,White\nd1-d3,0,0,White";
    let (status, out, notes) = run(&["explore", "-", "--json"], games);
    let expected = r#"{"move":"d1-d3","games":3,"attackers":1,"defenders":1,"draws":1}
{"move":"a4-a2","games":1,"attackers":0,"defenders":1,"draws":0}
"#;
    assert_eq!((status, out.as_str()), (0, expected));
    assert!(notes.contains("classic was assumed"), "{notes}");
    let mirrored = run(&["explore", "-", "--moves", "f1-f3 e4-g4 i4-i2"], games).1;
    assert!(mirrored.contains("g4-g3          2          1          1      0\n"), "{mirrored}");
}

#[test]
fn explore_takes_its_rules_from_the_games_and_says_what_it_leaves_out() {
    let games = "[rules:brandubh]\n1. d2-e2 c4-c5\n\n[rules:classic]\n1. d1-d3";
    let (_, out, notes) = run(&["explore", "-", "--moves", "d2-e2", "--json"], games);
    assert!(out.contains("c4-c5") && notes.contains("under brandubh count, not those under classic"), "{out}{notes}");
    assert!(run(&["explore", "-", "--rules", "classic", "--json"], games).1.contains("d1-d3"));
    let (status, _, error) = run(&["explore", "-"], "d2-e2 c4-c5 f4-f5 d4-c4");
    assert!(status == 1 && error.contains("try --rules brandubh"), "{error}");
    assert_eq!(run(&["explore", "-", "--moves", "a1-a2"], games).0, 1);
}
