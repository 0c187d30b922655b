//! Translates between PGN's tags, such as `[TimeControl "600"]`, and ours, such as `[time-control:600]`.

use super::{
    escape::{self, escape_only},
    words::side_named,
};

pub(crate) fn our_name(pgn_name: &str) -> String {
    let mut name = String::new();
    for (at, letter) in pgn_name.char_indices() {
        let begins_word = letter.is_ascii_uppercase() && pgn_name[..at].ends_with(|c: char| c.is_ascii_lowercase());
        name.extend(begins_word.then_some('-').into_iter().chain([letter.to_ascii_lowercase()]));
    }
    match name.as_str() {
        "fen" => "position".to_owned(),
        other => side_named(other).map_or(name, |side| side.to_string()),
    }
}

pub(crate) fn pgn_name(our_name: &str) -> String {
    let capital = |(at, letter): (usize, char)| if at == 0 { letter.to_ascii_uppercase() } else { letter };
    our_name.split('-').flat_map(|word| word.char_indices().map(capital)).collect()
}

/// Returns whether a value is PGN's way to say that it is not known, such as `?` or `????.??.??`.
pub(crate) fn is_unknown(value: &str) -> bool {
    value.is_empty() || value.starts_with('?') && value.bytes().all(|byte| matches!(byte, b'?' | b'.'))
}

pub(crate) fn escape(value: &str) -> String {
    let special: &[&str] = if is_unknown(value) { &["?"] } else { &["&#", "\n", "\r", "]"] };
    escape_only(value, special).replace('\\', "\\\\").replace('"', "\\\"")
}

pub(crate) fn unescape(escaped: &str) -> String {
    let parts: Vec<String> = escaped.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    escape::unescape(&parts.join("\\"))
}
