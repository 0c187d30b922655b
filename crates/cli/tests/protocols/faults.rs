//! `match`, with rivals that misbehave. They are shell scripts.

use std::{fs, net::TcpStream, path::Path, process::Command, thread, time::Duration};

use serde_json::{Value, json};

use crate::{
    bologna::{Peer, ashton, state},
    report, start_match, total,
};

/// The whole lines of a file that a stand-in writes, once there are that many.
fn lines_of(path: &Path, count: usize) -> Vec<String> {
    for _ in 0..6000 {
        let text = fs::read_to_string(path).unwrap_or_default();
        if text.matches('\n').count() >= count {
            return text.lines().map(str::to_owned).collect();
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("{} never had {count} lines", path.display());
}

fn assert_spoiled(standing: &Value, kind: &str, cause: &str) {
    assert_eq!((total(&standing["games"]), total(&standing["pairs"])), (0, 0), "{standing}");
    assert_eq!(standing["points"], Value::Null);
    let faults = standing["faults"].as_array().unwrap();
    assert_eq!(faults.iter().map(|fault| &fault["side"]).collect::<Vec<_>>(), ["defenders", "attackers"]);
    for fault in faults {
        assert!(fault["player"] == "second" && fault["kind"] == kind, "{fault}");
        assert!(fault["cause"].as_str().unwrap().contains(cause), "{fault}");
    }
}

#[test]
fn a_rivals_fault_is_reported_and_wins_nothing() {
    let answering = |line: &str| format!("opentafl:sh -c 'echo hello; echo {line}; cat >/dev/null'");
    let uci = |line: &str| format!("uci:sh -c 'echo uciok; echo readyok; echo {line}; cat >/dev/null'");
    for (rival, kind, cause) in [
        ("opentafl:sh -c 'echo no memory >&2; exit 3'".to_owned(), "crash", "3, after writing: no memory"),
        ("bologna:sh -c 'exit 4' {port}".to_owned(), "crash", "exit status: 4"),
        (answering("error -1 bad rules"), "crash", "bad rules"),
        (answering("move j1-j2"), "illegal-move", "j1-j2: j1 is not on the board"),
        (answering("move sideways"), "nonsense", "sideways"),
        (answering("$(printf %070000d 0)"), "nonsense", "longer than the limit"),
        ("uci:sh -c 'echo uciok; exit 5'".to_owned(), "crash", "exit status: 5"),
        (uci("bestmove j1j2 ponder a1a2"), "illegal-move", "j1-j2: j1 is not on the board"),
        (uci("bestmove 0000"), "nonsense", "\"0000\" is not a move"),
    ] {
        assert_spoiled(&report(start_match(["level1", &rival], "--rules ashton --pairs 1")), kind, cause);
    }
}

#[test]
fn a_rival_that_hangs_is_timed_out_and_ended() {
    let folder = tempfile::tempdir().unwrap();
    let [ids, saved] = ["ids", "games.otg"].map(|name| folder.path().join(name));
    let rival = format!("opentafl:sh -c 'echo $$ >>$0; echo hello; exec sleep 100' {}", ids.display());
    let standing = report(start_match(["level1", &rival], &format!("--pairs 1 --grace 5 --save {}", saved.display())));
    assert_spoiled(&standing, "time-out", "no move within 25 ms");
    for id in lines_of(&ids, 2) {
        assert!(!Command::new("sh").args(["-c", "kill -0 $0", &id]).output().unwrap().status.success());
    }
    let saved = fs::read_to_string(saved).unwrap();
    assert!(saved.contains("[fault:defenders: time-out") && saved.matches("[result:?]").count() == 2, "{saved}");
}

#[test]
fn the_host_sends_the_opening_as_history_and_answers_requests() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let rival = format!("opentafl,time=1500:sh -c 'echo hello; echo side; head -n 5 >>$0' {}", log.display());
    report(start_match([&rival, "level1"], "--rules brandubh --pairs 1"));
    let lines = lines_of(&log, 5);
    assert!(lines[0].starts_with("rules dim:7 ") && lines[0].ends_with("start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"));
    assert!(lines[1].starts_with("opponent-move ") && lines[1].matches('|').count() == 1, "{lines:?}");
    assert_eq!(lines[2..5], ["clock 1500* 1500* 2 1 1", "play attackers", "side attackers"]);
}

#[test]
fn a_uci_rival_that_only_talks_is_timed_out() {
    let rival = "uci:sh -c 'echo uciok; echo readyok; exec yes info'";
    let standing = report(start_match(["level1", rival], "--pairs 1 --grace 5"));
    assert_spoiled(&standing, "time-out", "no bestmove within 25 ms");
}

#[test]
fn the_uci_host_spells_out_any_start_but_copenhagens() {
    for (args, position, moves) in [
        ("--rules copenhagen", "position startpos moves ", 2),
        (
            "--position /7/1t5/7/2TK3/7/7/4t2/ --rules brandubh --opening-plies 0",
            "position fen 4a2/7/7/2dk3/7/1a5/7 a",
            0,
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let rival = format!("uci,time=1500:sh -c 'echo uciok; echo readyok; head -n 4 >>$0' {}", log.display());
        report(start_match([&rival, "level1"], &format!("{args} --pairs 1")));
        let lines = lines_of(&log, 4);
        assert_eq!([&lines[0], &lines[1], &lines[3]], ["uci", "isready", "go movetime 1500"]);
        assert_eq!(
            lines[2].strip_prefix(position).map(|rest| rest.split_whitespace().count()),
            Some(moves),
            "{lines:?}"
        );
    }
}

#[test]
fn a_client_is_led_through_the_opening_and_one_good_game_is_no_pair() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    // The script only tells where to connect. This test is the client.
    let script = "echo {side} {seconds} {host}:{port} >>$0; exec sleep 100";
    let rival = format!("bologna:sh -c '{script}' {}", log.display());
    let child = start_match(["level1", &rival], "--rules ashton --pairs 1 --time 1500 --max-plies 3");
    let join = |number: usize, colour: &str| {
        let line = lines_of(&log, number + 1).remove(number);
        let port: u16 = line.strip_prefix(&format!("{colour} 2 127.0.0.1:")).unwrap().parse().unwrap();
        let mut client = Peer(TcpStream::connect(("127.0.0.1", port)).unwrap());
        client.send(&json!("StandIn"));
        assert_eq!(client.receive(), state(&ashton()));
        client
    };

    let (mut white, mut game) = (join(0, "white"), ashton());
    white.send(&json!({"from": "a1", "to": "a1", "turn": null}));
    for _ in 0..2 {
        let (shown, after) = (white.receive(), |chosen| {
            let mut next = game.clone();
            next.play(chosen).map(|_| next).unwrap()
        });
        let next = game.rules().moves(game.position()).map(after).find(|next| state(next) == shown);
        game = next.unwrap();
    }
    let is_quiet = |&chosen: &_| game.rules().play_legal(game.position(), chosen).outcome.is_none();
    let chosen = game.rules().moves(game.position()).find(is_quiet).unwrap();
    white.send(&json!({"from": chosen.from.to_string().to_uppercase(), "to": chosen.to.to_string()}));
    assert_eq!(white.receive()["turn"], "DRAW");

    drop(join(1, "black"));
    let standing = report(child);
    assert_eq!(standing["games"], json!({"wins": 0, "draws": 1, "losses": 0}));
    assert_eq!((total(&standing["pairs"]), &standing["faults"][0]["cause"]), (0, &json!("it hung up")));
}
