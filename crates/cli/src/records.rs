//! Reads the file that a command was given.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use tablut_rules::{Collection, Record, RecordFault, read_text};

use crate::options::Start;

/// `-` is standard input. Rules that had to be assumed are named on standard error.
pub fn read(file: &Path, start: &Start) -> Result<Vec<Record>> {
    let options = start.read_options()?;
    let (name, text) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), read_text(io::stdin())),
        _ => (file.display().to_string(), File::open(file).and_then(read_text)),
    };
    let collection = Collection::read(&text.context(name.clone())?, &options).map_err(|error| {
        match (&error.fault, error.fitting_rules.first()) {
            (RecordFault::Position(cause), None) if options.setup.is_some() => anyhow!("--position: {cause}"),
            (_, Some(fitting)) => anyhow!("{name}: {error}; try --rules {fitting}"),
            _ => anyhow!("{name}: {error}"),
        }
    })?;
    if let Some(rules) = collection.assumed_rules {
        notice(&format!("{name} states no rules, so {} was assumed; --rules gives others", rules.name()));
    }
    Ok(collection.records)
}

pub fn notice(text: &str) {
    _ = writeln!(io::stderr(), "note: {text}");
}
