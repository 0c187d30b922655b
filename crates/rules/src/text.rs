//! Reads text files in the encodings that people save them in.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The most that [`read_text`] reads: 8 MiB, some twenty thousand games.
pub const MAX_TEXT_BYTES: u64 = 8 << 20;
/// The limit for a text whose games are [read one at a time](crate::RecordText): 64 MiB.
pub const MAX_COLLECTION_BYTES: u64 = 64 << 20;

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, and ends every line with `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads and [decodes](decode_text) a text, and refuses one of more than [`MAX_TEXT_BYTES`].
pub fn read_text(source: impl Read) -> io::Result<String> {
    read_text_within(source, MAX_TEXT_BYTES)
}

/// Works like [`read_text`], with a limit of this many bytes.
pub fn read_text_within(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(limit.saturating_add(1)).read_to_end(&mut bytes)? as u64 > limit {
        let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(decode_text(&bytes))
}

/// Guesses the encoding of a text without a byte order mark. If there is a mark, `decode` follows that instead.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
