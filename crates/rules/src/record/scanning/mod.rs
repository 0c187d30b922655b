//! Cuts a text into tokens, without playing any move.

pub(super) mod brackets;
pub(super) mod paste;
pub(super) mod scanner;
pub(super) mod title;
