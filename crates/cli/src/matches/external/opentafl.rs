//! The host's end of the OpenTafl protocol, for one engine and one game.

use std::{
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use tablut_rules::{Game, Move, Side};

use super::{pipes::PipedProgram, process::START_TIMEOUT};
use crate::{
    lines::{printable, split_word},
    matches::player::{Fault, FaultKind, Player},
    opentafl::notation::read_move,
};

/// A pause after confirming an engine's move. OpenTafl's own engine updates its board only after sending a move, and a
/// faster answer can overtake that.
const DELAY_AFTER_MOVE: Duration = Duration::from_millis(20);

pub struct OpenTaflPlayer {
    side: Side,
    time: Duration,
    grace: Duration,
    /// How many plies the engine has been told of, or `None` before the handshake.
    known: Option<usize>,
    program: PipedProgram,
}

impl OpenTaflPlayer {
    pub fn launch(words: &[String], side: Side, time: Duration, grace: Duration) -> Result<Self> {
        Ok(Self { side, time, grace, known: None, program: PipedProgram::start(words)? })
    }

    /// Sends the clock. A fixed time a move is expressed as a last period of overtime, which starts again with each
    /// move.
    fn send_clock(&self) {
        let milliseconds = self.time.as_millis();
        self.program.send(format!("clock {milliseconds}* {milliseconds}* {} 1 1", milliseconds.div_ceil(1000)));
    }

    /// Waits for a line that begins with the word `awaited`, and returns the rest of it. Meanwhile it answers the
    /// engine's requests, and ignores other lines.
    fn receive(&mut self, awaited: &str, timeout: Duration, game: &Game) -> Result<String, Fault> {
        let began = Instant::now();
        while let Some(line) = self.program.next_line(began, timeout)? {
            match split_word(&line) {
                (word, rest) if word == awaited => return Ok(rest.to_owned()),
                ("error", rest) if rest.starts_with("-1") => return Err(FaultKind::Crash.because(printable(&line))),
                ("rules", "") => self.program.send(format!("rules {}", game.to_opentafl_rules())),
                ("position", "") => self.program.send(format!("position {}", game.position())),
                ("side", "") => self.program.send(format!("side {}", game.position().to_move())),
                ("clock", "") => self.send_clock(),
                _ => (),
            }
        }
        Err(Fault::timed_out(awaited, timeout))
    }
}

impl Player for OpenTaflPlayer {
    fn observe(&mut self, game: &Game) -> Result<(), Fault> {
        if self.known.is_none() {
            self.program.send(format!("rules {}", game.to_opentafl_rules()));
            self.receive("hello", START_TIMEOUT, game)?;
            self.known = Some(0);
        } else if game.position().to_move() != self.side {
            self.program.send(format!("move {}", game.position()));
            self.known = Some(game.plies().len());
            thread::sleep(DELAY_AFTER_MOVE);
        }
        Ok(())
    }

    /// Asks for a move. The opening is sent with the first `opponent-move`, as the history of a resumed game would be.
    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let unsent = game.plies().iter().skip(self.known.unwrap_or_default());
        let moves: Vec<String> = unsent.map(|ply| ply.played.to_string()).collect();
        if !moves.is_empty() {
            self.program.send(format!("opponent-move {} {}", moves.join("|"), game.position()));
        }
        self.send_clock();
        self.program.send(format!("play {}", self.side));
        let record = self.receive("move", self.time.saturating_add(self.grace), game)?;
        read_move(&record).map_err(|error| FaultKind::Nonsense.because(error))
    }

    fn finish(&mut self, game: &Game) {
        let code = match game.outcome().and_then(|outcome| outcome.winner) {
            None => 1,
            Some(Side::Attackers) => 2,
            Some(Side::Defenders) => 3,
        };
        self.program.send(format!("finish {code}"));
    }
}

impl Drop for OpenTaflPlayer {
    fn drop(&mut self) {
        self.program.send("goodbye");
    }
}
