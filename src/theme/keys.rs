//! Which keys a theme has and what each may hold. Oak sets them all, so its file is the list.

use std::{fmt, sync::LazyLock};

use toml::{Table, Value};

use super::{built_in_font, paths, sources::OAK, style::Style, value::Colour};
use crate::fault::{Cause, likeness};

/// Colours under any name, for a theme's own pictures.
pub(super) const PALETTE: &str = "palette";
/// The theme's name in other languages.
pub(super) const NAMES: &str = "names";
const HEAD: [&str; 4] = ["version", "name", "author", "extends"];

static TABLES: LazyLock<Table> = LazyLock::new(|| OAK.parse().expect("oak is valid TOML"));

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    /// Empty above the first table.
    pub table: String,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Colour,
    Number,
    Text,
    Word,
    Picture,
    Sound,
    Font,
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let dot = if self.table.is_empty() { "" } else { "." };
        write!(formatter, "{}{dot}{}", self.table, self.name)
    }
}

/// `Frame_Width` is `frame-width`.
pub(super) fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

fn every_key() -> impl Iterator<Item = Key> {
    let in_table = |(table, keys): (&'static String, &'static Value)| {
        let names = keys.as_table().into_iter().flat_map(Table::keys);
        names.map(move |name| Key { table: table.clone(), name: name.clone() })
    };
    let head = HEAD.into_iter().map(|name| Key { table: String::new(), name: name.to_owned() });
    TABLES.iter().filter(|(table, _)| *table != NAMES).flat_map(in_table).chain(head)
}

pub(super) fn check_table(table: &str) -> Result<(), Cause> {
    let tables = || TABLES.iter().filter(|(_, keys)| keys.is_table()).map(|(name, _)| name.as_str()).chain([PALETTE]);
    if tables().any(|known| known == table) {
        return Ok(());
    }
    Err(Cause::new("cause-unknown-table").with("table", table).suggesting(table, tables()))
}

impl Key {
    pub fn kind(&self) -> Option<Kind> {
        Some(match (self.table.as_str(), self.name.as_str()) {
            ("", "version") => Kind::Number,
            ("", "name" | "author" | "extends") | (NAMES, _) => Kind::Text,
            (PALETTE, _) => Kind::Colour,
            (table, name) => match TABLES.get(table)?.get(name)?.as_str() {
                None => Kind::Number,
                Some(_) if table == "sounds" => Kind::Sound,
                Some(_) if name.ends_with("picture") => Kind::Picture,
                Some(_) if name.ends_with("font") => Kind::Font,
                Some(text) if text.starts_with('#') => Kind::Colour,
                Some(_) => Kind::Word,
            },
        })
    }

    /// A key of its own table is suggested first, unless another table has this very name.
    fn unknown(&self) -> Cause {
        if let Some(known) = every_key().find(|key| key.name == self.name && !key.table.is_empty()) {
            return Cause::new("cause-misplaced-key").with("key", known.name).with("table", known.table);
        }
        let likeness = |key: &Key| likeness(&self.name, &key.name) - if key.table == self.table { 0.0 } else { 0.2 };
        Cause::new("cause-unknown-key").with("key", self).with_nearest(every_key().map(|key| (likeness(&key), key)))
    }

    /// The value in its plain form. `None` stands for one that is neither text nor a number.
    pub fn check(&self, written: Option<Value>) -> Result<Value, Cause> {
        let kind = self.kind().ok_or_else(|| self.unknown())?;
        let value = match (kind, written) {
            (Kind::Number, Some(Value::Float(number))) => number.into(),
            (Kind::Number, text) => {
                let number = text.and_then(|text| text.as_str()?.trim().replace(',', ".").parse::<f64>().ok());
                number.ok_or_else(|| Cause::new("cause-needs-number").with("key", self))?.into()
            }
            (_, Some(Value::String(text))) => self.check_text(kind, text.trim())?.into(),
            _ => return Err(Cause::new("cause-needs-text").with("key", self)),
        };
        if matches!(kind, Kind::Number | Kind::Word) && !self.table.is_empty() {
            self.check_by_type(&value)?;
        }
        Ok(value)
    }

    fn check_text(&self, kind: Kind, text: &str) -> Result<String, Cause> {
        match kind {
            Kind::Colour => match Colour::try_from(text.to_owned()) {
                Ok(colour) => Ok(colour.to_string()),
                Err(_) => Err(Cause::new("cause-colour").with("key", self).with("value", text)),
            },
            Kind::Font if built_in_font(&plain(text)).is_some() => Ok(plain(text)),
            // An empty name turns a picture or a sound off. That is not allowed for a piece, which would be invisible.
            Kind::Picture | Kind::Sound if text.is_empty() && self.table != "pieces" => Ok(String::new()),
            Kind::Picture | Kind::Sound | Kind::Font => paths::inside("", text),
            Kind::Word => Ok(plain(text)),
            Kind::Text | Kind::Number => Ok(text.chars().filter(|letter| !letter.is_control()).take(80).collect()),
        }
    }

    /// [`Style`]'s types know what is allowed, and say so as their error.
    fn check_by_type(&self, value: &Value) -> Result<(), Cause> {
        let mut tables = TABLES.clone();
        tables[&self.table][&self.name] = value.clone();
        tables.try_into::<Style>().map(drop).map_err(|error| {
            Cause::new("cause-not-allowed").with("key", self).with("value", value).with("allowed", error.message())
        })
    }
}
