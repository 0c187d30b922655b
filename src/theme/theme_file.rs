//! Reads one `theme.toml`, and keeps the line of every value.

use std::collections::BTreeMap;

use toml::{
    Spanned, Value,
    de::{DeTable, DeValue},
};

use super::keys::{self, Key};
use crate::fault::{Cause, Fault, LineNumbers, too_large};

const VERSION: f64 = 1.0;
const MAX_BYTES: usize = 256 << 10;
/// A file with more faults than this is something other than a theme.
const MAX_FAULTS: usize = 100;

#[derive(Default)]
pub(super) struct ThemeFile {
    /// The values that are valid, each with its line.
    pub values: BTreeMap<Key, (Value, usize)>,
    pub faults: Vec<Fault>,
}

/// Undoes what Windows and word processors do to a line that TOML would refuse or misread.
fn repair_line(line: &str) -> String {
    // Copied from the manual with the fence round it.
    let line = if line.starts_with("```") { "" } else { line };
    let line = line.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}', '\u{1a}'], "");
    let line = if line.contains('"') { line } else { line.replace(['“', '”', '„'], "\"") };
    // In "pictures\throne.svg" nobody means a tab.
    let is_path = line.contains('\\') && line.split_once('=').is_some_and(|(_, value)| value.contains('.'));
    if is_path && !line.contains("\\\"") { line.replace('\\', "/") } else { line }
}

fn scalar(value: &DeValue) -> Option<Value> {
    match value {
        DeValue::String(text) => Some(text.as_ref().into()),
        DeValue::Float(number) => number.as_str().parse().ok().map(Value::Float),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok().map(|whole| Value::Float(whole as f64))
        }
        _ => None,
    }
}

/// TOML's own words mislead for the commonest mistakes: it takes `teal` for a misspelt `true`.
fn syntax_cause(line: &str, error: &toml::de::Error) -> Cause {
    let (key, value) = line.split_once('=').unwrap_or((line, ""));
    let value = value.trim().split(" #").next().unwrap_or_default().trim();
    if error.message().contains("duplicate") {
        Cause::new("cause-twice").with("key", key.split(" #").next().unwrap_or_default().trim())
    } else if value.contains(',') && value.replace(',', ".").parse::<f64>().is_ok() {
        Cause::new("cause-decimal-comma").with("value", value.replace(',', "."))
    } else if value.starts_with(|first: char| first.is_alphabetic() || first == '#')
        && !value.contains(['"', '\''])
        && !value.starts_with("# ")
    {
        Cause::new("cause-bare-text").with("value", value)
    } else {
        Cause::new("cause-syntax").with("detail", error.message())
    }
}

impl ThemeFile {
    pub fn read(bytes: &[u8]) -> Self {
        let mut theme_file = Self::default();
        if bytes.len() > MAX_BYTES {
            theme_file.faults.push(too_large(MAX_BYTES).into());
            return theme_file;
        }
        let rows: Vec<String> = tablut_rules::decode_text(bytes).split('\n').map(repair_line).collect();
        let text = rows.join("\n");
        let lines = LineNumbers::of(&text);
        let (top, errors) = DeTable::parse_recoverable(&text);
        for error in errors.iter().take(MAX_FAULTS) {
            let line = lines.at(error.span().unwrap_or_default().start);
            theme_file.add_fault(line, syntax_cause(&rows[line - 1], error));
        }
        for (name, value) in top.get_ref() {
            let plain = keys::plain(name.get_ref());
            match value.get_ref().as_table().map(|table| (table, keys::check_table(&plain))) {
                None => theme_file.take(Key { table: String::new(), name: plain }, value, &lines),
                Some((_, Err(cause))) => theme_file.add_fault(lines.at(name.span().start), cause),
                Some((table, Ok(()))) => table.iter().for_each(|(name, value)| {
                    theme_file.take(Key { table: plain.clone(), name: keys::plain(name.get_ref()) }, value, &lines);
                }),
            }
        }
        // A later format's keys would all be unknown, and the version is the cause.
        if let Some((version, line)) = theme_file.head("version").filter(|(version, _)| *version != VERSION.into()) {
            let cause = Cause::new("cause-version").with("version", version.as_float().unwrap_or_default());
            return Self { faults: vec![cause.at(*line)], ..Self::default() };
        }
        theme_file.faults.sort_by_key(|fault| fault.line);
        theme_file
    }

    /// A value above the first table.
    pub fn head(&self, name: &str) -> Option<&(Value, usize)> {
        self.values.get(&Key { table: String::new(), name: name.to_owned() })
    }

    fn has_fault_at(&self, line: usize) -> bool {
        self.faults.len() == MAX_FAULTS || self.faults.iter().any(|fault| fault.line == Some(line))
    }

    /// Once for each line.
    fn add_fault(&mut self, line: usize, cause: Cause) {
        if !self.has_fault_at(line) {
            self.faults.push(cause.at(line));
        }
    }

    fn take(&mut self, key: Key, value: &Spanned<DeValue>, lines: &LineNumbers) {
        let line = lines.at(value.span().start);
        if self.has_fault_at(line) {
            return;
        }
        match key.check(scalar(value.get_ref())) {
            Ok(value) => _ = self.values.insert(key, (value, line)),
            Err(cause) => self.add_fault(line, cause),
        }
    }
}
