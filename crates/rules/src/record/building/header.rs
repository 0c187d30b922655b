//! What a record says apart from its moves: its tags, its title and its start position.

use crate::{
    RecordError, RecordFault, Rules, Setup, Side,
    record::notation::{
        pgn_tags,
        positions::{self, StatedPosition},
        rule_names,
        tags::{AMBIGUOUS_RESULT_TAG, DERIVED_TAGS, EXACT_TAG, START_COMMENT_TAG},
        words::side_named,
    },
};

pub(crate) const MAX_TAGS: usize = 200;

pub(crate) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub(crate) struct Header {
    pub tags: Vec<Tag>,
    /// The rules that the format implies, such as Ashton for a Bologna log.
    pub implied_rules: Option<Rules>,
    /// The rules that a title or a `variant` tag names.
    pub named_rules: Option<Result<Rules, RecordError>>,
    /// Whether a name that two rule sets share means the second of them.
    pub prefers_namesakes: bool,
    /// Whether the game has a tag in PGN's form.
    pub is_pgn: bool,
    /// The side whose player the tags name first. The first figure of a score such as `1-0` is that side's.
    pub first_named: Option<Side>,
    /// The side to move according to a line above or below the start position.
    pub titled_side: Option<Side>,
    /// A start position given on a line of its own, with its line number and the side to move.
    pub setup: Option<(usize, Setup, Option<Side>)>,
}

impl Header {
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) -> Result<(), RecordError> {
        self.tags.retain(|tag| !["result", AMBIGUOUS_RESULT_TAG].contains(&name) || tag.name != name);
        // The tags that our writer adds do not count toward the limit, so any record that was read can be read again
        // once it is written.
        let counts = |name: &str| {
            !DERIVED_TAGS.contains(&name) && ![START_COMMENT_TAG, AMBIGUOUS_RESULT_TAG, "variant"].contains(&name)
        };
        if counts(name) && self.tags.iter().filter(|tag| counts(&tag.name)).count() == MAX_TAGS {
            return Err(RecordFault::TooManyTags(MAX_TAGS).at(line));
        }
        if name == "variant" {
            self.look_for_rules(line, &value);
        }
        self.first_named = self.first_named.or(side_named(name));
        self.tags.push(Tag { line, name: name.to_owned(), value });
        Ok(())
    }

    pub fn add_pgn_tag(&mut self, line: usize, pgn_name: &str, escaped: &str) -> Result<(), RecordError> {
        let (name, value) = (pgn_tags::our_name(pgn_name), pgn_tags::unescape(escaped));
        self.is_pgn = true;
        self.first_named = self.first_named.or(side_named(&name));
        match name.as_str() {
            _ if pgn_tags::is_unknown(escaped) => Ok(()),
            // This only announces a `FEN` tag.
            "set-up" | "setup" => Ok(()),
            "position" => {
                let position = positions::split_off(value.trim()).map(|(position, _)| position);
                self.set_position(line, position.unwrap_or_else(|| (positions::parse(&value), None)))
            }
            _ => self.add_tag(line, &name, value),
        }
    }

    pub fn add_title(&mut self, line: usize, text: &str) {
        self.look_for_rules(line, text);
        self.titled_side = self.titled_side.or_else(|| positions::side_to_move(text));
    }

    pub fn set_position(&mut self, line: usize, (setup, side): StatedPosition) -> Result<(), RecordError> {
        self.setup = Some((line, setup.map_err(|cause| RecordFault::Position(cause).at(line))?, side));
        Ok(())
    }

    /// Returns whether there is a start position that still waits for its side to move.
    pub fn lacks_side_to_move(&self) -> bool {
        self.titled_side.is_none() && matches!(self.setup, Some((_, _, None)))
    }

    pub fn states_rules(&self) -> bool {
        self.implied_rules.is_some()
            || self.named_rules.is_some()
            || self.tag(EXACT_TAG).or(self.tag("rules")).is_some()
    }

    pub fn has_shared_name(&self) -> bool {
        matches!(&self.named_rules, Some(Ok(rules)) if rule_names::namesake(rules).is_some())
    }

    fn look_for_rules(&mut self, line: usize, text: &str) {
        let meant = |rules| rule_names::namesake(&rules).filter(|_| self.prefers_namesakes).unwrap_or(rules);
        let named = || Some(rule_names::named_by(text)?.map(meant).map_err(|fault| fault.at(line)));
        self.named_rules = self.named_rules.take().or_else(named);
    }
}
