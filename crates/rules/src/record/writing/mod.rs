//! Writes a record as text.

mod lines;
mod otg;
mod pgn;
