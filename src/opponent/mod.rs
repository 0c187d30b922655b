//! The computer: its moves, its hints and its answer to a draw offer. It asks for a move as a person does.

mod asking;
mod brain;
mod hearing;
#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(target_family = "wasm")]
mod worker;

use bevy::prelude::*;
pub use brain::{Brain, Mailbox};
use tablut_engine::{Reply, Request, Task};
use tablut_rules::Move;
#[cfg(not(target_family = "wasm"))]
pub(crate) use thread::ThreadBrain;
#[cfg(target_family = "wasm")]
pub(crate) use worker::WorkerBrain;

use crate::waker::Waker;

/// What the player may ask of the computer.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appeal {
    Hint,
    OfferDraw,
}

/// What the computer is doing, and what it has said of the present position.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Computer {
    pub busy_with: Option<Task>,
    pub hint: Option<Move>,
    /// Why it turned down a draw.
    pub refusal: Option<Reply>,
}

/// The request that is being thought about.
struct Job {
    task: Task,
    /// The revision of `Board` that it is about.
    revision: u64,
    mailbox: Mailbox,
    /// A move that came at once would be over before the player had looked up.
    not_before: f64,
}

#[derive(Resource)]
pub(crate) struct Desk {
    brain: Box<dyn Brain>,
    job: Option<Job>,
    /// A question of the analysis board's. The computer has no job meanwhile.
    consultation: Option<(Request, Mailbox)>,
}

impl Desk {
    pub fn new(brain: impl Brain) -> Self {
        Self { brain: Box::new(brain), job: None, consultation: None }
    }

    /// The answer to `request`, once it has come. Any other question is given up.
    pub fn consult(&mut self, request: Request, waker: &Waker) -> Option<Result<Reply, String>> {
        if self.consultation.as_ref().is_none_or(|(asked, _)| *asked != request) {
            self.clear();
            self.end_consultation();
            let mailbox = Mailbox::new(waker.clone());
            self.brain.think(request.clone(), mailbox.clone());
            self.consultation = Some((request, mailbox));
        }
        let letter = self.consultation.as_ref()?.1.read()?.clone();
        self.consultation = None;
        Some(letter)
    }

    pub fn end_consultation(&mut self) {
        if self.consultation.take().is_some() {
            self.brain.stop();
        }
    }

    fn clear(&mut self) {
        if self.job.take().is_some() {
            self.brain.stop();
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Appeal>().init_resource::<Computer>().add_plugins((asking::plugin, hearing::plugin));
}
