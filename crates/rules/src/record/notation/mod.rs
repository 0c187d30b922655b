//! The parts of a record that the formats share: words, tags, positions, results and the names of rule sets.

pub(super) mod escape;
pub(super) mod pgn_tags;
pub(super) mod positions;
pub(super) mod results;
pub(super) mod rule_names;
pub(super) mod tags;
pub(super) mod words;
