//! A move as far as it has been typed.

use std::fmt;

use tablut_rules::Square;

/// The squares that have been typed, each a file and perhaps a rank. Other keys are ignored, and `Display` adds the dash.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Typed(Vec<(u8, Option<u8>)>);

impl Typed {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.0.iter().filter_map(|&(file, number)| Square::new(file, number? - 1))
    }

    /// False if the letter has no place here.
    pub(super) fn add(&mut self, letter: char, board_size: u8) -> bool {
        let is_full = self.0.len() == 2;
        let file = (letter as u32).checked_sub('a' as u32).filter(|&file| file < board_size.into());
        match (self.0.last_mut(), file, letter.to_digit(10)) {
            // A mistyped letter, or the K of Ke5.
            (Some((typed, None)), Some(file), _) => *typed = file as u8,
            (_, Some(file), _) if !is_full => self.0.push((file as u8, None)),
            (Some((_, number)), _, Some(digit)) => {
                let longer = number.unwrap_or(0) * 10 + digit as u8;
                // Keeping the 1 of a 10 would name a square that was not meant.
                *number = Some(longer).filter(|longer| (1..=board_size).contains(longer));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn erase(&mut self) {
        match self.0.last_mut() {
            Some((_, number @ Some(_))) => *number = number.map(|number| number / 10).filter(|&rest| rest > 0),
            _ => _ = self.0.pop(),
        }
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (dash, (file, number)) in ["", "-"].into_iter().zip(&self.0) {
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            write!(formatter, "{dash}{}{number}", char::from(b'a' + file))?;
        }
        Ok(())
    }
}
