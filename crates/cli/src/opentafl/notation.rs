//! Moves as both ends of the OpenTafl protocol read them.

use anyhow::{Context, Result};
use tablut_rules::Move;

use crate::lines::printable;

/// Parses a plain move, or one in full notation such as `Ke5-e3xd3+`.
pub fn read_move(record: &str) -> Result<Move> {
    let bare = record.split('x').next().unwrap_or_default().trim_end_matches(['+', '-']);
    bare.parse().with_context(|| format!("\"{}\"", printable(record)))
}
