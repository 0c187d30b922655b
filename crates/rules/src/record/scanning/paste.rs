//! Takes away what chat and mail programs add to a record: code fences, quoting marks and invisible marks. Every line
//! keeps its number, and tags and comments keep their text.

use super::{brackets, title::looks_like_moves};
use crate::record::notation::words::{first_line, words};

/// Returns whether this is a soft hyphen, a word joiner, or a mark for the direction of writing.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}')
}

fn is_margin(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}') || is_invisible(c)
}

/// Returns what follows the `>` marks at the start of a text, if it has any.
fn unquoted(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(is_margin).strip_prefix('>')?.trim_start_matches(|c| c == '>' || is_margin(c)))
}

/// Returns whether a line is a code fence, perhaps with the name of a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let language = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"));
    language.is_some_and(|name| name.trim_start_matches(['`', '~']).bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Returns whether a line is a sentence that mentions a move, such as `I think that d1-d3 was wrong`.
fn talks_about_moves(line: &str) -> bool {
    let mut first = line.split_whitespace().take(2);
    let is_word = |word: &str| !looks_like_moves(word) && word.starts_with(char::is_alphabetic);
    first.all(is_word) && words(line).count() > 3 && !line.contains(['[', '{']) && looks_like_moves(line)
}

pub(crate) fn strip_markup(text: &str) -> String {
    // Where fences or quoting marks set the record apart, the sentences round it are remarks, even if they name moves.
    let is_set_apart = text.lines().any(|line| is_fence(line) || unquoted(line).is_some());
    let (mut stripped, mut rest, mut is_fenced) = (String::with_capacity(text.len()), text, false);
    while !rest.is_empty() {
        let quoted = unquoted(rest);
        rest = quoted.unwrap_or(rest);
        let line = first_line(rest);
        if is_fence(line) {
            (is_fenced, rest) = (!is_fenced, &rest[line.len()..]);
        } else if is_set_apart && !is_fenced && quoted.is_none() && talks_about_moves(line) {
            stripped.push('#');
        }
        rest = copy_line(rest, quoted.is_some(), &mut stripped);
    }
    stripped
}

/// Copies a line, and with it any further lines that its comments run over. Returns the text after them.
fn copy_line<'a>(mut text: &'a str, is_quoted: bool, stripped: &mut String) -> &'a str {
    loop {
        let (plain, rest) = text.split_at(text.find(['[', '{', '\n']).unwrap_or(text.len()));
        stripped.extend(plain.split(is_invisible));
        let Some((_, after)) = brackets::split_off(rest) else {
            stripped.extend(rest.chars().next());
            return rest.get(1..).unwrap_or_default();
        };
        for line in rest[..rest.len() - after.len()].split_inclusive('\n') {
            stripped.push_str(unquoted(line).filter(|_| is_quoted).unwrap_or(line));
        }
        text = after;
    }
}
