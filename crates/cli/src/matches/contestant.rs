//! One side of a match, as the command line names it.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use tablut_engine::{Analysis, Cancel, GameOver, Level, Limits, workshop::Yardstick};
use tablut_rules::Game;

use crate::settings::{Settings, for_each_option};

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
        let (kind, options) = text.split_once(',').unwrap_or((text, ""));
        let kind = match kind.trim().to_lowercase().as_str() {
            "engine" => Kind::Engine(Box::default()),
            "yardstick" => Kind::Yardstick,
            other => Kind::Level(other.parse().ok().context("a player is engine, yardstick or level1 to level8")?),
        };
        let mut contestant = Self { name: text.to_owned(), kind, limits: None };
        for_each_option(options, |key, value| contestant.set(key, value))?;
        Ok(contestant)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, &mut self.kind) {
            (_, Kind::Level(_)) => bail!("a level has no options"),
            ("time", _) => self.limits = Some(Limits::time(Duration::from_millis(value.parse()?))),
            ("nodes", _) => self.limits = Some(Limits::nodes(value.parse()?)),
            ("depth", _) => self.limits = Some(Limits::depth(value.parse()?)),
            (_, Kind::Yardstick) => bail!("the yardstick has only time, nodes and depth"),
            (_, Kind::Engine(settings)) => settings.set(key, value)?,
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
                let mut engine = settings.engine(&limits);
                Box::new(move |game| engine.search(game, &limits))
            }
        }
    }
}
