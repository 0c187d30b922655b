//! Works a review out away from the frames, with as many searches at a time as the engine backend will take.

use std::{collections::HashMap, sync::Mutex};

use tablut_engine::Request;

use crate::{
    computer::{ReplySlot, SearchBatch, lines_in},
    frames::Waker,
};
use tablut_coach::{Review, Search};

/// The progress is drawn after this many positions. Without a graphics card, a frame costs as much as several searches.
const POSITIONS_A_FRAME: usize = 10;

/// A batch of searches that completes a [`Review`].
pub(super) struct ReviewBatch {
    work: Mutex<Work>,
    waker: Waker,
}

struct Work {
    /// The review so far, or why it cannot be finished.
    review: Result<Review, String>,
    /// Replies wait here for their turn, so the review is the same in whatever order they come.
    asked: HashMap<Search, ReplySlot>,
}

impl ReviewBatch {
    /// It goes on from where `review` has come to.
    pub fn new(review: Review, waker: Waker) -> Self {
        Self { work: Mutex::new(Work { review: Ok(review), asked: HashMap::new() }), waker }
    }

    pub fn review(&self) -> Result<Review, String> {
        self.work.lock().map_err(|error| error.to_string())?.review.clone()
    }
}

impl Work {
    fn take_replies(&mut self) {
        while let Ok(review) = &mut self.review
            && let Some(search) = { review.searches().next() }
            && let Some(reply) = self.asked.get(&search).and_then(ReplySlot::read).cloned()
        {
            self.asked.remove(&search);
            match lines_in(reply) {
                Ok(lines) => review.take_result(lines),
                Err(cause) => self.review = Err(cause),
            }
        }
    }

    fn frames_left(&self) -> usize {
        self.review.as_ref().map_or(0, |review| review.positions_left().div_ceil(POSITIONS_A_FRAME))
    }
}

impl SearchBatch for ReviewBatch {
    fn next(&self) -> Option<(Request, ReplySlot)> {
        let work = &mut *self.work.lock().ok()?;
        let frames_left = work.frames_left();
        work.take_replies();
        if work.frames_left() < frames_left {
            self.waker.wake();
        }
        let review = work.review.as_ref().ok()?;
        let search = review.searches().find(|search| !work.asked.contains_key(search))?;
        let slot = ReplySlot::new(Waker::default());
        work.asked.insert(search, slot.clone());
        Some((review.request(search), slot))
    }
}
