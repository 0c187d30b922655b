//! Says what the system lacks when the window cannot open.
//!
//! Bevy and winit report this only by panicking. Probing first would load every driver twice.

use std::{panic, process};

use crate::i18n::{Words, args};

/// Part of the panic's message, and what to tell the player.
const CAUSES: [(&str, &str); 6] = [
    ("Unable to find a GPU", "missing-adapter"),
    ("RequestDeviceError", "missing-adapter"),
    ("Failed to create wgpu surface", "missing-adapter"),
    ("could not be loaded", "missing-library"),
    ("LibraryOpenError", "missing-library"),
    ("Failed to build event loop", "missing-display"),
];

pub(super) fn explain_missing_parts(words: Words) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let message = info.payload_as_str().unwrap_or_default();
        let Some((_, id)) = CAUSES.iter().find(|(sign, _)| message.contains(sign)) else { return usual(info) };
        super::console::alert(&words.with(id, args![cause = message]));
        process::exit(1);
    }));
}
