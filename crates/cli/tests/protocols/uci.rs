//! `uci`, under a stand-in for its host and under `match`.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout},
};

use serde_json::json;
use tablut_rules::{Game, Rules};

use crate::{CLI, finish, report, start, start_match, total};

/// The king is on a3, and only a3-a1 wins at once. Read with rank 1 first, the board would have him on a9.
const WAY_OUT: &str = "11/11/11/11/11/9a1/11/a10/k1a8/11/11 d";

struct Host {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Host {
    fn new(args: &[&str]) -> Self {
        let mut child = start(&[&["uci"], args].concat());
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Sends a script, and returns the answers up to the first that begins with `last`.
    fn ask(&mut self, script: &str, last: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_mut().unwrap(), "{script}").unwrap();
        let mut answers: Vec<String> = Vec::new();
        while !answers.last().is_some_and(|answer| answer.starts_with(last)) {
            answers.push(self.answers.next().unwrap_or_else(|| panic!("{script}: {answers:?}")).unwrap());
        }
        answers
    }

    fn best_move(&mut self, script: &str) -> String {
        self.ask(script, "bestmove ").pop().unwrap().replace("bestmove ", "")
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_greets_and_plays_copenhagen_unless_told_otherwise() {
    for (args, rules, first) in [(&[][..], "copenhagen", "h1h3"), (&["--rules", "brandubh"], "brandubh", "d1c1")] {
        let mut host = Host::new(args);
        let greeting = host.ask("uci\r\n\nucinewgame\nisready", "readyok");
        assert!(greeting[0].starts_with("id name Tablut "), "{greeting:?}");
        assert_eq!(greeting[2..], [&format!("info string rules {rules}"), "uciok", "readyok"]);

        let answers = host.ask(&format!("position startpos moves {first}\ngo depth 3"), "bestmove");
        let [.., info, best] = &answers[..] else { panic!("{answers:?}") };
        let words: Vec<&str> = info.split(' ').collect();
        let ["info", "depth", "3", "score", "cp", _, "nodes", _, "time", _, "speed", _, "pv", line @ ..] = &words[..]
        else {
            panic!("{info}")
        };
        assert_eq!(*best, format!("bestmove {}", line[0]));
        let mut game = Game::new(Rules::named(rules).unwrap());
        for text in [&[first], line].concat() {
            assert!(!text.contains('-') && game.play(text.parse().unwrap()).is_ok(), "{info}");
        }
        assert_eq!(host.ask("quit", "bye"), ["bye"]);
        assert!(host.child.wait().unwrap().success());
    }
}

#[test]
fn a_board_has_its_top_rank_first_and_every_limit_ends_a_search() {
    let mut host = Host::new(&[]);
    assert_eq!(host.best_move(&format!("position fen {WAY_OUT}\ngo depth 2")), "a3a1");
    for limit in ["movetime 0", "movetime 20", "depth 0", "nodes 500", "depth 99999999999 nodes 500"] {
        assert_ne!(host.best_move(&format!("position startpos moves\ngo {limit}")), "(none)");
    }
}

#[test]
fn a_new_game_repeats_a_search_exactly() {
    let mut host = Host::new(&[]);
    // The last report, up to its time, has the score and the count of nodes.
    let mut search = || {
        let answers = host.ask("ucinewgame\ngo depth 4", "bestmove");
        answers[answers.len() - 2].split(" time ").next().unwrap().to_owned()
    };
    assert_eq!(search(), search());
}

#[test]
fn it_is_ready_during_a_search_and_stop_ends_only_that_search() {
    let mut host = Host::new(&[]);
    // The second search finds a win at once, and must still hold its move back.
    for script in ["go movetime 86400000".to_owned(), format!("position fen {WAY_OUT}\ngo infinite"), "go".to_owned()] {
        host.ask(&script, "info depth 1 ");
        let answers = host.ask("isready", "readyok");
        assert!(!answers.iter().any(|answer| answer.starts_with("bestmove")), "{answers:?}");
        assert_ne!(host.best_move("stop"), "(none)");
    }
    let answers = host.ask("stop\nposition startpos\ngo depth 3", "bestmove");
    assert!(answers[answers.len() - 2].starts_with("info depth 3 "), "{answers:?}");
}

#[test]
fn quit_or_the_end_of_its_input_cuts_every_search_short() {
    let backlog = "position startpos\n".repeat(1000);
    for ending in ["", "quit\ngo infinite\n"] {
        let mut child = start(&["uci"]);
        write!(child.stdin.take().unwrap(), "go infinite\n{backlog}go movetime 86400000\n{ending}").unwrap();
        let (status, out, error) = finish(child);
        assert!(status == 0 && error.is_empty() && out.matches("bestmove ").count() == 2, "{out}{error}");
    }
}

#[test]
fn it_plays_on_past_a_repetition_that_the_host_allows() {
    let mut host = Host::new(&[]);
    for rounds in [2, 3] {
        let moves = " h1h2 f4e4 h2h1 e4f4".repeat(rounds);
        assert_ne!(host.best_move(&format!("position startpos moves{moves}\ngo depth 2")), "(none)");
    }
}

#[test]
fn what_it_cannot_use_is_named_and_never_played_on() {
    let mut host = Host::new(&[]);
    for (script, cause) in [
        ("position\ngo depth 1", "position: it takes \"startpos\""),
        ("position startpos h1h3\ngo depth 1", "before any moves"),
        ("position startpos moves h1h3 h3h4\ngo depth 1", "ply 2, h3h4: it is the defenders' turn"),
        ("position startpos moves h1\u{e9}\ngo depth 1", "ply 1: \"h1?\" is not a move"),
        ("position fen 7/7/7/3k3/7/7/a6 a\ngo depth 1", "the board is 7x7"),
        ("position fen 11/11/11/11/11/11/11/11/11/1a9/11 a\ngo depth 1", "no king"),
        (&format!("position fen {WAY_OUT}x\ngo depth 1"), "a or d"),
        (&format!("position fen {WAY_OUT} moves a3a1\ngo infinite"), "go: the game is already over"),
        ("go movetime", "movetime takes a whole number"),
        ("go nodes -1", "nodes takes a whole number"),
        ("go wtime 1000 btime 1000", "no clocks"),
        ("go ponder", "\"ponder\" is none of"),
    ] {
        let answers = host.ask(&format!("position startpos\n{script}"), "bestmove");
        assert!(answers[0].starts_with("info string error: ") && answers[0].contains(cause), "{answers:?}");
        assert_eq!(answers.last().unwrap(), "bestmove (none)");
    }
    assert_eq!(host.ask("dance", "info"), ["info string error: dance: there is no such command"]);
    assert_ne!(host.best_move("go depth 1"), "(none)");
}

#[test]
fn an_endless_line_is_bad_input() {
    let mut child = start(&["uci"]);
    // It stops reading at the limit.
    _ = child.stdin.take().unwrap().write_all(&[b'x'; 100_000]);
    let (status, _, error) = finish(child);
    assert!(status == 1 && error.contains("line 1: a line is longer than the limit"), "{error}");
}

#[test]
fn it_plays_a_match_from_any_start() {
    for (own, args) in [
        ("", "--rules copenhagen"),
        ("", "--rules copenhagen --to-move defenders --opening-plies 0"),
        ("", "--rules copenhagen --position /11/3tt6/11/11/4T6/4TK5/11/11/8t2/2t8/11/"),
        ("--rules brandubh", "--rules brandubh"),
    ] {
        let player = format!("uci,time=5:'{CLI}' uci {own}");
        let standing = report(start_match([&player, "level1"], &format!("{args} --pairs 1 --max-plies 8")));
        assert_eq!((&standing["faults"], total(&standing["games"])), (&json!([]), 2), "{args}");
    }
}

#[test]
fn a_match_under_other_rules_than_the_engines_reports_the_cause() {
    let standing = report(start_match([&format!("uci:'{CLI}' uci"), "level1"], "--rules brandubh --pairs 1"));
    let cause = standing["faults"][0]["cause"].as_str().unwrap();
    assert!(total(&standing["games"]) == 0 && cause.contains("7x7, but these rules are for 11x11"), "{standing}");
}
