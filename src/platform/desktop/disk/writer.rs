//! Writes files on a thread of its own, so that a slow disk never holds up a frame, and tries again when that fails.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::atomic_file::replace_file;
use crate::{fault::Cause, frames::Waker, storage::GAMES_FOLDER};

/// The wait after a failure doubles from the first of these to the second.
const RETRY_WAITS: [Duration; 2] = [Duration::from_millis(50), Duration::from_secs(1)];

/// By file name, the text that the file is to have. With `None` it is to be removed.
pub(super) type PendingWrites = BTreeMap<String, Option<Arc<String>>>;

#[derive(Default)]
struct State {
    pending: PendingWrites,
    /// Why the last attempt left something pending.
    failure: Option<Cause>,
}

pub(super) struct Writer {
    state: Arc<Mutex<State>>,
    /// The channel tells the thread that there is work, and by closing that the program is ending.
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub fn start(folder: PathBuf, waker: Waker) -> Self {
        let (state, (sender, work)) = (Arc::<Mutex<State>>::default(), mpsc::channel());
        let shared = Arc::clone(&state);
        let thread = thread::spawn(move || {
            let (mut wait, mut is_ending) = (Duration::MAX, false);
            while !is_ending {
                is_ending = work.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected);
                work.try_iter().for_each(drop);
                let failure = write_pending(&folder, &shared).err();
                wait = match failure {
                    None => Duration::MAX,
                    Some(_) if wait == Duration::MAX => RETRY_WAITS[0],
                    Some(_) => RETRY_WAITS[1].min(2 * wait),
                };
                if std::mem::replace(&mut lock(&shared).failure, failure.clone()) != failure {
                    waker.wake();
                }
            }
        });
        Self { state, running: Some((sender, thread)) }
    }

    pub fn write(&self, name: &str, text: Option<String>) {
        lock(&self.state).pending.insert(name.to_owned(), text.map(Arc::from));
        self.running.iter().for_each(|(work, _)| _ = work.send(()));
    }

    /// Looks at what has not reached the disk yet.
    pub fn with_pending<T>(&self, look: impl FnOnce(&PendingWrites) -> T) -> T {
        look(&lock(&self.state).pending)
    }

    pub fn failure(&self) -> Option<Cause> {
        lock(&self.state).failure.clone()
    }
}

impl Drop for Writer {
    /// Makes a last attempt at what is pending before the program ends.
    fn drop(&mut self) {
        if let Some((work, thread)) = self.running.take() {
            drop(work);
            _ = thread.join();
        }
    }
}

/// One attempt. The files in folders are copies, such as a past game, and go first. What would replace or remove their
/// originals goes only if all of them are safe.
fn write_pending(folder: &Path, state: &Mutex<State>) -> Result<(), Cause> {
    let jobs = lock(state).pending.clone();
    let (copies, others): (PendingWrites, PendingWrites) =
        jobs.into_iter().partition(|(name, text)| name.contains('/') && text.is_some());
    let mut result = Ok(());
    let mut attempt = |name: &String, text: &Option<Arc<String>>| {
        let path = folder.join(name);
        let done = text.as_ref().map_or_else(|| remove_file(&path), |text| replace_file(&path, text.as_bytes()));
        let mut state = lock(state);
        if done.is_ok() && state.pending.get(name) == Some(text) {
            state.pending.remove(name);
        }
        done.map_err(|error| result = Err(Cause::from(&error))).is_ok()
    };

    let (mut are_games_safe, mut are_all_safe) = (true, true);
    for (name, text) in &copies {
        let (is_written, bytes) = (attempt(name, text), text.as_deref().map_or(&[][..], String::as_bytes));
        match fallback_name(name).map(|name| folder.join(name)) {
            Some(fallback) if is_written => _ = remove_file(&fallback),
            Some(fallback) if fs::read(&fallback).is_ok_and(|kept| kept == bytes) => {}
            Some(fallback) => are_games_safe &= replace_file(&fallback, bytes).is_ok(),
            None => are_all_safe &= is_written,
        }
    }
    // A game in progress has no copy but among the past games, so it need not wait for the rest.
    let may_go = |(name, text): &(&String, &Option<Arc<String>>)| {
        are_games_safe && (are_all_safe || name.ends_with(".otg") && text.is_some())
    };
    others.iter().filter(may_go).for_each(|(name, text)| _ = attempt(name, text));
    result
}

/// Where a past game goes while its own folder cannot be written. It is listed from there too.
fn fallback_name(name: &str) -> Option<String> {
    name.split_once('/').filter(|(folder, _)| *folder == GAMES_FOLDER).map(|(_, file)| format!("game.kept-{file}"))
}

fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
