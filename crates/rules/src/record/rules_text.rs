//! Reads rules that come on their own, as a rule file or as an OpenTafl rules string.

use super::{RecordFault, opentafl_rules::rules_string, scanning::paste};
use crate::{Game, Rules, rule_file::RuleFile};

fn only_rules_string(text: &str) -> Option<String> {
    let text = paste::strip_markup(Some(text).filter(|text| text.len() <= RuleFile::MAX_BYTES)?);
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
    rules_string(lines.join(" ").trim()).map(str::to_owned)
}

impl Rules {
    /// Returns whether a text is an attempt at rules and not at a game, so that it is one for [`read`](Self::read).
    pub fn is_meant_by(text: &str) -> bool {
        RuleFile::is_meant_by(text) || only_rules_string(text).is_some()
    }

    /// Reads a rule file, or an OpenTafl rules string on its own. A fault in a rule file is [`RecordFault::Rules`].
    ///
    /// ```
    /// # use tablut_rules::Rules;
    /// let rules = Rules::read("dim:7 name:Club ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/")?;
    /// assert_eq!((rules.name(), rules.size()), ("Club", 7));
    /// # Ok::<(), tablut_rules::RecordFault>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, RecordFault> {
        let Some(string) = only_rules_string(text) else { return Self::from_toml(text).map_err(RecordFault::Rules) };
        let game = Game::from_opentafl_rules(&string, None)?;
        let (rules, start) = (game.rules(), game.start());
        if *start == rules.start() {
            return Ok(rules.clone());
        }
        // The string describes a built-in set, but gives it another start.
        let file = RuleFile { start: start.to_string(), first_move: start.to_move(), ..rules.file().clone() };
        Self::from_file(file).map_err(RecordFault::Rules)
    }
}
