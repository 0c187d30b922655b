//! The smallest parts of a record's text: words, the names of the sides, and moves as people type them.

use crate::{Move, Side, moves::is_joiner};

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '|' | '"' | '\'' | '“' | '”' | '`' | '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// Returns the first 200 bytes. Whatever looks ahead from every token looks only at these, so that reading takes linear
/// time even in a text without separators or line ends.
pub(crate) fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(200)]
}

/// Returns the text up to the first separator.
pub(crate) fn first_word(text: &str) -> &str {
    nearby(text).split(|c| is_separator(c) || c == '[').next().unwrap_or_default()
}

pub(crate) fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// Returns whether a word may end where `rest` begins.
pub(crate) fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| is_separator(c) || matches!(c, '[' | '{' | '(' | ')' | '$'))
}

/// Skips separators, but stays on the line.
pub(crate) fn skip_separators(text: &str) -> &str {
    text.trim_start_matches(|c| is_separator(c) && c != '\n')
}

/// Returns the first word, in lower case and without a final `.` or `!`, and the text after it.
pub(crate) fn split_off_word(text: &str) -> (String, &str) {
    let word = first_word(text);
    (word.trim_end_matches(['.', '!']).to_ascii_lowercase(), skip_separators(&text[word.len()..]))
}

/// Lists the runs of letters and digits in a text.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(crate) fn side_named(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "black" | "attackers" | "attacker" => Some(Side::Attackers),
        "white" | "defenders" | "defender" => Some(Side::Defenders),
        _ => None,
    }
}

/// Splits off a move whose squares are joined by a dash, an arrow, spaces or nothing.
pub(crate) fn split_off_move(text: &str) -> Option<(Move, &str)> {
    Move::split_off(text, |rest| {
        let is_arrow = |c| matches!(c, '>' | '⇒' | '⇨' | '⟶' | '⟹' | '➔' | '➙'..='➡' | '⮕' | '\u{fe0f}' | '\u{200b}');
        let rest = rest.trim_start_matches(|c| is_joiner(c) || is_arrow(c));
        rest.strip_prefix("=>").map_or(rest, |rest| rest.trim_start_matches(' '))
    })
}

/// Returns whether a text begins with a move, with or without a turn number before it.
pub(crate) fn begins_with_move(text: &str) -> bool {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ')' | ' ' | '\t'));
    split_off_move(unnumbered)
        .is_some_and(|(_, rest)| !rest.starts_with(|c: char| c.is_alphanumeric() && !"xX".contains(c)))
}
