//! Tells a title from a line of moves. In doubt a line counts as moves, so that
//! a mistyped move is reported and never skipped.

use crate::{
    moves::is_dash,
    record::notation::{
        results,
        words::{first_word, side_named, split_off_move, words},
    },
};

pub(crate) fn holds_a_move(line: &str) -> bool {
    let starts_word = |&(at, _): &(usize, char)| !line[..at].ends_with(char::is_alphanumeric);
    line.char_indices().filter(starts_word).any(|(at, _)| split_off_move(&line[at..]).is_some())
}

fn after_first_number(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('1')?.strip_prefix(['.', ')'])
}

/// Returns the length in bytes of the lines above a first move such as `1. d1-d3`, or 0 if they hold a move themselves.
/// Those lines are a title, whatever they look like.
pub(crate) fn length_of_heading(text: &str) -> usize {
    let mut length = 0;
    for line in text.split_inclusive('\n').take(20) {
        match after_first_number(line) {
            Some(rest) if split_off_move(rest.trim_start()).is_some() => return length,
            None if !holds_a_move(line) => length += line.len(),
            Some(_) if is_prose(line) => length += line.len(),
            _ => break,
        }
    }
    0
}

/// Returns whether a line holds a square, or something that looks like a mistyped one.
pub(crate) fn looks_like_moves(line: &str) -> bool {
    let whole = line.trim();
    let short_with_digit = |part: &str| {
        part.len() <= 6
            && part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.bytes().take(if part == whole { 6 } else { 3 }).any(|byte| byte.is_ascii_digit())
    };
    let is_pair = |(from, to): (&str, &str)| [from, to].iter().all(|part| (1..=3).contains(&part.chars().count()));
    let ends_as_a_row = match line.rsplit([',', ';', '\t']).take(4).collect::<Vec<_>>()[..] {
        [result, one, other, _] => {
            [one, other].iter().all(|count| count.parse::<u16>().is_ok()) && result.parse::<u16>().is_err()
        }
        _ => false,
    };
    line.split(|c: char| !c.is_alphanumeric()).any(short_with_digit)
        || line.split_whitespace().next().and_then(|word| word.split_once(is_dash)).is_some_and(is_pair)
        || ends_as_a_row
}

/// Returns a line without the turn number that it begins with.
pub(crate) fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_number = rest.len() < line.len() && (rest.is_empty() || rest.starts_with(['.', ')', ' ', '\t']));
    if is_number { rest.trim_start_matches(['.', ')', ' ', '\t']) } else { line }
}

pub(crate) fn is_numbered(line: &str) -> bool {
    without_number(line).len() < line.len()
}

/// Returns whether a line is words, and no part of the moves. One that begins like a turn, as `3. Runde` does, needs a
/// proper word after its number.
pub(crate) fn is_prose(line: &str) -> bool {
    let word = first_word(line);
    let rest = without_number(line);
    let has_a_word = || {
        words(rest).any(|word| word.chars().filter(|c| c.is_alphabetic()).count() >= 4)
            && rest.starts_with(char::is_alphabetic)
            && results::split_off(rest).is_none()
    };
    !looks_like_moves(line) && (word.trim_end_matches('.').parse::<u32>().is_err() || has_a_word())
}

/// Returns whether prose below the last move is surely a remark, and neither a mistyped move nor a mistyped result.
pub(crate) fn is_remark(line: &str) -> bool {
    let first: Vec<&str> = words(line).take(3).collect();
    match first[..] {
        [] => true,
        _ if is_numbered(line) => false,
        [_] => line.trim_end().ends_with([',', '!', '?']),
        [one, _] if side_named(one).is_some() => false,
        _ => first.iter().any(|word| word.chars().count() > 2),
    }
}
