//! The engine's answers to its host's commands.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tablut_engine::{Analysis, Cancel, Engine, Limits};
use tablut_rules::{Game, Move, Rules, Setup, Side};

use super::{clock::Clock, notation::read_move};
use crate::{
    compete::tracker::{GameTracker, describe_search},
    lines::{printable, split_word},
};

/// These two limits keep an `analysis` line under the 4 KiB that a pipe passes in one piece, since the host does not
/// join parts.
const MOST_LINES: usize = 32;
const MOST_PLIES_A_LINE: usize = 12;

pub struct Session {
    engine: Engine,
    time_without_a_clock: Duration,
    /// The rules from the command line, which override those of the host.
    exact_rules: Option<Rules>,
    /// The game, or `None` after the host has sent rules that we cannot play.
    tracker: Option<GameTracker>,
    /// Whether the host's last board could not be read, so that ours is out of date.
    is_out_of_sync: bool,
    clocks: Option<[Clock; 2]>,
}

impl Session {
    pub fn new(engine: Engine, time_without_a_clock: Duration, exact_rules: Option<Rules>, game: Game) -> Self {
        let tracker = Some(GameTracker::new(game));
        Self { engine, time_without_a_clock, exact_rules, tracker, is_out_of_sync: false, clocks: None }
    }

    /// Handles one command, and returns the lines to send back.
    pub fn answer(&mut self, line: &str, cancel: &Cancel) -> Vec<String> {
        let (command, rest) = split_word(line);
        self.run_command(command, rest, cancel).unwrap_or_else(|error| {
            // Code -1 is fatal. Send it when the game cannot go on, so that the host is not left waiting.
            let code = if matches!(command, "rules" | "play") { -1 } else { 0 };
            vec![format!("error {code} {command}: {}", printable(&format!("{error:#}")))]
        })
    }

    fn run_command(&mut self, command: &str, rest: &str, cancel: &Cancel) -> Result<Vec<String>> {
        match command {
            "play" => return self.play(read_side(rest)?, cancel),
            "analyze" => return self.analyse(rest, cancel),
            "rules" => {
                (self.tracker, self.is_out_of_sync, self.clocks) = (None, false, None);
                self.tracker = Some(GameTracker::new(Game::from_opentafl_rules(rest, self.exact_rules.clone())?));
            }
            "opponent-move" => {
                let (moves, board) = split_word(rest);
                // The board is what counts. If the moves cannot be read, only the history is lost.
                let moves: Result<Vec<Move>> = moves.split('|').map(read_move).collect();
                self.follow(&moves.unwrap_or_default(), board)?;
            }
            "move" | "position" => self.follow(&[], rest)?,
            "side" => usable_tracker(&mut self.tracker, false)?.give_turn(read_side(rest)?)?,
            "clock" => self.clocks = Some(Clock::read_both(rest)?),
            "error" if rest != "5" => _ = self.tracker.as_mut().map(GameTracker::take_refusal),
            "finish" => self.clocks = None,
            _ => (),
        }
        Ok(Vec::new())
    }

    fn follow(&mut self, moves: &[Move], board: &str) -> Result<()> {
        self.is_out_of_sync = true;
        usable_tracker(&mut self.tracker, false)?.follow(moves, &board.parse::<Setup>()?)?;
        self.is_out_of_sync = false;
        Ok(())
    }

    fn play(&mut self, side: Side, cancel: &Cancel) -> Result<Vec<String>> {
        let (began, tracker) = (Instant::now(), usable_tracker(&mut self.tracker, self.is_out_of_sync)?);
        tracker.give_turn(side)?;
        let clock = self.clocks.as_mut().map(|clocks| &mut clocks[side as usize]);
        let time = clock.as_ref().map_or(self.time_without_a_clock, |clock| clock.time_for_a_move());
        let chosen = tracker.choose(&mut self.engine, &limits(time, cancel));
        let (chosen, found) = chosen.with_context(|| format!("the {side} have no move left"))?;
        clock.into_iter().for_each(|clock| clock.spend(began.elapsed()));
        let status = found.map(|found| format!("status {chosen}: {}", describe_search(&found)));
        Ok(status.into_iter().chain([format!("move {chosen}")]).collect())
    }

    fn analyse(&mut self, request: &str, cancel: &Cancel) -> Result<Vec<String>> {
        let (count, seconds) = split_word(request);
        let time = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let (Ok(count @ 1..), Some(time)) = (count.parse::<usize>(), time) else {
            bail!("it takes a number of moves and a number of seconds");
        };
        let tracker = usable_tracker(&mut self.tracker, self.is_out_of_sync)?;
        let lines = tracker.lines(&mut self.engine, &limits(time, cancel), count.min(MOST_LINES));
        Ok(vec![format!("analysis {}{}", lines.len(), lines.iter().map(write_line).collect::<String>())])
    }
}

fn usable_tracker(tracker: &mut Option<GameTracker>, is_out_of_sync: bool) -> Result<&mut GameTracker> {
    match tracker {
        None => bail!("the host's rules are not among those that this engine plays"),
        Some(_) if is_out_of_sync => bail!("the host's last position could not be read"),
        Some(tracker) => Ok(tracker),
    }
}

/// Returns the limits for one search. The seed is random, so that games against the same opponent differ.
fn limits(time: Duration, cancel: &Cancel) -> Limits {
    let mut limits = Limits::time(time).with_seed(fastrand::u64(..));
    limits.cancel = cancel.clone();
    limits
}

fn read_side(word: &str) -> Result<Side> {
    Side::BOTH.into_iter().find(|side| side.to_string() == word).context("a side is attackers or defenders")
}

fn write_line(found: &Analysis) -> String {
    let moves: Vec<String> = found.line.iter().take(MOST_PLIES_A_LINE).map(Move::to_string).collect();
    format!(" {} {:.2}", moves.join("|"), f64::from(found.score) / 100.0)
}
