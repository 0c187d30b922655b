//! Escapes text in tags and comments. OpenTafl has no escapes of its own: it ends a tag or a comment at the first `]`,
//! splits comments at `|`, and takes the first `1. ` in a file for the first move. So we write these as HTML character
//! references, and likewise the few characters that PGN has no escape for.

const ESCAPES: [(&str, &str); 9] = [
    ("&#", "&#38;#"),
    ("]", "&#93;"),
    ("1. ", "1&#46; "),
    ("\n", "&#10;"),
    ("\r", "&#13;"),
    ("|", "&#124;"),
    (":", "&#58;"),
    ("}", "&#125;"),
    ("?", "&#63;"),
];

/// Escapes `text` for OpenTafl, except for the sequences in `harmless`, which are safe where the text is going.
pub(crate) fn escape(text: &str, harmless: &[&str]) -> String {
    let mut special = vec!["&#", "]", "1. ", "\n", "\r", "|"];
    special.retain(|plain| !harmless.contains(plain));
    escape_only(text, &special)
}

pub(crate) fn escape_only(text: &str, special: &[&str]) -> String {
    let needed = ESCAPES.iter().filter(|(plain, _)| special.contains(plain));
    needed.fold(text.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
}

pub(crate) fn unescape(text: &str) -> String {
    let present = ESCAPES.iter().rev().filter(|_| text.contains("&#"));
    present.fold(text.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain))
}
