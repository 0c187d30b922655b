//! The engine's answers to its host's commands.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tablut_engine::{Analysis, Cancel, Engine, Limits};
use tablut_rules::{Game, Move, Rules, Setup, Side};

use super::{
    clock::Clock,
    lines::{printable, read_move, split_word},
};
use crate::compete::follower::{Follower, describe_search};

/// With these an `analysis` stays under the 4 KiB that a pipe passes in one piece. The host joins no fragments.
const MOST_LINES: usize = 32;
const MOST_PLIES_A_LINE: usize = 12;

pub struct Session {
    engine: Engine,
    time_without_a_clock: Duration,
    /// They overrule the host's.
    exact_rules: Option<Rules>,
    /// None after rules that we cannot play.
    follower: Option<Follower>,
    /// The host's last board could not be read, so ours is out of date.
    is_lost: bool,
    clocks: Option<[Clock; 2]>,
}

impl Session {
    pub fn new(engine: Engine, time_without_a_clock: Duration, exact_rules: Option<Rules>, game: Game) -> Self {
        let follower = Some(Follower::new(game));
        Self { engine, time_without_a_clock, exact_rules, follower, is_lost: false, clocks: None }
    }

    /// The lines to send back.
    pub fn answer(&mut self, line: &str, cancel: &Cancel) -> Vec<String> {
        let (command, rest) = split_word(line);
        self.obey(command, rest, cancel).unwrap_or_else(|error| {
            // Where the game cannot go on, the host must not be left waiting.
            let code = if matches!(command, "rules" | "play") { -1 } else { 0 };
            vec![format!("error {code} {command}: {}", printable(&format!("{error:#}")))]
        })
    }

    fn obey(&mut self, command: &str, rest: &str, cancel: &Cancel) -> Result<Vec<String>> {
        match command {
            "play" => return self.play(read_side(rest)?, cancel),
            "analyze" => return self.analyse(rest, cancel),
            "rules" => {
                (self.follower, self.is_lost, self.clocks) = (None, false, None);
                self.follower = Some(Follower::new(Game::from_opentafl_rules(rest, self.exact_rules.clone())?));
            }
            "opponent-move" => {
                let (moves, board) = split_word(rest);
                // The board is the truth. Moves that cannot be read cost only the history.
                let moves: Result<Vec<Move>> = moves.split('|').map(read_move).collect();
                self.follow(&moves.unwrap_or_default(), board)?;
            }
            "move" | "position" => self.follow(&[], rest)?,
            "side" => following(&mut self.follower, false)?.give_turn(read_side(rest)?)?,
            "clock" => self.clocks = Some(Clock::read_both(rest)?),
            "error" if rest != "5" => _ = self.follower.as_mut().map(Follower::take_refusal),
            "finish" => self.clocks = None,
            _ => (),
        }
        Ok(Vec::new())
    }

    fn follow(&mut self, moves: &[Move], board: &str) -> Result<()> {
        self.is_lost = true;
        following(&mut self.follower, false)?.follow(moves, &board.parse::<Setup>()?)?;
        self.is_lost = false;
        Ok(())
    }

    fn play(&mut self, side: Side, cancel: &Cancel) -> Result<Vec<String>> {
        let (began, follower) = (Instant::now(), following(&mut self.follower, self.is_lost)?);
        follower.give_turn(side)?;
        let clock = self.clocks.as_mut().map(|clocks| &mut clocks[side as usize]);
        let time = clock.as_ref().map_or(self.time_without_a_clock, |clock| clock.time_for_a_move());
        let chosen = follower.choose(&mut self.engine, &limits(time, cancel));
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
        let follower = following(&mut self.follower, self.is_lost)?;
        let lines = follower.lines(&mut self.engine, &limits(time, cancel), count.min(MOST_LINES));
        Ok(vec![format!("analysis {}{}", lines.len(), lines.iter().map(write_line).collect::<String>())])
    }
}

fn following(follower: &mut Option<Follower>, is_lost: bool) -> Result<&mut Follower> {
    match follower {
        None => bail!("the host's rules are not among those that this engine plays"),
        Some(_) if is_lost => bail!("the host's last position could not be read"),
        Some(follower) => Ok(follower),
    }
}

/// A fresh seed, so that games against the same opponent differ.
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
