//! The host's end of taflzero's dialect of UCI, for one engine and one game.

use std::time::{Duration, Instant};

use anyhow::Result;
use tablut_rules::{Game, Move, Rules};

use super::{pipes::PipedProgram, process::START_TIMEOUT};
use crate::{
    lines::{printable, split_word},
    matches::player::{Fault, FaultKind, Player},
    uci::notation::{ERROR, read_move, usual_rules, write_position},
};

pub struct UciPlayer {
    time: Duration,
    grace: Duration,
    /// The rules whose start is `startpos`. They are kept so that loading them does not count as the engine's time.
    usual_rules: Rules,
    has_greeted: bool,
    program: PipedProgram,
}

impl UciPlayer {
    pub fn launch(words: &[String], time: Duration, grace: Duration) -> Result<Self> {
        Ok(Self { time, grace, usual_rules: usual_rules(), has_greeted: false, program: PipedProgram::start(words)? })
    }

    /// Waits for a line that begins with the word `awaited`. Returns the next word, and the first error that the engine
    /// reported meanwhile. Other lines are ignored, since taflzero echoes every command.
    fn receive(&mut self, awaited: &str, timeout: Duration) -> Result<(String, Option<String>), Fault> {
        let (began, mut complaint) = (Instant::now(), None);
        while let Some(line) = self.program.next_line(began, timeout)? {
            let (word, rest) = split_word(&line);
            if word == awaited {
                return Ok((split_word(rest).0.to_owned(), complaint));
            }
            complaint = complaint.or_else(|| line.strip_prefix(ERROR).map(printable));
        }
        Err(Fault::timed_out(awaited, timeout))
    }
}

impl Player for UciPlayer {
    fn observe(&mut self, _game: &Game) -> Result<(), Fault> {
        if !self.has_greeted {
            // The process is new, so it needs no `ucinewgame`, which taflzero does not know.
            for (command, awaited) in [("uci", "uciok"), ("isready", "readyok")] {
                self.program.send(command);
                self.receive(awaited, START_TIMEOUT)?;
            }
            self.has_greeted = true;
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        self.program.send(write_position(game, &self.usual_rules));
        self.program.send(format!("go movetime {}", self.time.as_millis()));
        let (answer, complaint) = self.receive("bestmove", self.time.saturating_add(self.grace))?;
        read_move(&answer).map_err(|error| match complaint {
            Some(complaint) => FaultKind::Nonsense.because(format_args!("no move, after the error: {complaint}")),
            None => FaultKind::Nonsense.because(error),
        })
    }
}

impl Drop for UciPlayer {
    fn drop(&mut self) {
        self.program.send("quit");
    }
}
