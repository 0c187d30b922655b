//! External engines: other programs that play in a match.

mod bologna;
mod opentafl;
mod pipes;
mod process;
mod uci;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tablut_rules::{Rules, Side};

use super::player::{MatchLimits, Player};
use crate::compete::messages::ashton;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    OpenTafl,
    Uci,
    Bologna,
}

impl Protocol {
    pub fn named(name: &str) -> Option<Self> {
        let protocols = [("opentafl", Self::OpenTafl), ("uci", Self::Uci), ("bologna", Self::Bologna)];
        protocols.into_iter().find_map(|(known, protocol)| known.eq_ignore_ascii_case(name.trim()).then_some(protocol))
    }
}

#[derive(Clone)]
pub struct ExternalEngine {
    protocol: Protocol,
    /// The program and its arguments.
    words: Vec<String>,
    /// The engine's own time a move, which overrides that of the match.
    pub time: Option<Duration>,
}

impl ExternalEngine {
    pub fn new(protocol: Protocol, command: &str) -> Result<Self> {
        let words = shlex::split(command).context("the command has a quote that is never closed")?;
        ensure!(!words.is_empty(), "a command must follow the colon, as in opentafl:COMMAND");
        Ok(Self { protocol, words, time: None })
    }

    /// Checks that the engine's protocol supports these rules, and this many games at once.
    pub fn check(&self, rules: &Rules, concurrency: u8) -> Result<()> {
        if self.protocol == Protocol::Bologna {
            ensure!(rules.built_in_twin() == Some(ashton()), "a Bologna client plays only --rules ashton");
            ensure!(
                concurrency == 1 || bologna::takes_any_port(&self.words),
                "--concurrency needs {{port}} in the command, since two games cannot share the ports 5800 and 5801"
            );
        }
        Ok(())
    }

    /// Starts the program for one game. An error here, such as a missing program, stops the match and is not counted as
    /// a fault.
    pub fn launch(&self, side: Side, limits: &MatchLimits) -> Result<Box<dyn Player>> {
        let time = self.time.unwrap_or(limits.time);
        Ok(match self.protocol {
            Protocol::OpenTafl => Box::new(opentafl::OpenTaflPlayer::launch(&self.words, side, time, limits.grace)?),
            Protocol::Uci => Box::new(uci::UciPlayer::launch(&self.words, time, limits.grace)?),
            Protocol::Bologna => Box::new(bologna::BolognaPlayer::launch(&self.words, side, time, limits.grace)?),
        })
    }
}
