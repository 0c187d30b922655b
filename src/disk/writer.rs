//! Writes files whole or not at all, on a thread of its own, so that a slow disk never holds up a frame.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{self, Write},
    iter,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
};

use crate::waker::Waker;

/// With no text, the file is to be removed.
type Job = (PathBuf, Option<String>);

pub(super) struct Writer {
    running: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<io::Error>>>,
}

impl Writer {
    pub fn start(waker: Waker) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let failure = Arc::new(Mutex::new(None));
        let report = Arc::clone(&failure);
        let thread = thread::spawn(move || {
            let mut failing = BTreeSet::new();
            while let Ok(first) = jobs.recv() {
                let newest: BTreeMap<PathBuf, Option<String>> = iter::once(first).chain(jobs.try_iter()).collect();
                // In this order a past game is safe before the next takes its place.
                for (path, text) in newest.into_iter().rev() {
                    let Err(error) = text.as_ref().map_or_else(|| remove_file(&path), |text| replace_file(&path, text))
                    else {
                        failing.remove(&path);
                        continue;
                    };
                    _ = text.zip(refuge(&path)).map(|(text, refuge)| replace_file(&refuge, &text));
                    // Once is enough, until saving has worked again.
                    if let (true, Ok(mut report)) = (failing.is_empty(), report.lock()) {
                        *report = Some(error);
                        waker.wake();
                    }
                    failing.insert(path);
                }
            }
        });
        Self { running: Some((sender, thread)), failure }
    }

    pub fn write(&self, path: PathBuf, text: Option<String>) {
        if let Some((jobs, _)) = &self.running {
            _ = jobs.send((path, text));
        }
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.failure.lock().ok()?.take()
    }
}

impl Drop for Writer {
    /// Finishes what is queued before the program ends.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

/// Where a past game goes if its own folder cannot be written: beside the game in progress.
fn refuge(path: &Path) -> Option<PathBuf> {
    let folder = path.parent().filter(|folder| folder.ends_with(crate::storage::GAMES_FOLDER))?;
    Some(folder.with_file_name(format!("game.kept-{}", path.file_name()?.to_str()?)))
}

fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

pub(crate) fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}
