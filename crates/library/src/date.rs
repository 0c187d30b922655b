//! The date of a game, from a tag as people and programs write one.

/// A date, of which the day or the month may be unknown. Earlier dates sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Date {
    /// The year.
    pub year: u16,
    /// The month, from 1 to 12.
    pub month: Option<u8>,
    /// The day of the month. It is known only if the month is.
    pub day: Option<u8>,
}

impl Date {
    /// Reads `2024.03.05`, `2024-03-05T18:00`, `2024.??.??`, `5.3.2024` or `March 5, 2024`. It returns `None` for any
    /// other text, and for one such as `3/5/2024`, in which either number may be the month.
    ///
    /// ```
    /// # use tablut_library::Date;
    /// assert_eq!(Date::read("5.3.2024"), Date::read("2024-03-05 18:00"));
    /// assert_eq!(Date::read("5 Mar 2024"), Date::read("March 5th, 2024"));
    /// assert_eq!(Date::read("5 Mar 2024").and_then(|date| date.month), Some(3));
    /// assert_eq!(Date::read("3/5/2024"), None);
    /// ```
    pub fn read(text: &str) -> Option<Self> {
        Self::from_words(text).or_else(|| Self::from_numbers(text))
    }

    /// Reads a date whose month has its English name, or the start of that.
    fn from_words(text: &str) -> Option<Self> {
        const MONTHS: &str = "january february march april may june july august september october november december";
        let text = text.to_lowercase();
        let words = || text.split([' ', ',', '.', '-']);
        let month_of =
            |word: &str| (1..).zip(MONTHS.split(' ')).find(|(_, name)| word.len() >= 3 && name.starts_with(word));
        let (month, _) = words().find_map(month_of)?;
        let numbers = || words().filter_map(|word| word.trim_end_matches(char::is_alphabetic).parse::<u16>().ok());
        let day = numbers().find(|day| (1..=31).contains(day)).map(|day| day as u8);
        Some(Self { year: numbers().find(|year| (1000..=9999).contains(year))?, month: Some(month), day })
    }

    fn from_numbers(text: &str) -> Option<Self> {
        let text = text.trim().split([' ', 'T']).next()?;
        let parts: Vec<&str> = text.split(['.', '-', '/']).take(4).collect();
        let exceeds_months = |part: &str| part.parse::<u8>().is_ok_and(|number| number > 12);
        let [year, month, day] = match parts[..] {
            [year] => [year, "?", "?"],
            [year, month] => [year, month, "?"],
            [year, month, day] if year.len() == 4 => [year, month, day],
            [day, month, year] if text.contains('.') || exceeds_months(day) || day == month => [year, month, day],
            [month, day, year] if exceeds_months(day) => [year, month, day],
            _ => return None,
        };
        let within = |part: &str, last: u8| match part.starts_with('?') {
            true => Some(None),
            false => part.parse().ok().filter(|number| (1..=last).contains(number)).map(Some),
        };
        let (year, month) = (year.parse().ok().filter(|_| year.len() == 4)?, within(month, 12)?);
        Some(Self { year, month, day: month.and(within(day, 31)?) })
    }
}
