//! `tablut-cli engine`

mod clock;
pub mod notation;
mod session;

use std::{
    io::{self, Write},
    mem,
    sync::mpsc::{self, SyncSender},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use session::Session;
use tablut_engine::{Cancel, Engine, Limits};

use crate::{
    lines::{read_line, send_line, split_word},
    options::StartOptions,
};

const QUEUE_LENGTH: usize = 256;

#[derive(clap::Args)]
pub struct Args {
    /// Milliseconds a move, in a game that has no clock
    #[arg(long, default_value_t = 3000, value_name = "MS")]
    time: u64,
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Engine::MAX_THREADS as i64))]
    threads: u8,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let (exact_rules, game) = (start.read_options()?.rules, start.game()?);
    let engine = Engine::for_limits(&Limits::default()).with_threads(args.threads.into());
    let mut session = Session::new(engine, Duration::from_millis(args.time), exact_rules, game);
    let (sender, commands) = mpsc::sync_channel(QUEUE_LENGTH);
    thread::spawn(move || listen(&sender));
    send_line("hello", out)?;
    for command in commands {
        let (line, cancel) = command?;
        session.answer(&line, &cancel).iter().try_for_each(|answer| send_line(answer, out))?;
    }
    Ok(())
}

/// Reads commands on a thread of its own, so that the end of a game or of the input can cancel a running search.
fn listen(commands: &SyncSender<Result<(String, Cancel)>>) {
    let (mut input, mut cancel) = (io::stdin().lock(), Cancel::default());
    for number in 1u64.. {
        let line = match read_line(&mut input).with_context(|| format!("standard input, line {number}")) {
            Ok(Some(line)) => line,
            Ok(None) => return cancel.cancel(),
            Err(error) => {
                cancel.cancel();
                return commands.send(Err(error)).unwrap_or_default();
            }
        };
        let line = after_dumps(&line);
        match split_word(line).0 {
            "goodbye" => return cancel.cancel(),
            "finish" => mem::take(&mut cancel).cancel(),
            _ => (),
        }
        if commands.send(Ok((line.to_owned(), cancel.clone()))).is_err() {
            return;
        }
    }
}

/// Strips any `dump <n>` from the start of a line. The host sends it without a newline, so the next command is stuck to
/// it.
fn after_dumps(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix("dump") {
        line = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-');
    }
    line
}
