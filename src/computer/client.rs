//! Keeps track of what the engine has been asked. It works for the computer player or for the analysis, never for both.

use std::sync::Arc;

use bevy::prelude::*;
use tablut_engine::{Lines, Reply, Request, Task};

use super::{EngineBackend, ReplySlot, SearchBatch};
use crate::{frames::Waker, game::Revision};

/// A search for the computer player: a move, a hint or the answer to a draw offer.
pub(super) struct PendingSearch {
    pub task: Task,
    /// The state of `Board` that it is about.
    pub revision: Revision,
    pub slot: ReplySlot,
    /// The reply is held back until this time, so that the player sees their own move land first.
    pub not_before: f64,
}

/// What the analysis board has asked for.
enum AnalysisJob {
    Search(Box<Request>, ReplySlot),
    Batch,
}

/// The game's side of the [`EngineBackend`]. Starting anything stops whatever was running.
#[derive(Resource)]
pub(crate) struct EngineClient {
    pub(super) backend: Box<dyn EngineBackend>,
    pub(super) job: Option<PendingSearch>,
    analysis: Option<AnalysisJob>,
}

impl EngineClient {
    pub fn new(backend: impl EngineBackend) -> Self {
        Self { backend: Box::new(backend), job: None, analysis: None }
    }

    /// Starts this search unless it is running already, and gives its reply once that has come.
    pub fn poll_analysis(&mut self, request: Request, waker: &Waker) -> Option<Result<Reply, String>> {
        if !matches!(&self.analysis, Some(AnalysisJob::Search(asked, _)) if **asked == request) {
            self.stop_all();
            let slot = ReplySlot::new(waker.clone());
            self.backend.think(request.clone(), slot.clone());
            self.analysis = Some(AnalysisJob::Search(Box::new(request), slot));
        }
        let Some(AnalysisJob::Search(_, slot)) = &self.analysis else { return None };
        let reply = slot.read()?.clone();
        self.analysis = None;
        Some(reply)
    }

    pub fn start_batch(&mut self, batch: Arc<dyn SearchBatch>) {
        self.stop_all();
        self.backend.run_batch(batch);
        self.analysis = Some(AnalysisJob::Batch);
    }

    /// Whether the last batch has not been stopped. If it has, its last replies may be of searches that were cut short.
    pub fn is_running_batch(&self) -> bool {
        matches!(self.analysis, Some(AnalysisJob::Batch))
    }

    pub fn stop_analysis(&mut self) {
        if self.analysis.take().is_some() {
            self.backend.stop();
        }
    }

    pub(super) fn stop_job(&mut self) {
        if self.job.take().is_some() {
            self.backend.stop();
        }
    }

    pub(super) fn stop_all(&mut self) {
        self.stop_job();
        self.stop_analysis();
    }
}

/// The lines in the engine's reply. Any other reply is a failure.
pub(crate) fn lines_in(reply: Result<Reply, String>) -> Result<Lines, String> {
    match reply? {
        Reply::Lines(lines) => Ok(lines),
        other => Err(other.to_string()),
    }
}
