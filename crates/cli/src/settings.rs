//! Parses an engine's options from the command line, such as `threads=2,reduction=0`.

use std::{fs::File, io::Read, path::Path, str::FromStr};

use anyhow::{Context, Result, ensure};
use tablut_engine::{
    Engine, Limits,
    workshop::{self, Network, NetworkChoice, Weights},
};
use tablut_rules::{Rules, read_text};

#[derive(Clone, Default)]
pub struct Settings {
    pub engine: workshop::Settings,
    threads: usize,
    contempt: u16,
}

impl FromStr for Settings {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut settings = Self::default();
        for_each_option(text, |key, value| settings.set(key, value)).map_err(|error| format!("{error:#}"))?;
        Ok(settings)
    }
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "threads" => self.threads = value.parse()?,
            "contempt" => self.contempt = value.parse()?,
            "weights" => {
                self.engine.weights = Some(read_weights(value)?);
                // The weights would be ignored if a network were in use.
                self.engine.network = NetworkChoice::Off;
            }
            "network" if value == "off" => self.engine.network = NetworkChoice::Off,
            "network" => self.engine.network = NetworkChoice::Given(read_network(value)?),
            _ => {
                for tunables in &mut self.engine.tunables {
                    let mut fields = serde_json::to_value(&tunables)?;
                    ensure!(fields.get(key).is_some(), "there is no such option");
                    fields[key] = value.parse::<u16>()?.into();
                    *tunables = serde_json::from_value(fields)?;
                }
            }
        }
        Ok(())
    }

    pub fn check(&self, rules: &Rules) -> Result<()> {
        if let NetworkChoice::Given(Network { shape, .. }) = self.engine.network {
            let (size, goal) = (shape.size, if shape.has_corner_goal { "a corner" } else { "any edge" });
            ensure!(
                shape.suits(rules),
                "this network needs a symmetrical {size}x{size} board on which the king escapes to {goal}"
            );
        }
        Ok(())
    }

    pub fn engine(&self, limits: &Limits) -> Engine {
        Engine::for_limits(limits)
            .with_threads(self.threads)
            .with_contempt(self.contempt)
            .with_settings(self.engine.clone())
    }
}

/// Calls `set` for each `key=value` between commas.
pub fn for_each_option(text: &str, mut set: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
    text.split(',').map(str::trim).filter(|option| !option.is_empty()).try_for_each(|option| {
        let (key, value) = option.split_once('=').with_context(|| format!("{option}: write it as key=value"))?;
        set(key.trim(), value.trim()).context(option.to_owned())
    })
}

pub fn read_weights(path: impl AsRef<Path>) -> Result<Weights> {
    Ok(File::open(path).and_then(read_text)?.parse()?)
}

fn read_network(path: &str) -> Result<Network> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Network::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= Network::MAX_BYTES, "a network has at most {} bytes, but this has more", Network::MAX_BYTES);
    Ok(Network::read(bytes.leak())?)
}
