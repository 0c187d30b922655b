//! Reading the TOML files that the game saves.

use crate::fault::{Cause, Fault, LineNumbers};

/// A file of our own, with a fault's line.
pub(crate) fn read_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Fault> {
    toml::from_str(text).map_err(|error| syntax_fault(text, &error))
}

fn syntax_fault(text: &str, error: &toml::de::Error) -> Fault {
    let line = LineNumbers::of(text).at(error.span().unwrap_or_default().start);
    Cause::new("cause-syntax").with("detail", error.message()).at(line)
}

/// As [`read_toml`], for a file that people do not edit. It must have the version `known`, and is taken whole or not at all.
pub(crate) fn read_versioned<T: serde::de::DeserializeOwned>(text: &str, known: u32) -> Result<Repaired<T>, Fault> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u32,
    }
    check_version(read_toml::<Versioned>(text)?.version, known)?;
    Ok(Repaired { value: read_toml(text)?, faults: Vec::new() })
}

/// What was read from a file, and the faults of the values that had to be left out.
pub(crate) struct Repaired<T> {
    pub value: T,
    pub faults: Vec<Fault>,
}

/// With its keys and tables in lower case, and ordinary spaces for those that a web page leaves in a copy.
fn with_plain_keys(text: &str) -> String {
    let plain = |line: &str| {
        let (key, rest) = line.split_at(line.find(['=', '"', '\'']).unwrap_or(line.len()));
        key.to_ascii_lowercase() + rest
    };
    text.replace('\u{a0}', " ").split_inclusive('\n').map(plain).collect()
}

/// As [`read_toml`], for a file that people edit and in which every key has a default: a bad value costs only itself.
pub(crate) fn read_toml_leniently<T: serde::de::DeserializeOwned>(text: &str) -> Result<Repaired<T>, Fault> {
    const MOST_FAULTS: usize = 32;
    let (mut text, mut faults) = (with_plain_keys(text), Vec::new());
    loop {
        let error = match toml::from_str(&text) {
            Ok(value) => return Ok(Repaired { value, faults }),
            Err(error) => error,
        };
        let span = error.span().unwrap_or_default();
        let (first, last) = (text.floor_char_boundary(span.start), text.floor_char_boundary(span.end));
        let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[last..].find('\n').map_or(text.len(), |length| last + length);
        let lines = &text[start..end];
        if lines.trim().is_empty() || faults.len() == MOST_FAULTS {
            return Err(faults.into_iter().next().unwrap_or_else(|| syntax_fault(&text, &error)));
        }
        // As in `muted = True`.
        let lowered = lines.to_ascii_lowercase();
        if lowered != lines {
            text.replace_range(start..end, &lowered);
            continue;
        }
        let cause = Cause::new("cause-bad-line").with("text", lines.lines().next().unwrap_or_default().trim());
        faults.push(cause.with("detail", error.message()).at(LineNumbers::of(&text).at(start)));
        // The line ends stay, so that later faults keep their numbers.
        let blank = "\n".repeat(lines.matches('\n').count());
        text.replace_range(start..end, &blank);
    }
}

/// `known` is the version of a format that this release reads and writes.
pub(crate) fn check_version(found: u32, known: u32) -> Result<(), Cause> {
    if found == known { Ok(()) } else { Err(Cause::new("cause-version").with("version", found)) }
}
