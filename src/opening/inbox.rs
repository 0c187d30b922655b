//! Where the platform and the panels leave what is to be opened in the next frame.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use tablut_rules::{MAX_TEXT_BYTES, Record, Rules, decode_text};

use crate::{
    fault::{Cause, too_large},
    notices::Notice,
    storage::{backup, zip_file},
    waker::Waker,
};

/// A text that is to be read as a record or a rule file.
#[derive(Clone)]
pub(crate) struct Arrival {
    /// `None` for what was pasted.
    pub file: Option<String>,
    pub text: Arc<str>,
    /// What the player has chosen for a record that states no rules.
    pub rules: Option<Rules>,
}

impl Arrival {
    pub(super) fn pasted(text: &str, rules: Option<Rules>) -> Self {
        Self { file: None, text: decode_text(text.as_bytes()).into(), rules }
    }
}

#[derive(Clone)]
pub(crate) enum Letter {
    Text(Box<Arrival>),
    /// The game that the player has chosen from a file of several.
    Chosen {
        name: String,
        record: Box<Record>,
    },
    Backup {
        file: String,
        bytes: Vec<u8>,
    },
    Notice(Notice),
}

impl Letter {
    /// False for the answer to a question about an earlier opening, and for news of something else.
    pub(super) fn is_new_opening(&self) -> bool {
        match self {
            Self::Text(arrival) => arrival.rules.is_none(),
            Self::Chosen { .. } => false,
            Self::Backup { .. } => true,
            Self::Notice(notice) => notice.is_about_opening(),
        }
    }
}

/// Any thread may post to it.
#[derive(Resource, Clone)]
pub(crate) struct Inbox {
    letters: Arc<Mutex<Vec<Letter>>>,
    waker: Waker,
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self { letters: default(), waker: world.get_resource_or_init::<Waker>().clone() }
    }
}

impl Inbox {
    /// They arrive in the same frame.
    fn post_all(&self, letters: Vec<Letter>) {
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).extend(letters);
        self.waker.wake();
    }

    pub fn post(&self, letter: Letter) {
        self.post_all(vec![letter]);
    }

    pub fn post_notice(&self, notice: Notice) {
        self.post(Letter::Notice(notice));
    }

    pub fn post_pasted(&self, text: &str) {
        self.post(Letter::Text(Box::new(Arrival::pasted(text, None))));
    }

    /// Files that were opened at once, each by its name, with its contents or why they could not be read.
    pub fn post_files(&self, files: impl IntoIterator<Item = (String, Result<Vec<u8>, Cause>)>) {
        let refuse = |cause: Cause, file| Letter::Notice(Notice::CannotOpen(cause.in_file(file)));
        let letter = |(file, bytes): (String, Result<Vec<u8>, Cause>)| match bytes {
            Err(cause) => refuse(cause, file),
            Ok(bytes) if zip_file::is_zip(&bytes) || file.to_lowercase().ends_with(backup::EXTENSION) => {
                Letter::Backup { file, bytes }
            }
            Ok(bytes) if bytes.len() as u64 > MAX_TEXT_BYTES => refuse(too_large(MAX_TEXT_BYTES as usize), file),
            Ok(bytes) => {
                Letter::Text(Box::new(Arrival { file: Some(file), text: decode_text(&bytes).into(), rules: None }))
            }
        };
        self.post_all(files.into_iter().map(letter).collect());
    }

    pub(super) fn take_all(&self) -> Vec<Letter> {
        std::mem::take(&mut self.letters.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
