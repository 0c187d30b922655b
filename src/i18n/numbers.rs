//! Dates and numbers, as the language in use writes them.

use tablut_library::Date;

use super::{Words, args, shortened};

impl Words {
    /// The date in a record's tag. One that cannot be understood stays as it is written.
    pub fn date(&self, tag: &str) -> String {
        let Some(Date { year, month, day, .. }) = Date::read(tag) else {
            // PGN writes an unknown date as ????.??.??
            return if tag.contains(char::is_alphanumeric) { shortened(tag, 20) } else { String::new() };
        };
        let (year, month) = (year.to_string(), month.map(|month| self.with("date-month-name", args![month = month])));
        match (month, day) {
            (Some(month), Some(day)) => self.with("date-of-day", args![day = day, month = month, year = year]),
            (Some(month), None) => self.with("date-of-month", args![month = month, year = year]),
            (None, _) => year,
        }
    }

    /// A count with its thousands set apart.
    pub fn number(&self, number: usize) -> String {
        match (number / 1000, number % 1000) {
            (0, rest) => rest.to_string(),
            (thousands, rest) => format!("{}{}{rest:03}", self.number(thousands), self.get("thousands-separator")),
        }
    }

    /// A share from 0 to 1, in whole percent.
    pub fn percent(&self, share: f32) -> String {
        self.with("percent", args![number = (share * 100.0).round()])
    }

    /// Such as "1,752 games".
    pub fn games(&self, count: usize) -> String {
        self.with("games-count", args![count = count, number = self.number(count)])
    }
}
