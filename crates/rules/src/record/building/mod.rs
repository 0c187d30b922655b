//! Builds records from what a format's reader finds, and checks their moves against the rules.

pub(super) mod collection_builder;
mod game_builder;
pub(super) mod header;
mod start;
pub(super) mod stated_ending;
pub(super) mod variations;
