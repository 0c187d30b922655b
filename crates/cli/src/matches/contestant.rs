//! One side of a match, as the command line names it.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use tablut_engine::{
    Analysis, Cancel, Engine, GameOver, Level, Limits,
    workshop::{Tunables, Weights, Yardstick},
};
use tablut_rules::Game;

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    kind: Kind,
    /// Its own, which overrule the match's.
    limits: Option<Limits>,
}

#[derive(Clone)]
enum Kind {
    Engine(Box<Settings>),
    Yardstick,
    Level(Level),
}

#[derive(Clone, Default)]
struct Settings {
    weights: Weights,
    tunables: Tunables,
    threads: usize,
}

/// A contestant during one game.
pub type Mover = Box<dyn FnMut(&Game) -> Result<Analysis, GameOver>>;

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|error| format!("{error:#}"))
    }
}

impl Contestant {
    fn read(text: &str) -> Result<Self> {
        let mut parts = text.split(',').map(str::trim);
        let kind = match parts.next().unwrap_or_default().to_lowercase().as_str() {
            "engine" => Kind::Engine(Box::default()),
            "yardstick" => Kind::Yardstick,
            other => Kind::Level(other.parse().ok().context("a player is engine, yardstick or level1 to level8")?),
        };
        let mut contestant = Self { name: text.to_owned(), kind, limits: None };
        for option in parts {
            let (key, value) = option.split_once('=').with_context(|| format!("{option}: write it as key=value"))?;
            contestant.set(key.trim(), value.trim()).context(option.to_owned())?;
        }
        Ok(contestant)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, &mut self.kind) {
            (_, Kind::Level(_)) => bail!("a level has no options"),
            ("time", _) => self.limits = Some(Limits::time(Duration::from_millis(value.parse()?))),
            ("nodes", _) => self.limits = Some(Limits::nodes(value.parse()?)),
            ("depth", _) => self.limits = Some(Limits::depth(value.parse()?)),
            (_, Kind::Yardstick) => bail!("the yardstick has only time, nodes and depth"),
            ("threads", Kind::Engine(settings)) => settings.threads = value.parse()?,
            ("weights", Kind::Engine(settings)) => settings.weights = crate::tune::read_weights(value)?,
            (_, Kind::Engine(settings)) => {
                let mut tunables = serde_json::to_value(&settings.tunables)?;
                tunables[key] = value.parse::<u16>()?.into();
                settings.tunables = serde_json::from_value(tunables)?;
            }
        }
        Ok(())
    }

    pub fn sit_down(&self, limits: &Limits, seed: u64) -> Mover {
        let limits = self.limits.as_ref().unwrap_or(limits).clone().with_seed(seed);
        match self.kind.clone() {
            Kind::Level(level) => Box::new(move |game| level.choose(game, seed, &Cancel::default())),
            Kind::Yardstick => {
                let mut yardstick = Yardstick::default();
                Box::new(move |game| yardstick.search(game, &limits))
            }
            Kind::Engine(settings) => {
                let Settings { weights, tunables, threads } = *settings;
                let mut engine = Engine::for_limits(&limits).with_threads(threads).with_settings(weights, tunables);
                Box::new(move |game| engine.search(game, &limits))
            }
        }
    }
}
