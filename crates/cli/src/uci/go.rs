//! The limits of a `go` command.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use tablut_engine::Limits;

pub struct Go {
    pub limits: Limits,
    /// Whether the move must be held back until `stop`, even if the search ends sooner.
    pub is_infinite: bool,
}

impl Go {
    /// Parses what follows `go`. With no limit at all, the search is infinite.
    pub fn read(text: &str) -> Result<Self> {
        let mut go = Self { limits: Limits::default(), is_infinite: text.is_empty() };
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|number| number.parse::<u64>().ok());
                number.with_context(|| format!("{word} takes a whole number that is not negative"))
            };
            match word {
                "movetime" => go.limits.time = Some(Duration::from_millis(number()?)),
                "depth" => go.limits.depth = Some(number()?.try_into().unwrap_or(u32::MAX)),
                "nodes" => go.limits.nodes = Some(number()?),
                "infinite" => go.is_infinite = true,
                // White has the king in tafl, but moves first in chess, so a host could mean either side.
                "wtime" | "btime" | "winc" | "binc" | "movestogo" => {
                    bail!("this dialect has no clocks, since it calls neither side white: use movetime")
                }
                _ => bail!("\"{word}\" is none of movetime, depth, nodes and infinite"),
            }
        }
        Ok(go)
    }
}
