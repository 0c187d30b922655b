//! The game and the settings, kept by the browser.

use std::{io, sync::Mutex};

use super::host::{host, io_error};
use crate::{fault::Cause, notices::Notice, storage::Keeper};

#[derive(Default)]
pub(super) struct BrowserStorage(Mutex<Trouble>);

#[derive(Default)]
struct Trouble {
    is_failing: bool,
    untold: Option<Cause>,
}

impl Keeper for BrowserStorage {
    fn game_file(&self) -> String {
        host().game_file()
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(host().read(name))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        host().set_aside(name).map_err(io_error)
    }

    fn write(&self, name: &str, text: String) {
        let failure = host().write(name, &text).err().map(|thrown| Cause::from(&io_error(thrown)));
        if let Ok(mut trouble) = self.0.lock()
            && !std::mem::replace(&mut trouble.is_failing, failure.is_some())
        {
            trouble.untold = failure;
        }
    }

    fn remove(&self, name: &str) {
        host().remove(name);
    }

    fn list(&self, folder: &str) -> Vec<String> {
        host().list(folder)
    }

    fn take_failure(&self) -> Option<Notice> {
        let mut trouble = self.0.lock().ok()?;
        let of_archive = host().take_failure().filter(|_| !trouble.is_failing);
        trouble.untold.take().or(of_archive.map(|error| Cause::from(&io_error(error.into())))).map(Notice::CannotStore)
    }
}
