//! The size of a text that is read, and the lines in it.

use tablut_rules::{MAX_TEXT_BYTES, decode_text};

use super::Cause;

/// Turns offsets in a text into line numbers.
pub(crate) struct LineNumbers(Vec<usize>);

impl LineNumbers {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(end, _)| end).collect())
    }

    /// Counted from 1.
    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}

pub(crate) fn too_large(limit_in_bytes: usize) -> Cause {
    let limit = match limit_in_bytes >> 20 {
        0 => format!("{} KiB", limit_in_bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    Cause::new("cause-too-large").with("limit", limit)
}

/// The text of a record or a rule file, unless it is over the limit for one.
pub(crate) fn decode_within_limit(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.len() as u64 > MAX_TEXT_BYTES { Err(too_large(MAX_TEXT_BYTES as usize)) } else { Ok(decode_text(bytes)) }
}
