//! Reads the log of the referee program of the Bologna Tablut competition. The log's dates and level words depend on
//! the locale, so only the messages after them are read.

use crate::{
    Declaration, Move, Ply, RecordError, Rules, Side, Square,
    record::{
        building::collection_builder::CollectionBuilder, notation::results::StatedResult, scanning::scanner::Claim,
    },
};

/// Returns a log line's message in lower case: what follows the level word, or the whole line if it has none.
fn message(line: &str) -> String {
    let line = line.replace('\u{a0}', " ").to_lowercase();
    line.split_once(": ").map_or(&*line, |(_, message)| message).trim().to_owned()
}

pub(super) fn is_log(text: &str) -> bool {
    let is_ours = |message: String| message == "inizio partita" || submitted(&message).is_some();
    // Stop at the first bracket, because the comments of an OpenTafl record may quote a log.
    text.lines().take(60).take_while(|line| !line.contains('[')).map(message).any(is_ours)
}

/// Returns the `e4 to f4` of a message such as `turn: w pawn from e4 to f4`.
fn submitted(message: &str) -> Option<&str> {
    Some(message.strip_prefix("turn:")?.split_once("pawn from")?.1.trim())
}

/// Returns the two names in a `players:` line. The first is white, who defends.
fn players(line: &str) -> Option<[&str; 2]> {
    let names = line.get(line.to_ascii_lowercase().find("players:")? + "players:".len()..)?;
    let (white, black) = names.split_once("\tvs\t").or_else(|| names.split_once(" vs "))?;
    Some([white.trim(), black.trim()])
}

/// What the log has said so far about the game that is being read.
#[derive(Default)]
pub(super) struct Progress {
    /// A move that was sent but that the referee has not accepted yet, with its line number.
    submitted: Option<(usize, String)>,
    last: Option<Ply>,
    /// The result according to the last state that the referee logged.
    status: Option<StatedResult>,
}

impl Progress {
    pub fn read_line(&mut self, games: &mut CollectionBuilder, line: usize, whole: &str) -> Result<(), RecordError> {
        let message = message(whole);
        if message.starts_with("players:") && !games.current.is_blank() {
            self.finish_game(games, line)?;
        }
        let current = &mut games.current;
        current.header.implied_rules.get_or_insert_with(|| Rules::named("ashton").expect("it is built in"));
        match message.as_str() {
            "w" | "b" => self.status = Some(StatedResult::Ongoing),
            "ww" => self.status = Some(StatedResult::WonBy(Side::Defenders)),
            "bw" => self.status = Some(StatedResult::WonBy(Side::Attackers)),
            "d" => self.status = Some(StatedResult::Drawn),
            "movimento pedina" => {
                let (line, text) = self.submitted.take().unwrap_or((line, message));
                let played: Move = text.replace(" to ", "-").parse().map_err(|_| current.not_a_move(&text).at(line))?;
                self.last = Some(current.play(line, played, games.options)?);
                games.moves_read += 1;
            }
            _ if message.starts_with("players:") => {
                for (tag, name) in ["defenders", "attackers"].into_iter().zip(players(whole).into_iter().flatten()) {
                    current.header.add_tag(line, tag, name.to_owned())?;
                }
            }
            _ if let Some(squares) = submitted(&message) => self.submitted = Some((line, squares.to_owned())),
            _ if let Some((_, square)) = message.split_once("rimossa in:")
                && let (Some(last), Ok(square)) = (&self.last, square.trim().parse::<Square>()) =>
            {
                current.check_claim(line, last, Claim { captures: square.into(), wins: false })?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Ends the current game. The referee does not log a time-out, so a log that ends with a side to move is read as
    /// one.
    pub fn finish_game(&mut self, games: &mut CollectionBuilder, line: usize) -> Result<(), RecordError> {
        let Self { submitted, status, .. } = std::mem::take(self);
        let to_move = games.current.game(games.options)?.position().to_move();
        games.current.ending.declaration = match (submitted, status) {
            (Some(_), _) => Some(Declaration::Forfeited(to_move)),
            (None, Some(StatedResult::Ongoing)) => Some(Declaration::TimedOut(to_move)),
            _ => None,
        };
        games.current.ending.result = status;
        games.finish_game(line)
    }
}
