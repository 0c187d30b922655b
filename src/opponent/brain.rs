//! Where the thinking is done, out of the frame's way: a thread on the desktop, a Web Worker in a browser.

use std::sync::{Arc, OnceLock};

use tablut_engine::{Reply, Request};
use web_time::Instant;

use crate::waker::Waker;

/// It thinks about one request, or one inquiry, at a time.
pub trait Brain: Send + Sync + 'static {
    /// Returns at once.
    fn think(&mut self, request: Request, mailbox: Mailbox);

    /// Returns at once, and then answers the inquiry's requests, as many at a time as it can.
    fn work_through(&mut self, inquiry: Arc<dyn Inquiry>);

    /// Gives up whatever is still being thought about.
    fn stop(&mut self);
}

/// Many requests, of which some follow from the replies to others. The brain fetches them, so none waits for a frame.
pub trait Inquiry: Send + Sync + 'static {
    /// `None` if all that can be asked yet has been. Whoever posts a reply calls this again.
    fn next(&self) -> Option<(Request, Mailbox)>;
}

/// Each request has its own, so a late reply cannot be taken for that to a later request.
#[derive(Clone)]
pub struct Mailbox {
    letter: Arc<OnceLock<(Result<Reply, String>, Instant)>>,
    waker: Waker,
}

impl Mailbox {
    pub(crate) fn new(waker: Waker) -> Self {
        Self { letter: Arc::default(), waker }
    }

    /// The reply, or what went wrong.
    pub fn post(self, letter: Result<Reply, String>) {
        _ = self.letter.set((letter, Instant::now()));
        self.waker.wake();
    }

    pub(crate) fn read(&self) -> Option<&Result<Reply, String>> {
        self.letter.get().map(|(letter, _)| letter)
    }

    /// For how many seconds the letter has lain here.
    pub(super) fn age(&self) -> Option<f64> {
        self.letter.get().map(|(_, posted)| posted.elapsed().as_secs_f64())
    }
}
