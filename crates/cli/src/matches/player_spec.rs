//! Parses the description of a player on the command line, and starts that player for each game.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use tablut_engine::{Cancel, Level, Limits, workshop::Yardstick};
use tablut_rules::{Game, Rules, Side};

use super::{
    external::{ExternalEngine, Protocol},
    player::{InProcess, MatchLimits, Player},
};
use crate::settings::{Settings, for_each_option};

const KINDS: &str = "a player is engine, yardstick, level1 to level8, opentafl:COMMAND, uci:COMMAND or bologna:COMMAND";

/// A player as the command line describes it, such as `engine,time=40` or `level3`.
#[derive(Clone)]
pub struct PlayerSpec {
    pub name: String,
    kind: Kind,
    /// The player's own limits, which override those of the match.
    limits: Option<Limits>,
}

#[derive(Clone)]
enum Kind {
    Engine(Box<Settings>),
    Yardstick,
    Level(Level),
    External(ExternalEngine),
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|error| format!("{error:#}"))
    }
}

impl PlayerSpec {
    fn read(text: &str) -> Result<Self> {
        // Only an external engine has a command after a colon. For other players, a colon may be part of a path.
        let protocol = text.split([',', ':']).next().and_then(Protocol::named);
        let (head, command) = protocol.and(text.split_once(':')).unwrap_or((text, ""));
        let (kind, options) = head.split_once(',').unwrap_or((head, ""));
        let kind = match (protocol, kind.trim().to_lowercase().as_str()) {
            (Some(protocol), _) => Kind::External(ExternalEngine::new(protocol, command)?),
            (_, "engine") => Kind::Engine(Box::default()),
            (_, "yardstick") => Kind::Yardstick,
            (_, other) => Kind::Level(other.parse().ok().context(KINDS)?),
        };
        let mut spec = Self { name: text.to_owned(), kind, limits: None };
        for_each_option(options, |key, value| spec.set(key, value))?;
        Ok(spec)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, &mut self.kind) {
            (_, Kind::Level(_)) => bail!("a level has no options"),
            ("name", _) => value.clone_into(&mut self.name),
            ("time", Kind::External(external)) => external.time = Some(Duration::from_millis(value.parse()?)),
            (_, Kind::External(_)) => bail!("an outside engine has only name and time"),
            ("time", _) => self.limits = Some(Limits::time(Duration::from_millis(value.parse()?))),
            ("nodes", _) => self.limits = Some(Limits::nodes(value.parse()?)),
            ("depth", _) => self.limits = Some(Limits::depth(value.parse()?)),
            (_, Kind::Yardstick) => bail!("the yardstick has only name, time, nodes and depth"),
            (_, Kind::Engine(settings)) => settings.set(key, value)?,
        }
        Ok(())
    }

    pub fn is_external(&self) -> bool {
        matches!(self.kind, Kind::External(_))
    }

    /// Checks that this player can play under these rules, in this many games at once.
    pub fn check(&self, rules: &Rules, concurrency: u8) -> Result<()> {
        match &self.kind {
            Kind::Engine(settings) => settings.check(rules),
            Kind::External(external) => external.check(rules, concurrency),
            Kind::Yardstick | Kind::Level(_) => Ok(()),
        }
    }

    pub fn start_player(&self, side: Side, match_limits: &MatchLimits, seed: u64) -> Result<Box<dyn Player>> {
        let limits = self.limits.as_ref().unwrap_or(&match_limits.limits).clone().with_seed(seed);
        Ok(match self.kind.clone() {
            Kind::Level(level) => Box::new(InProcess(move |game: &Game| level.choose(game, seed, &Cancel::default()))),
            Kind::Yardstick => {
                let mut yardstick = Yardstick::default();
                Box::new(InProcess(move |game: &Game| yardstick.search(game, &limits)))
            }
            Kind::Engine(settings) => {
                let mut engine = settings.engine(&limits);
                Box::new(InProcess(move |game: &Game| engine.search(game, &limits)))
            }
            Kind::External(external) => external.launch(side, match_limits)?,
        })
    }
}
