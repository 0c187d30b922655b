//! Counting move sequences, to check and to time the move generator.

use crate::{Moved, Position, Reason, Rules};

impl Rules {
    /// The number of move sequences of exactly `depth` plies. A finished game is not
    /// expanded, and repetition is ignored.
    ///
    /// ```
    /// let rules = tablut_rules::Rules::classic();
    /// assert_eq!(rules.perft(&rules.start(), 2), 4400);
    /// ```
    pub fn perft(&self, position: &Position, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ if self.outcome(position).is_some() => 0,
            _ => self.count_sequences(position, depth),
        }
    }

    fn count_sequences(&self, position: &Position, depth: u8) -> u64 {
        if depth == 1 {
            return self.count_moves(position) as u64;
        }
        let after = |played| {
            let next = Moved::unchecked(position, played).capture(self).next_position();
            // A side with no move counts nothing by itself.
            let over = [Reason::Escape, Reason::Capture, Reason::Encirclement]
                .into_iter()
                .any(|fate| self.seals(fate, &next, played.to.into()));
            if over { 0 } else { self.count_sequences(&next, depth - 1) }
        };
        self.moves(position).map(after).sum()
    }
}
