//! A child process that does not outlive its game.

use std::{
    io::Read,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use crate::{
    lines::printable,
    matches::player::{Fault, FaultKind},
};

/// How long a program may take from its launch to its first message. A virtual machine may have to start on a busy
/// computer.
pub const START_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a program has to exit by itself before it is killed.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);
pub const POLL: Duration = Duration::from_millis(2);
const LAST_BYTES: usize = 300;

pub struct Process {
    child: Child,
    /// The thread that drains standard error, which would otherwise fill up and block the program. It returns the last
    /// bytes.
    stderr_tail: Option<JoinHandle<String>>,
}

impl Process {
    /// Starts a program. `stdio` makes its standard input and its standard output.
    pub fn start(words: &[String], stdio: fn() -> Stdio) -> Result<Self> {
        let (program, arguments) = words.split_first().context("there is no command")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(stdio()).stdout(stdio()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {program}"))?;
        let stderr_tail = child.stderr.take().map(|errors| thread::spawn(|| tail(errors)));
        Ok(Self { child, stderr_tail })
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin.take().zip(self.child.stdout.take())
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Returns the fault for a program that has stopped answering, with its exit status and the end of its standard
    /// error.
    pub fn crash(&mut self) -> Fault {
        wait_briefly(|| self.has_ended() && self.stderr_tail.as_ref().is_none_or(JoinHandle::is_finished));
        let how = match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended with {status}"),
            _ => "it hung up".to_owned(),
        };
        let stderr_tail = self.stderr_tail.take_if(|reader| reader.is_finished()).and_then(|reader| reader.join().ok());
        match stderr_tail.filter(|words| !words.is_empty()) {
            Some(words) => FaultKind::Crash.because(format_args!("{how}, after writing: {words}")),
            None => FaultKind::Crash.because(how),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        wait_briefly(|| self.has_ended());
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < EXIT_TIMEOUT {
        thread::sleep(POLL);
    }
}

fn tail(mut stream: impl Read) -> String {
    let (mut kept, mut chunk) = (Vec::new(), [0; 4096]);
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        kept.drain(..kept.len().saturating_sub(LAST_BYTES));
    }
    printable(&String::from_utf8_lossy(&kept))
}
