//! Finds out the format and the rules of a text, and goes through its games. [`stream`] is the way in.

mod attempt;
mod bologna;
mod fitting;
mod pass;
mod read_all;
mod reader;
pub(super) mod stream;
mod table;
