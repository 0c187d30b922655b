//! Messages for the player, mostly about something that went wrong. Each shows until it is dismissed or no longer true.

use bevy::prelude::*;

use crate::fault::{Cause, Fault};

/// How much of a backup was new here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub games: usize,
    pub collections: usize,
    pub house_rules: usize,
    pub themes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// A file could not be understood, and now has another name.
    SetAside {
        fault: Fault,
        kept_as: String,
    },
    /// Some values of a file could not be understood. The rest is in use, and the file as it was has another name.
    Repaired {
        faults: Vec<Fault>,
        kept_as: String,
    },
    /// A file could be neither read nor set aside, so it is left alone.
    LeftAlone(Fault),
    /// With no folder, in the browser's storage.
    CannotSave {
        folder: Option<String>,
        cause: Cause,
    },
    Language(Fault),
    /// With the cause, in the system's words.
    ComputerFailed(String),
    CannotOpen(Fault),
    /// A record that states no rules was opened under these.
    AssumedRules(Box<tablut_rules::Rules>),
    /// A record gives this result, such as 1-0, and does not say which side comes first.
    AmbiguousResult(String),
    /// Files with this many games in all were opened at once, and the games are now among the player's.
    GamesAdded(usize),
    /// The collection of this name was read while the player did something else.
    Collected(String),
    CannotExport(Fault),
    Restored(Restored),
    /// What could not go into a backup, or come out of one.
    LeftOut(Vec<Fault>),
    CannotKeepTheme(Cause),
    /// The system has no file dialog or no clipboard, or a server has failed. This is the id of the message that says so.
    Unavailable(&'static str),
    /// A theme could not be copied or installed: the id of the message that says which, and the faults.
    ThemeFailed(&'static str, Vec<Fault>),
    /// The browser has not promised to keep what is stored.
    #[allow(dead_code, reason = "only a browser gives it")]
    MayBeEvicted,
}

impl Notice {
    /// Whether it tells how the last use of a file dialog or the clipboard failed, and so ends with the next.
    pub fn is_about_file_request(&self) -> bool {
        matches!(self, Self::CannotExport(_) | Self::Unavailable(_))
    }

    /// Whether it warns that what the player has may not last.
    pub fn calls_for_backup(&self) -> bool {
        matches!(self, Self::CannotSave { .. } | Self::MayBeEvicted)
    }

    /// Whether it tells how the last opening went, and so ends with the next.
    pub fn is_about_opening(&self) -> bool {
        matches!(self, Self::CannotOpen(_) | Self::AssumedRules(_) | Self::AmbiguousResult(_) | Self::GamesAdded(_))
    }
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// Each with its number, the oldest first.
    all: Vec<(u64, Notice)>,
    /// The number of the next notice.
    next: u64,
    /// The number of the first notice that shows inside the open dialog. The older ones wait until it is closed.
    pub first_in_dialog: u64,
}

impl Notices {
    /// One that is there already becomes the newest, and does not show twice.
    pub fn push(&mut self, notice: Notice) {
        self.withdraw(|other| *other == notice);
        self.all.push((self.next, notice));
        self.next += 1;
    }

    pub fn extend(&mut self, notices: impl IntoIterator<Item = Notice>) {
        notices.into_iter().for_each(|notice| self.push(notice));
    }

    /// Takes away those that are no longer true.
    pub fn withdraw(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.all.retain(|(_, notice)| !is_outdated(notice));
    }

    pub fn dismiss(&mut self, number: u64) {
        self.all.retain(|(other, _)| *other != number);
    }

    /// The number that the next notice will have.
    pub fn next_number(&self) -> u64 {
        self.next
    }

    /// Those from the number `first` on: a failure to save, and then the others from the newest to the oldest.
    pub fn since(&self, first: u64) -> Vec<&(u64, Notice)> {
        let mut shown: Vec<_> = self.all.iter().rev().filter(|(number, _)| *number >= first).collect();
        shown.sort_by_key(|(_, notice)| !matches!(notice, Notice::CannotSave { .. }));
        shown
    }
}
