//! Finds the end of a tag or a comment. Whatever stands inside one is the user's own text.

/// A tag or a comment, without its brackets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Enclosed<'a> {
    /// OpenTafl's tags and comments both stand between `[` and `]`.
    Square(&'a str),
    /// A tag such as `[Event "Yule"]`. The value is still escaped.
    PgnTag { name: &'a str, value: &'a str },
    /// A PGN comment stands between `{` and `}`.
    Braces(&'a str),
    /// This bracket is never closed, and so takes the rest of the text.
    Unclosed(char),
}

/// Splits off the tag or the comment that a text begins with.
pub(crate) fn split_off(text: &str) -> Option<(Enclosed<'_>, &str)> {
    let (open, inside) = (text.chars().next()?, text.strip_prefix(['[', '{'])?);
    let found = match open {
        '[' => split_off_pgn_tag(inside)
            .or_else(|| inside.split_once(']').map(|(content, rest)| (Enclosed::Square(content), rest))),
        _ => inside.split_once('}').map(|(content, rest)| (Enclosed::Braces(content), rest)),
    };
    Some(found.unwrap_or((Enclosed::Unclosed(open), "")))
}

fn split_off_pgn_tag(inside: &str) -> Option<(Enclosed<'_>, &str)> {
    // Word processors and chat programs curl quotation marks.
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let is_blank = |c: char| c.is_whitespace() && c != '\n';
    let inside = inside.trim_start_matches(is_blank);
    let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    let name = &inside[..inside.len() - after_name.len()];
    let quoted = after_name.trim_start_matches(is_blank).strip_prefix(QUOTES)?;
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    // Some programs do not escape the quotation marks in a name, so only one before the `]` ends the value.
    let (mut is_escaped, mut has_bracket) = (false, false);
    for (at, c) in quoted.char_indices().take_while(|&(_, c)| c != '\n') {
        if has_bracket && c == '[' {
            return None;
        }
        if !is_escaped && QUOTES.contains(&c) {
            match quoted[at + c.len_utf8()..].trim_start_matches(is_blank).strip_prefix(']') {
                Some(rest) => return Some((Enclosed::PgnTag { name, value: &quoted[..at] }, rest)),
                // This was a comment in square brackets, and the search has run past its end.
                None if has_bracket => return None,
                None => {}
            }
        }
        (is_escaped, has_bracket) = (!is_escaped && c == '\\', has_bracket || c == ']');
    }
    None
}
