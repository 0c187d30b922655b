//! The engine's answers to its host's commands.

use std::{thread, time::Duration};

use anyhow::{Context, Result, bail};
use tablut_engine::{Analysis, Cancel, Engine, Limits};
use tablut_rules::Game;

use super::{
    go::Go,
    notation::{ERROR, NO_MOVE, read_position, write_moves},
};
use crate::lines::{printable, split_word};

/// How often an infinite search that has ended by itself looks for a `stop`.
const POLL: Duration = Duration::from_millis(2);

pub struct Session {
    engine: Engine,
    threads: usize,
    /// The game that `startpos` stands for.
    start: Game,
    /// The game, or `None` after the host has sent a position that we refused.
    game: Option<Game>,
}

impl Session {
    pub fn new(start: Game, threads: usize) -> Self {
        let engine = Engine::for_limits(&Limits::default()).with_threads(threads);
        Self { engine, threads, game: Some(start.clone()), start }
    }

    /// Handles one command, and calls `say` with each line to send back.
    pub fn answer(&mut self, line: &str, cancel: &Cancel, say: &mut impl FnMut(String)) {
        let (command, rest) = split_word(line);
        if let Err(error) = self.run_command(command, rest, cancel, say) {
            say(format!("{ERROR}{}", printable(&format!("{command}: {error:#}"))));
            // Every `go` gets a `bestmove`, so that the host is not left waiting.
            if command == "go" {
                say(format!("bestmove {NO_MOVE}"));
            }
        }
    }

    fn run_command(&mut self, command: &str, rest: &str, cancel: &Cancel, say: &mut impl FnMut(String)) -> Result<()> {
        match command {
            "" => (),
            "uci" => {
                say(format!("id name Tablut {}", env!("CARGO_PKG_VERSION")));
                say("id author The Tablut developers".to_owned());
                say(format!("info string rules {}", printable(self.start.rules().name())));
                say("uciok".to_owned());
            }
            "isready" => say("readyok".to_owned()),
            "ucinewgame" => *self = Self::new(self.start.clone(), self.threads),
            "position" => {
                self.game = None;
                self.game = Some(read_position(rest, &self.start)?);
            }
            "go" => self.search(Go::read(rest)?, cancel, say)?,
            "quit" => say("bye".to_owned()),
            "setoption" => bail!("this engine takes its options on the command line"),
            _ => bail!("there is no such command"),
        }
        Ok(())
    }

    fn search(&mut self, mut go: Go, cancel: &Cancel, say: &mut impl FnMut(String)) -> Result<()> {
        let game = self.game.as_ref().context("the last position was refused")?;
        go.limits.cancel = cancel.clone();
        let found = self.engine.search_reporting(game, &go.limits, |so_far| say(write_info(so_far)))?;
        while go.is_infinite && !cancel.is_cancelled() {
            thread::sleep(POLL);
        }
        // An unfinished iteration may have changed the move since the last report.
        say(write_info(&found));
        say(format!("bestmove {}", write_moves([found.best])));
        Ok(())
    }
}

fn write_info(found: &Analysis) -> String {
    let Analysis { depth, score, nodes, time, line, .. } = found;
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let (time, line) = (time.as_millis(), write_moves(line.iter().copied()));
    format!("info depth {depth} score cp {score} nodes {nodes} time {time} speed {speed} pv {line}")
}
