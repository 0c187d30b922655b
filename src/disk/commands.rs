//! `tablut theme export` and `tablut theme check`. They open no window.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{Disk, copying, language_folders::LanguageFolders};
use crate::{
    Options,
    fault::Fault,
    text::Words,
    theme::{Shelf, Shelves},
};

/// Writes the built-in theme `name` to a new or empty folder.
///
/// Returns what to tell the user, in their language: that it is done, or why it is not.
pub fn export_theme(options: &Options, name: &str, folder: &Path) -> Result<String, String> {
    let shelves = Shelves::default();
    let export = || {
        let place = shelves.named(name, Some(Shelf::BuiltIn)).next();
        let theme = shelves.load_now(&place.ok_or_else(|| vec![shelves.unknown(name).in_file(name)])?)?;
        // Under its old name it could not be told from the original in the gallery.
        let name = folder.file_name().map(|name| name.to_string_lossy()).filter(|name| *name != theme.folder);
        copying::write(&theme, name.as_deref(), folder).map_err(|fault| vec![fault])
    };
    report(options, export(), "theme-exported", folder)
}

/// Loads the theme in a folder, as the game would.
///
/// Returns what to tell the user, in their language: that it is sound, or every fault on a line of its own.
pub fn check_theme(options: &Options, folder: &Path) -> Result<String, String> {
    let mut disk = Disk::shelves_of(options);
    let place = disk.give(folder);
    report(options, disk.shelves.load_now(&place).map(drop), "theme-is-sound", folder)
}

pub(crate) fn words_for(options: &Options) -> Words {
    LanguageFolders::new(options).read().words(options.language.as_deref().unwrap_or_default())
}

fn report(options: &Options, result: Result<(), Vec<Fault>>, done: &str, folder: &Path) -> Result<String, String> {
    let (languages, wish) = (LanguageFolders::new(options).read(), options.language.as_deref().unwrap_or_default());
    let words = languages.words(wish);
    languages.faults(wish).for_each(|fault| _ = writeln!(io::stderr(), "{}", fault.describe(&words)));
    match result {
        Ok(()) => Ok(words.with(done, [("folder", folder.display().to_string().into())])),
        Err(faults) => Err(faults.iter().map(|fault| fault.describe(&words)).collect::<Vec<_>>().join("\n")),
    }
}
