//! Reads the file that a command was given, and prints notes about it.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use tablut_rules::{
    Collection, MAX_COLLECTION_BYTES, MAX_TEXT_BYTES, ReadOptions, Record, RecordError, RecordFault, RecordText, Rules,
    read_text_within,
};

use crate::options::StartOptions;

/// Reads the games in a file, or in standard input for `-`. If rules had to be assumed, it says so on standard error.
pub fn read(file: &Path, start: &StartOptions) -> Result<Vec<Record>> {
    let options = start.read_options()?;
    let (name, text) = read_input(file)?;
    let collection = Collection::read(&text, &options).map_err(|error| explain(&name, &error, &options))?;
    collection.assumed_rules.inspect(|rules| note_assumed(&name, rules));
    let games = (1..).zip(&collection.records);
    note_ambiguous(&name, games.filter_map(|(game, record)| Some((game, record.ambiguous_result()?.to_owned()))));
    Ok(collection.records)
}

/// Works like [`read`] for a file that may be far larger, and hands over one game at a time with its number. Games that
/// state no rules are read under `assumed`.
pub fn read_each(file: &Path, assumed: Option<Rules>, mut take: impl FnMut(usize, Record)) -> Result<()> {
    let mut options = ReadOptions::default();
    options.assumed_rules = assumed;
    let (name, text) = read_input_within(file, MAX_COLLECTION_BYTES)?;
    let refuse = |error| explain(&name, &error, &options);
    let text = RecordText::new(&text).map_err(refuse)?;
    let (mut games, mut ambiguous) = (text.records(&options).map_err(refuse)?, Vec::new());
    for game in &mut games {
        let (number, record) = game.map_err(refuse)?;
        ambiguous.extend(record.ambiguous_result().map(|result| (number, result.to_owned())));
        take(number, record);
    }
    games.assumed_rules().filter(|_| options.assumed_rules.is_none()).inspect(|rules| note_assumed(&name, rules));
    note_ambiguous(&name, ambiguous.into_iter());
    Ok(())
}

fn explain(name: &str, error: &RecordError, options: &ReadOptions) -> anyhow::Error {
    match (&error.fault, error.fitting_rules.first()) {
        (RecordFault::Position(cause), None) if options.setup.is_some() => anyhow!("--position: {cause}"),
        (_, Some(fitting)) => anyhow!("{name}: {error}; try --rules {fitting}"),
        _ => anyhow!("{name}: {error}"),
    }
}

fn note_assumed(name: &str, rules: &Rules) {
    notice(&format!("{name} states no rules, so {} was assumed; --rules gives others", rules.name()));
}

/// `ambiguous` has the number of each game whose result is ambiguous, with that result.
fn note_ambiguous(name: &str, mut ambiguous: impl Iterator<Item = (usize, String)>) {
    let Some((game, result)) = ambiguous.next() else { return };
    let others = match ambiguous.count() {
        0 => String::new(),
        count => format!(" (and so are those of {count} more)"),
    };
    notice(&format!(
        "{name}: the result {result:?} of game {game} is ambiguous{others}, and is kept as typed; \
         write \"Attackers won\" or \"Defenders won\", or name the players in tags"
    ));
}

/// Returns the name to use in messages and the text of a file, or of standard input if the path is `-`.
pub fn read_input(file: &Path) -> Result<(String, String)> {
    read_input_within(file, MAX_TEXT_BYTES)
}

fn read_input_within(file: &Path, limit: u64) -> Result<(String, String)> {
    let (name, text) = match file.to_str() {
        Some("-") => ("standard input".to_owned(), read_text_within(io::stdin(), limit)),
        _ => (file.display().to_string(), File::open(file).and_then(|file| read_text_within(file, limit))),
    };
    Ok((name.clone(), text.context(name)?))
}

pub fn notice(text: &str) {
    _ = writeln!(io::stderr(), "note: {text}");
}
