//! The player's data folder. Nothing in it that could not be read is ever overwritten.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use tablut_rules::read_text;

use super::writer::Writer;
use crate::{
    fault::{Cause, Fault},
    notices::{Notice, Notices},
    waker::Waker,
};

#[derive(Resource)]
pub(super) struct Folder {
    path: PathBuf,
    writer: Writer,
    left_alone: Vec<String>,
    /// Each open window has a game file of its own, held by a lock that ends with the process.
    slot: u32,
    _lock: Option<File>,
}

fn slot_name(slot: u32, extension: &str) -> String {
    if slot == 1 { format!("game.{extension}") } else { format!("game-{slot}.{extension}") }
}

fn claim_slot(path: &Path) -> io::Result<(u32, Option<File>)> {
    fs::create_dir_all(path)?;
    let mut slot = 1;
    loop {
        let lock = File::create(path.join(format!(".{}", slot_name(slot, "lock"))))?;
        match lock.try_lock() {
            Ok(()) => return Ok((slot, Some(lock))),
            Err(TryLockError::WouldBlock) => slot += 1,
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}

impl Folder {
    pub fn open(path: &Path, waker: Waker) -> Self {
        // If the folder is at fault, the first save will say so.
        let (slot, _lock) = claim_slot(path).unwrap_or((1, None));
        Self { path: path.to_owned(), writer: Writer::start(waker), left_alone: Vec::new(), slot, _lock }
    }

    pub fn game_file(&self) -> String {
        slot_name(self.slot, "otg")
    }

    /// `None` if there is no such file, or if it is damaged: then it is set aside, with a notice.
    pub fn load<T>(
        &mut self,
        name: &str,
        notices: &mut Notices,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let path = self.path.join(name);
        let read = match File::open(&path).and_then(read_text) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return None;
            }
            Err(error) => Err(Cause::from(&error).into()),
            Ok(text) => parse(&text),
        };
        let fault = match read {
            Ok(value) => return Some(value),
            Err(fault) => fault,
        };
        notices.0.push(match set_aside(&path) {
            Ok(kept_as) => Notice::SetAside { fault: fault.in_file(name), kept_as: kept_as.display().to_string() },
            Err(_) => {
                self.left_alone.push(name.to_owned());
                Notice::LeftAlone(fault.in_file(path.display()))
            }
        });
        None
    }

    pub fn save(&self, name: &str, text: String) {
        if !self.left_alone.iter().any(|file| file == name) {
            self.writer.write(self.path.join(name), text);
        }
    }

    pub fn take_failure(&self) -> Option<Notice> {
        let cause = Cause::from(&self.writer.take_failure()?);
        Some(Notice::CannotSave { folder: self.path.display().to_string(), cause })
    }
}

/// Renames `game.otg` to `game.damaged-1.otg`, or to the next number that is free.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.{extension}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
