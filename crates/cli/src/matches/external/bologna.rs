//! The referee's end of the Bologna protocol, for one client and one game.

use std::{
    net::{Ipv4Addr, TcpListener},
    process::Stdio,
    sync::mpsc::RecvTimeoutError,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use tablut_rules::{Game, Move, Side};

use super::process::{POLL, Process, START_TIMEOUT};
use crate::{
    compete::{
        connection::Connection,
        messages::{Action, State, Turn, colour, default_port},
    },
    lines::printable,
    matches::player::{Fault, FaultKind, Player},
};

const HOST: Ipv4Addr = Ipv4Addr::LOCALHOST;

pub fn takes_any_port(words: &[String]) -> bool {
    words.iter().any(|word| word.contains("{port}"))
}

pub struct BolognaPlayer {
    side: Side,
    /// The time that the client has for a move, including the grace period.
    timeout: Duration,
    /// How many of the game's positions have been sent to the client.
    shown: usize,
    /// The listening socket, until the client has connected.
    listener: Option<TcpListener>,
    /// The connection. It is declared before the process so that it is dropped first, which lets the client exit by
    /// itself.
    connection: Option<Connection>,
    process: Process,
}

impl BolognaPlayer {
    pub fn launch(words: &[String], side: Side, time: Duration, grace: Duration) -> Result<Self> {
        let port = if takes_any_port(words) { 0 } else { default_port(side) };
        let listener = TcpListener::bind((HOST, port)).with_context(|| format!("cannot listen on {HOST}:{port}"))?;
        listener.set_nonblocking(true)?;
        // Clients take whole seconds.
        let seconds = (time.as_millis().div_ceil(1000) as u64).max(1);
        let fields = [
            ("{side}", colour(side).to_owned()),
            ("{seconds}", seconds.to_string()),
            ("{host}", HOST.to_string()),
            ("{port}", listener.local_addr()?.port().to_string()),
        ];
        let fill = |word: &String| fields.iter().fold(word.clone(), |word, (field, value)| word.replace(field, value));
        let process = Process::start(&words.iter().map(fill).collect::<Vec<_>>(), Stdio::null)?;
        let timeout = Duration::from_secs(seconds).saturating_add(grace);
        Ok(Self { side, timeout, shown: 0, listener: Some(listener), connection: None, process })
    }

    fn accept_connection(&mut self, listener: &TcpListener) -> Result<(), Fault> {
        let began = Instant::now();
        while self.connection.is_none() {
            // Check this before accepting, so that a client that connected and then exited is still heard.
            let has_ended = self.process.has_ended();
            match listener.accept().and_then(|(stream, _)| Connection::new(stream, || ())) {
                Ok(connection) => self.connection = Some(connection),
                Err(_) if has_ended => return Err(self.process.crash()),
                Err(_) if began.elapsed() > START_TIMEOUT => return Err(Fault::timed_out("connection", START_TIMEOUT)),
                Err(_) => thread::sleep(POLL),
            }
        }
        self.receive("name", START_TIMEOUT).map(drop)
    }

    fn receive(&mut self, awaited: &str, timeout: Duration) -> Result<Vec<u8>, Fault> {
        match self.connection.as_ref().map(|connection| connection.incoming.recv_timeout(timeout)) {
            Some(Ok(Ok(message))) => Ok(message.body),
            Some(Ok(Err(error))) => Err(FaultKind::Nonsense.because(error)),
            Some(Err(RecvTimeoutError::Timeout)) => Err(Fault::timed_out(awaited, timeout)),
            _ => Err(self.process.crash()),
        }
    }

    fn ask(&mut self, game: &Game, timeout: Duration) -> Result<Vec<u8>, Fault> {
        self.show_next(game, Turn::of(self.side));
        self.receive("move", timeout)
    }

    fn show_next(&mut self, game: &Game, turn: Turn) {
        let state = State::new(game.rules(), game.position_after(self.shown), turn);
        self.connection.iter_mut().for_each(|connection| connection.send(&state));
        self.shown += 1;
    }
}

impl Player for BolognaPlayer {
    /// Sends the client the positions that it has not seen. The protocol has no openings, and many clients follow a
    /// game board by board from its start. So during the opening the client is asked for its moves, and then shown the
    /// opening's moves in their place.
    fn observe(&mut self, game: &Game) -> Result<(), Fault> {
        if let Some(listener) = self.listener.take() {
            self.accept_connection(&listener)?;
        }
        while self.shown <= game.plies().len() {
            let to_move = game.position_after(self.shown).to_move();
            match (to_move == self.side, self.shown < game.plies().len()) {
                // Some clients set themselves up only when they are first asked.
                (true, true) => _ = self.ask(game, self.timeout.saturating_add(START_TIMEOUT))?,
                (true, false) => break,
                (false, _) => self.show_next(game, Turn::of(to_move)),
            }
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move, Fault> {
        let answer = self.ask(game, self.timeout)?;
        Action::read(&answer).map_err(|error| FaultKind::Nonsense.because(printable(&format!("no move: {error:#}"))))
    }

    fn finish(&mut self, game: &Game) {
        self.show_next(game, Turn::won_by(game.outcome().and_then(|outcome| outcome.winner)));
    }
}
