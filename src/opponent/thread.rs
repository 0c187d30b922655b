//! The desktop's brain.

use std::{iter, num::NonZero, panic, sync::Arc, thread};

use tablut_engine::{Cancel, Reply, Request};

use super::{Brain, Inquiry, Mailbox};

/// More would only warm the room.
const MOST_THREADS: usize = 8;

/// A thread for each request, and one on each core for an inquiry. Nobody waits for one that was stopped; it ends
/// within a millisecond.
#[derive(Default)]
pub(crate) struct ThreadBrain(Cancel);

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

fn start(work: impl FnOnce() + Send + 'static) -> Result<(), String> {
    thread::Builder::new().name("engine".to_owned()).spawn(work).map(drop).map_err(|error| error.to_string())
}

fn answer(request: &Request, cancel: &Cancel) -> Result<Reply, String> {
    match panic::catch_unwind(|| request.answer(cancel)) {
        Ok(answer) => answer.map_err(|error| error.to_string()),
        Err(_) => Err("panic".to_owned()),
    }
}

impl Brain for ThreadBrain {
    fn think(&mut self, mut request: Request, mailbox: Mailbox) {
        // One core is left for the frames.
        request.threads = (cores() - 1).clamp(1, MOST_THREADS);
        self.0 = Cancel::default();
        let (cancel, for_thread) = (self.0.clone(), mailbox.clone());
        if let Err(cause) = start(move || for_thread.post(answer(&request, &cancel))) {
            mailbox.post(Err(cause));
        }
    }

    fn work_through(&mut self, inquiry: Arc<dyn Inquiry>) {
        self.0 = Cancel::default();
        let start_one = || {
            let (cancel, inquiry) = (self.0.clone(), Arc::clone(&inquiry));
            start(move || {
                while !cancel.is_cancelled()
                    && let Some((request, mailbox)) = inquiry.next()
                {
                    mailbox.post(answer(&request, &cancel));
                }
            })
        };
        match start_one() {
            // One is enough to finish it.
            Ok(()) => (1..cores().min(MOST_THREADS)).for_each(|_| _ = start_one()),
            Err(cause) => iter::from_fn(|| inquiry.next()).for_each(|(_, mailbox)| mailbox.post(Err(cause.clone()))),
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
