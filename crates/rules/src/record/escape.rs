//! OpenTafl has no escapes. It ends a tag or a comment at the first `]`, parts comments at `|`, and takes
//! the first `1. ` in a file for the first move. So these are written as in HTML.

const ESCAPES: [(&str, &str); 7] = [
    ("&#", "&#38;#"),
    ("]", "&#93;"),
    ("1. ", "1&#46; "),
    ("\n", "&#10;"),
    ("\r", "&#13;"),
    ("|", "&#124;"),
    (":", "&#58;"),
];

/// `harmless` may stay as they are in this place, and so may a colon.
pub(super) fn escape(text: &str, harmless: &[&str]) -> String {
    let needed = ESCAPES.iter().filter(|(plain, _)| *plain != ":" && !harmless.contains(plain));
    needed.fold(text.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
}

pub(super) fn unescape(text: &str) -> String {
    ESCAPES.iter().rev().fold(text.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain))
}
