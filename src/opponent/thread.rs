//! The desktop's brain.

use std::{panic, thread};

use tablut_engine::{Cancel, Request};

use super::{Brain, Mailbox};

/// More would only warm the room.
const MOST_THREADS: usize = 8;

/// A thread for each request. Nobody waits for one that was stopped; it ends within a millisecond.
#[derive(Default)]
pub(crate) struct ThreadBrain(Cancel);

impl Brain for ThreadBrain {
    fn think(&mut self, mut request: Request, mailbox: Mailbox) {
        // One core is left for the frames.
        request.threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, MOST_THREADS));
        self.0 = Cancel::default();
        let (cancel, for_thread) = (self.0.clone(), mailbox.clone());
        let started = thread::Builder::new().name("engine".to_owned()).spawn(move || {
            for_thread.post(match panic::catch_unwind(|| request.answer(&cancel)) {
                Ok(answer) => answer.map_err(|error| error.to_string()),
                Err(_) => Err("panic".to_owned()),
            });
        });
        if let Err(error) = started {
            mailbox.post(Err(error.to_string()));
        }
    }

    fn stop(&mut self) {
        self.0.cancel();
    }
}

impl Drop for ThreadBrain {
    fn drop(&mut self) {
        self.stop();
    }
}
