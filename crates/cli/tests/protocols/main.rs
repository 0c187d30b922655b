//! The Bologna, OpenTafl and UCI protocols, from both ends, against stand-ins. Every socket is on loopback.

mod bologna;
mod compete;
mod engine;
#[cfg(unix)]
mod faults;
mod matches;
mod uci;

use std::process::{Child, Command, Stdio};

use serde_json::Value;

const CLI: &str = env!("CARGO_BIN_EXE_tablut-cli");

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(CLI);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn report(child: Child) -> Value {
    let (status, out, error) = finish(child);
    assert_eq!(status, 0, "{error}");
    serde_json::from_str(&out).unwrap()
}

/// A match in which no stand-in is late by accident, unless `args` sets the grace.
fn start_match(players: [&str; 2], args: &str) -> Child {
    let grace: &[&str] = if args.contains("--grace") { &[] } else { &["--grace", "60000"] };
    start(&[&["match", "--json"], &players[..], grace, &args.split(' ').collect::<Vec<_>>()].concat())
}

/// How many a count of wins, draws and losses holds.
fn total(count: &Value) -> u64 {
    ["wins", "draws", "losses"].iter().map(|key| count[key].as_u64().unwrap()).sum()
}
