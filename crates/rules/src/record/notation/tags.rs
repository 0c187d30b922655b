//! The names of tags, and which of them have a meaning for the reader.

/// The tags that are not stored, but derived from the game each time it is written.
pub(crate) const DERIVED_TAGS: [&str; 5] = [VERSION_TAG, EXACT_TAG, "rules", "result", "termination"];
pub(crate) const VERSION_TAG: &str = "tablut-format";
pub(crate) const VERSION: &str = "1";
/// Our own tag for the exact rules, since OpenTafl's `rules` tag cannot express them all.
pub(crate) const EXACT_TAG: &str = "tablut-rules";
pub(crate) const START_COMMENT_TAG: &str = "start-comment";
/// Our own tag for a result such as `1-0` that does not say which side has won.
pub(crate) const AMBIGUOUS_RESULT_TAG: &str = "tablut-ambiguous-result";

/// The tags that can begin a new game. After a move, anything else in brackets is a comment.
const OPENING_TAGS: [&str; 17] = [
    VERSION_TAG,
    EXACT_TAG,
    "rules",
    "event",
    "site",
    "round",
    "date",
    "attackers",
    "defenders",
    "result",
    "compiler",
    "annotator",
    "variant",
    "termination",
    "time-control",
    "position",
    START_COMMENT_TAG,
];

pub(crate) fn is_tag_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

pub(crate) fn is_opening_tag(name: &str) -> bool {
    OPENING_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

pub(crate) fn states_rules(name: &str) -> bool {
    [VERSION_TAG, EXACT_TAG, "rules"].contains(&name)
}

/// Splits what stands between square brackets into the name and the value of an OpenTafl tag.
pub(crate) fn split_tag(bracketed: &str) -> Option<(String, &str)> {
    let (name, value) = bracketed.split_once(':')?;
    Some((name.trim().to_ascii_lowercase(), value)).filter(|(name, _)| is_tag_name(name))
}
