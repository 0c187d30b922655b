//! Takes in finished pairs in the order of their numbers, so that playing several at once changes no result.

use std::{collections::BTreeMap, fs::File, io::Write};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tablut_rules::Record;

use super::{bout::Bout, pair::Pair, standing::Standing};
use crate::records::notice;

pub struct Ledger<'a> {
    pub standing: Standing,
    names: [&'a str; 2],
    /// Written pair by pair, so that a match that is stopped leaves what it had.
    saved: Option<File>,
    bar: ProgressBar,
    /// Those that finished before an earlier one.
    early: BTreeMap<u64, Pair>,
    has_failed: bool,
}

impl<'a> Ledger<'a> {
    pub fn new(standing: Standing, names: [&'a str; 2], saved: Option<File>, bar: ProgressBar) -> Self {
        Self { standing, names, saved, bar, early: BTreeMap::new(), has_failed: false }
    }

    /// Whether no more pairs are wanted.
    pub fn is_closed(&self) -> bool {
        self.has_failed || self.standing.verdict().is_some_and(|verdict| verdict.accepted.is_some())
    }

    pub fn enter(&mut self, number: u64, pair: Result<Pair>) -> Result<()> {
        let entered = pair.and_then(|pair| {
            self.early.insert(number, pair);
            self.catch_up()
        });
        self.has_failed |= entered.is_err();
        entered
    }

    fn catch_up(&mut self) -> Result<()> {
        while !self.is_closed()
            && let Some(pair) = self.early.remove(&self.standing.played)
        {
            let earlier_faults = self.standing.faults.len();
            self.standing.add(&pair);
            for spoiled in &self.standing.faults[earlier_faults..] {
                self.bar.suspend(|| notice(&spoiled.to_string()));
            }
            let verdict = self.standing.verdict().map(|verdict| format!(", {verdict}"));
            self.bar.set_message(format!("{}{}", self.standing.pairs, verdict.unwrap_or_default()));
            self.bar.inc(1);
            if let Some(file) = &mut self.saved {
                let records = pair.0.map(|bout| write_down(bout, self.names)).concat();
                file.write_all(records.as_bytes()).context("--save")?;
            }
        }
        Ok(())
    }
}

/// A fault has a tag of its own. As a termination it would give the game to the other side.
fn write_down(bout: Bout, names: [&str; 2]) -> String {
    let (mut record, sides) = (Record::new(bout.game), [bout.firsts_side, bout.firsts_side.opponent()]);
    sides.iter().zip(names).for_each(|(side, name)| record.set_tag(&side.to_string(), name));
    if let Some((culprit, fault)) = bout.fault {
        record.set_tag("fault", &format!("{}: {fault}", sides[culprit]));
    }
    record.to_otg() + "\n"
}
