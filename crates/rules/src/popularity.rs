//! How much people play each built-in rule set, and how fair they find it.
//!
//! The figures are for the games recorded on aagenielsen.dk up to September 2026. `docs/rules.md` names their source.

use crate::Rules;

/// Each rule set's name, its number of games, and the defenders' score in percent. The number for `saami` is rounded.
const FIGURES: [(&str, u32, u8); 14] = [
    ("saami", 2_700, 46),
    ("brandubh", 2_318, 62),
    ("fetlar", 1_564, 59),
    ("copenhagen", 13_640, 58),
    ("tawlbwrdd", 1_753, 45),
    ("tablut-w", 966, 49),
    ("tablut-2026", 230, 54),
    ("market", 222, 46),
    ("sea-battle-circle", 352, 51),
    ("brandubh-walker", 468, 55),
    ("brandubh-2-5w", 354, 59),
    ("lewis-cross", 664, 52),
    ("simple-tafl", 1_375, 46),
    ("old-hnefatafl", 1_222, 53),
];

impl Rules {
    /// Returns how many games between people aagenielsen.dk had recorded under these rules by September 2026. `None`
    /// means that the number is not known, and not that nobody plays them.
    ///
    /// ```
    /// # use tablut_rules::Rules;
    /// let most_played = Rules::built_in().max_by_key(Rules::recorded_games).unwrap();
    /// assert_eq!(most_played.name(), "copenhagen");
    /// ```
    pub fn recorded_games(&self) -> Option<u32> {
        Some(self.figures()?.0)
    }

    /// Returns the defenders' score in the games between people on aagenielsen.dk, in percent, if it is known. A fair
    /// game has 50.
    pub fn defenders_score(&self) -> Option<u8> {
        Some(self.figures()?.1)
    }

    /// House rules have figures only if they are a built-in rule set under another name.
    fn figures(&self) -> Option<(u32, u8)> {
        let twin = if self.is_built_in() { self.clone() } else { self.built_in_twin()? };
        FIGURES.into_iter().find(|(name, ..)| *name == twin.name()).map(|(_, games, score)| (games, score))
    }
}
