//! Writes a theme to a new folder, for "Customise" and for `tablut theme export`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use crate::{
    fault::{Cause, Fault},
    notices::{Notice, Notices},
    settings::{Overrides, Settings},
    text::Words,
    theme::{Library, Place, Shelf, Shelves, Theme, ThemeErrand},
};

/// A folder to open in the file manager.
#[derive(Message)]
pub(crate) struct Reveal(pub PathBuf);

/// `theme.toml` is written last, so that nobody takes half a copy for a theme.
pub(super) fn write(theme: &Theme, name: Option<&str>, folder: &Path) -> Result<(), Fault> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Cause::new("cause-not-empty").in_file(folder.display()));
    }
    let write_all = || {
        for (file, bytes) in theme.export(name) {
            let path = folder.join(file);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    };
    write_all().map_err(|error: io::Error| Cause::from(&error).in_file(folder.display()))
}

pub(super) fn run_errands(
    mut errands: MessageReader<ThemeErrand>,
    mut reveal: MessageWriter<Reveal>,
    (time, mut busy_until): (Res<Time<Real>>, Local<f64>),
    (theme, library, shelves, words): (Res<Theme>, Res<Library>, Res<Shelves>, Res<Words>),
    (mut settings, mut overrides, mut notices): (ResMut<Settings>, ResMut<Overrides>, ResMut<Notices>),
) {
    for errand in errands.read() {
        // A double click makes one copy, and opens one window.
        if time.elapsed_secs_f64() < *busy_until {
            continue;
        }
        *busy_until = time.elapsed_secs_f64() + 1.0;
        notices.withdraw(|notice| matches!(notice, Notice::CannotCopyTheme(_)));
        let place = match errand {
            ThemeErrand::Browse => library.chosen.clone(),
            ThemeErrand::Customise => match customise(&theme, &shelves, &words) {
                Ok(copy) => {
                    (settings.theme, overrides.theme) = (copy.name.clone(), None);
                    Some(copy)
                }
                Err(fault) => {
                    notices.push(Notice::CannotCopyTheme(fault));
                    None
                }
            },
        };
        reveal.write_batch(place.map(|place| Reveal(shelves.locate(&place))));
    }
}

fn customise(theme: &Theme, shelves: &Shelves, words: &Words) -> Result<Place, Fault> {
    let numbered = |number| {
        let (folder, name) = theme.names_of_copy(number, words);
        (Place { shelf: Shelf::Own, name: folder }, name)
    };
    let is_free = |(place, _): &(Place, String)| shelves.locate(place).symlink_metadata().is_err();
    let (place, name) = (1..).map(numbered).find(is_free).expect("there are more numbers than folders");
    write(theme, Some(&name), &shelves.locate(&place)).map(|()| place)
}
