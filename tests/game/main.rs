//! The game, played through its real plugins.

mod analysis;
mod animation;
#[cfg(target_os = "linux")]
mod at_spi;
mod backups;
mod by_link;
mod clocks;
mod coach;
mod computer;
mod deleting;
mod editor;
mod endings;
mod explorer;
mod keyboard;
mod ladder;
mod languages;
mod layout;
mod legibility;
mod lessons;
mod library;
mod messages;
mod navigation;
mod notices;
mod online;
mod panels;
mod phone;
mod pictures;
mod player;
mod pointer;
mod premoves;
mod puzzles;
mod records;
mod review;
mod rule_sets;
mod rules_page;
mod saving;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod screen_reader;
mod speech;
mod structure;
mod theme_commands;
mod theme_faults;
mod theme_files;
mod themes;
mod welcome;
#[cfg(target_os = "linux")]
mod window;

/// Has a raichi on the sixth ply, a capture on the seventh, and ends with the king's escape.
const ESCAPE: &str = "d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3 g4-g1";

fn opening(plies: usize) -> String {
    ESCAPE.split(' ').take(plies).collect::<Vec<_>>().join(" ")
}
