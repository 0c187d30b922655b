//! Exchanges lines with a program over its standard input and output.

use std::{
    io::{BufReader, Write},
    iter,
    process::Stdio,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::process::Process;
use crate::{
    lines::read_line,
    matches::player::{Fault, FaultKind},
};

const QUEUE_LENGTH: usize = 256;

/// A running program. Each pipe has its own thread, so that a program that neither reads nor writes cannot block the
/// match.
pub struct PipedProgram {
    commands: SyncSender<String>,
    answers: Receiver<Result<String>>,
    /// This field is dropped last, so that the program's input is closed before its exit is awaited.
    process: Process,
}

impl PipedProgram {
    pub fn start(words: &[String]) -> Result<Self> {
        let mut process = Process::start(words, Stdio::piped)?;
        let (mut input, output) = process.take_pipes().context("the engine has no pipes")?;
        let (commands, unsent) = mpsc::sync_channel::<String>(QUEUE_LENGTH);
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let ((heard, answers), mut output) = (mpsc::sync_channel(QUEUE_LENGTH), BufReader::new(output));
        thread::spawn(move || {
            iter::from_fn(|| read_line(&mut output).transpose()).all(|line| heard.send(line).is_ok())
        });
        Ok(Self { commands, answers, process })
    }

    /// Queues a line for the program. If that fails, the program has exited or is stuck, which shows when it does not
    /// answer.
    pub fn send(&self, line: impl Into<String>) {
        _ = self.commands.try_send(line.into() + "\n");
    }

    /// Waits for the program's next line. Returns `None` once `timeout` has passed since `began`, even if lines are
    /// still coming.
    pub fn next_line(&mut self, began: Instant, timeout: Duration) -> Result<Option<String>, Fault> {
        let Some(left) = timeout.checked_sub(began.elapsed()) else { return Ok(None) };
        match self.answers.recv_timeout(left) {
            Ok(line) => line.map(Some).map_err(|error| FaultKind::Nonsense.because(error)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.process.crash()),
        }
    }
}
