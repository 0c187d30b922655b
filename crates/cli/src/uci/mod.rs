//! `tablut-cli uci`

mod go;
pub mod notation;
mod session;

use std::{
    io::{self, Write},
    mem,
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
};

use anyhow::{Context, Result};
use session::Session;
use tablut_engine::{Cancel, Engine};

use crate::{
    lines::{read_line, send_line, split_word},
    options::StartOptions,
};

#[derive(clap::Args)]
pub struct Args {
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Engine::MAX_THREADS as i64))]
    threads: u8,
}

struct Command {
    line: String,
    cancel: Cancel,
    /// A `go` holds this token until it has been answered, which tells the listener that the session is busy.
    _search: Option<Arc<()>>,
}

/// Writes the answers of two other threads. One runs the commands in order, and the other listens meanwhile.
pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let mut session = Session::new(start.game_after(notation::usual_rules(), "")?, args.threads.into());
    // The queue of commands has no limit, because a listener that waited for room would never see a `stop`.
    let (command_sender, commands) = mpsc::channel::<Command>();
    let (answer_sender, answers) = mpsc::channel();
    let session_answers = answer_sender.clone();
    thread::spawn(move || {
        for command in commands {
            session.answer(&command.line, &command.cancel, &mut |line| _ = session_answers.send(Ok(line)));
        }
    });
    thread::spawn(move || {
        if let Err(error) = listen(&command_sender, &answer_sender) {
            _ = answer_sender.send(Err(error));
        }
    });
    answers.into_iter().try_for_each(|answer| Ok(send_line(&answer?, out)?))
}

/// Queues the commands for the session, and does at once what cannot wait for a search to end.
fn listen(commands: &Sender<Command>, answers: &Sender<Result<String>>) -> Result<()> {
    let (mut input, mut cancel, searches) = (io::stdin().lock(), Cancel::default(), Arc::new(()));
    for number in 1u64.. {
        let line = read_line(&mut input).with_context(|| format!("standard input, line {number}"))?;
        let Some(line) = line else { break };
        match split_word(&line).0 {
            "stop" => mem::take(&mut cancel).cancel(),
            "isready" if Arc::strong_count(&searches) > 1 => _ = answers.send(Ok("readyok".to_owned())),
            word => {
                let (is_last, search) = (word == "quit", (word == "go").then(|| Arc::clone(&searches)));
                if commands.send(Command { line, cancel: cancel.clone(), _search: search }).is_err() || is_last {
                    break;
                }
            }
        }
    }
    cancel.cancel();
    Ok(())
}
