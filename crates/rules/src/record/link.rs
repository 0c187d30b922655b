//! Puts a whole game into a link's fragment: `#game=1.` followed by its record, compressed with zlib and in base64url.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{
    Record, RecordFault,
    error::excerpt,
    notation::{
        tags::{is_opening_tag, split_tag},
        words::begins_with_move,
    },
    scanning::{
        brackets::Enclosed,
        paste::is_invisible,
        scanner::{Scanner, Token},
    },
};
use crate::{MAX_TEXT_BYTES, decode_text};

const KEY: &str = "#game=";
const VERSION: &str = "1";

impl Record {
    /// Returns a link fragment, starting with `#`, that holds this whole record. [`read_all`](Self::read_all) reads any
    /// link that ends with it.
    pub fn to_fragment(&self) -> String {
        format!("{KEY}{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_otg().as_bytes(), 9)))
    }
}

/// Returns the text of the records in the links that `text` holds. It returns `None` if there are none, or if the text
/// is a record of its own that only mentions one.
pub(super) fn unpack(text: &str) -> Option<Result<String, RecordFault>> {
    let (before, links) = text.trim().split_once(KEY)?;
    if before.contains(|c: char| c.is_whitespace() || matches!(c, '[' | '{')) && is_a_record(text) {
        return None;
    }
    let (mut records, mut room) = (Vec::new(), MAX_TEXT_BYTES as usize);
    for link in links.split(KEY) {
        match unpack_one(link, room) {
            Ok(record) => {
                room = room.saturating_sub(record.len());
                records.push(record);
            }
            Err(fault) => return Some(Err(fault)),
        }
    }
    // Mail often shows a link twice, as its text and as its address.
    records.dedup();
    Some(Ok(records.join("\n")))
}

fn is_a_record(text: &str) -> bool {
    let is_ours = |(_, token)| match token {
        Token::Enclosed(Enclosed::Square(content)) => split_tag(content).is_some_and(|(name, _)| is_opening_tag(&name)),
        other => matches!(other, Token::Enclosed(Enclosed::PgnTag { .. }) | Token::Position(_)),
    };
    text.lines().any(begins_with_move) || Scanner::new(text, 1).any(is_ours)
}

/// Unpacks what follows the key. It reads on over the line breaks and quoting marks that mail adds. That may take in
/// some words after the link too, which does no harm, since compressed data marks its own end.
fn unpack_one(link: &str, limit: usize) -> Result<String, RecordFault> {
    let (version, rest) = link.split_at(link.find(|c: char| !c.is_alphanumeric()).unwrap_or(link.len()));
    let packed = rest.strip_prefix('.').ok_or(RecordFault::BrokenLink)?;
    if version != VERSION {
        return Err(RecordFault::UnsupportedVersion(excerpt(version)));
    }
    let is_added = |c: char| c.is_whitespace() || is_invisible(c) || matches!(c, '>' | '\u{200b}');
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let mut packed: String = packed.chars().filter(|&c| !is_added(c)).take_while(is_base64).collect();
    packed += &"AAA"[..packed.len().next_multiple_of(4) - packed.len()];
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok();
    let bytes = bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, limit).ok());
    bytes.map(|bytes| decode_text(&bytes)).ok_or(RecordFault::BrokenLink)
}
