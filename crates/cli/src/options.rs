//! The options that every command shares: which rules, from which position.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use tablut_rules::{Game, ReadOptions, Record, RecordFault, Rules, Side, read_text};

#[derive(clap::Args)]
pub struct StartOptions {
    /// classic, saami, ashton, sea-battle, brandubh, fetlar, copenhagen, tawlbwrdd, tablut-w, tablut-2026, market, sea-battle-circle, brandubh-walker, brandubh-2-5w, lewis-cross, simple-tafl, old-hnefatafl, a rule file, or an OpenTafl rules string, which may be in a file too [default: what the record says, else classic]
    #[arg(long, global = true, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// An OpenTafl position string, rank 1 first [default: the rule set's start]
    #[arg(long, global = true)]
    position: Option<String>,
    /// The side that moves first [default: the rule set's first mover]
    #[arg(long, global = true, value_name = "SIDE", ignore_case = true)]
    to_move: Option<SideName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum SideName {
    Attackers,
    Defenders,
}

impl SideName {
    pub fn side(self) -> Side {
        Side::BOTH[self as usize]
    }
}

impl StartOptions {
    /// Returns only the options that were given, so that a record can fill in the rest.
    pub fn read_options(&self) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.rules = self.rules.as_deref().map(load_rules).transpose()?;
        options.setup = self.position.as_deref().map(str::parse).transpose().context("--position")?;
        options.to_move = self.to_move.map(SideName::side);
        Ok(options)
    }

    /// Returns a game with no moves, using the defaults for options that were not given.
    pub fn game(&self) -> Result<Game> {
        self.game_after(Rules::classic(), "")
    }

    /// Returns the game after the moves of a `--moves` option. It is under `assumed`, unless `--rules` gives others.
    pub fn game_after(&self, assumed: Rules, moves: &str) -> Result<Game> {
        let mut options = self.read_options()?;
        let rules = options.rules.clone().unwrap_or(assumed);
        options.assumed_rules = Some(rules.clone());
        let setup = options.setup.unwrap_or(rules.start().into());
        let to_move = options.to_move.unwrap_or(rules.start().to_move());
        let unplayed = Game::from_setup(rules, &setup, to_move).context("--position")?;
        if moves.trim().is_empty() {
            return Ok(unplayed);
        }
        let mut records = Record::read_all(moves, &options).context("--moves")?;
        match (records.pop(), records.len()) {
            (Some(record), 0) => Ok(record.game),
            _ => bail!("--moves: give the moves of one game"),
        }
    }

    /// Works like [`game`](Self::game), but fails if the position already ends the game.
    pub fn open_game(&self) -> Result<Game> {
        Some(self.game()?).filter(|game| game.outcome().is_none()).context("--position: the game is already over")
    }
}

fn load_rules(name: &str) -> Result<Rules> {
    if let Some(rules) = Rules::named(name) {
        return Ok(rules);
    }
    if Rules::is_meant_by(name) {
        return read_rules(name).context("--rules");
    }
    if !Path::new(name).exists() {
        let known: Vec<String> = Rules::built_in().map(|rules| rules.name().to_owned()).collect();
        bail!("--rules: {name:?} is neither a file nor a built-in rule set ({})", known.join(", "));
    }
    let text = File::open(name).and_then(read_text).context(name.to_owned())?;
    read_rules(&text).context(name.to_owned())
}

fn read_rules(text: &str) -> Result<Rules> {
    Rules::read(text).map_err(|fault| match fault {
        RecordFault::Rules(error) => error.into(),
        RecordFault::UnsupportedRules(rules) => {
            anyhow!("these rules ({rules}) are not among those that this release plays")
        }
        other => other.into(),
    })
}
