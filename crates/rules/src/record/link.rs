//! A whole game in the fragment of a link: `#game=1.` and then its record, deflated and in base64url.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{Record, RecordFault, error::excerpt};
use crate::{MAX_TEXT_BYTES, decode_text};

const KEY: &str = "#game=";
const VERSION: &str = "1";

impl Record {
    /// The end of a link, from its `#` on, that holds all of this record. [`read_all`](Self::read_all) reads
    /// any link that ends so.
    pub fn to_fragment(&self) -> String {
        format!("{KEY}{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(self.to_otg().as_bytes(), 9)))
    }
}

/// The record in a text that is a link. Mail breaks long lines, and people put links in brackets.
pub(super) fn unpack(text: &str) -> Option<Result<String, RecordFault>> {
    let (address, rest) = text.trim().split_once(KEY)?;
    if address.contains(|c: char| c.is_whitespace() || c == '[') {
        return None;
    }
    let (version, packed) = rest.split_once('.').unwrap_or((VERSION, ""));
    if version != VERSION {
        return Some(Err(RecordFault::UnsupportedVersion(excerpt(version))));
    }
    let packed: String = packed.trim_end_matches(['>', ')', '"', '.', ',', '=']).split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok();
    let bytes = bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES as usize).ok());
    Some(bytes.map(|bytes| decode_text(&bytes)).ok_or(RecordFault::BrokenLink))
}
