//! Where the platform and the panels leave what is to be opened in the next frame.

use std::sync::Arc;

use bevy::prelude::*;
use tablut_rules::Rules;

use crate::{
    fault::{Cause, Fault},
    frames::Waker,
    notices::Notice,
    storage::{PackedTheme, backup, zip_file},
    theme::THEME_FILE,
};

/// A text that is to be read as a record or a rule file.
#[derive(Clone)]
pub(crate) struct IncomingText {
    /// `None` for what was pasted.
    pub file: Option<String>,
    pub bytes: Arc<Vec<u8>>,
    /// What the player has chosen for a record that did not fit the rules that it was read under.
    pub rules: Option<Rules>,
}

#[derive(Message, Clone)]
pub(crate) enum Incoming {
    Text(Box<IncomingText>),
    Backup { file: String, bytes: Vec<u8> },
    Theme(Result<PackedTheme, Fault>),
    Notice(Notice),
}

impl Incoming {
    /// False for the answer to a question about an earlier opening, and for news of something else.
    pub(super) fn is_new_opening(&self) -> bool {
        match self {
            Self::Text(incoming) => incoming.rules.is_none(),
            Self::Backup { .. } | Self::Theme(_) => true,
            Self::Notice(notice) => notice.is_about_opening(),
        }
    }
}

/// Any thread may post to it.
#[derive(Resource, Clone)]
pub(crate) struct Inbox(Waker);

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource_or_init::<Waker>().clone())
    }
}

impl Inbox {
    /// They arrive in the same frame.
    pub fn post_all(&self, items: Vec<Incoming>) {
        self.0.send(|world| _ = world.write_message_batch(items));
    }

    pub fn post(&self, item: Incoming) {
        self.post_all(vec![item]);
    }

    pub fn post_notice(&self, notice: Notice) {
        self.post(Incoming::Notice(notice));
    }

    pub fn post_pasted(&self, text: &str) {
        self.post(Incoming::Text(Box::new(IncomingText { file: None, bytes: Arc::new(text.into()), rules: None })));
    }

    /// Files that were opened at once, each by its name, with its contents or why they could not be read.
    pub fn post_files(&self, files: impl IntoIterator<Item = (String, Result<Vec<u8>, Cause>)>) {
        let refuse = |cause: Cause, file| Incoming::Notice(Notice::CannotOpen(cause.in_file(file)));
        let item = |(file, bytes): (String, Result<Vec<u8>, Cause>)| match bytes {
            Err(cause) => refuse(cause, file),
            Ok(bytes) if zip_file::holds(&bytes, THEME_FILE) && !zip_file::holds(&bytes, backup::MANIFEST_FILE) => {
                Incoming::Theme(PackedTheme::unzip(&file, &bytes).map_err(|cause| cause.in_file(file)))
            }
            Ok(bytes)
                if zip_file::is_zip(&bytes)
                    || [backup::EXTENSION, ".zip"].iter().any(|end| file.to_lowercase().ends_with(end)) =>
            {
                Incoming::Backup { file, bytes }
            }
            Ok(bytes) => Incoming::Text(Box::new(IncomingText { file: Some(file), bytes: bytes.into(), rules: None })),
        };
        self.post_all(files.into_iter().map(item).collect());
    }
}
