//! The names of a theme's files, as people write them on any system.

use unicode_normalization::UnicodeNormalization;

use crate::fault::Cause;

/// Windows ignores letter case, and macOS splits an umlaut in two.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    one.nfc().flat_map(char::to_lowercase).eq(other.nfc().flat_map(char::to_lowercase))
}

/// The plain form of a path that is written in a file of `folder`, unless it leads out of the theme.
pub(crate) fn inside(folder: &str, written: &str) -> Result<String, Cause> {
    let outside = || Cause::new("cause-outside").with("path", written);
    let written = written.trim();
    // A colon is a drive, a link's scheme or a hidden stream.
    if written.starts_with(['/', '\\', '~']) || written.contains(':') {
        return Err(outside());
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(written.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().ok_or_else(outside)?,
            name => parts.push(name),
        }
    }
    if parts.is_empty() { Err(Cause::new("cause-needs-file")) } else { Ok(parts.join("/")) }
}

pub(super) fn folder_of(file: &str) -> &str {
    file.rsplit_once('/').map_or("", |(folder, _)| folder)
}
