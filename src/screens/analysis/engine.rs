//! Asks the engine for what the analysis board lacks: the review first, and then ever deeper lines.
//!
//! What the engine says is never saved, so these systems do not mark the analysis as changed.

use std::sync::Arc;

use tablut_engine::{Lines, Request, Task};

use super::{Analysis, review_batch::ReviewBatch};
use crate::{
    computer::{EngineClient, lines_in},
    frames::Waker,
    notices::{Notice, Notices},
    screens::prelude::*,
};
use tablut_coach::{Evaluation, Review};

/// The sizes of the searches of one position. It stops after the last, so that a board that is left alone costs nothing.
const SEARCH_NODES: [u32; 4] = [30_000, 400_000, 3_000_000, 20_000_000];

impl Analysis {
    /// Whether deeper lines are still to come for `game`, the one on the board.
    pub(super) fn is_thinking(&self, game: &Game) -> bool {
        self.is_engine_on
            && self.searches < SEARCH_NODES.len()
            && game.outcome().is_none()
            && self.reviewed_ply().is_none()
    }

    fn unfinished_review(&mut self) -> Option<&mut Review> {
        self.review.as_mut().map(|line| &mut line.review).filter(|review| review.progress().is_some())
    }

    fn do_without_engine(&mut self, cause: String, notices: &mut Notices) {
        notices.withdraw(|notice| matches!(notice, Notice::ComputerFailed(_)));
        notices.push(Notice::ComputerFailed(cause));
        self.review.take_if(|review| review.progress().is_some());
        self.is_engine_on = false;
    }
}

/// Starts a [`ReviewBatch`] for an unfinished review, and copies its progress in each frame.
pub(super) fn follow_review(
    (mut analysis, mut notices): (ResMut<Analysis>, ResMut<Notices>),
    (mut engine, waker): (ResMut<EngineClient>, Res<Waker>),
    mut running: Local<Option<(Arc<ReviewBatch>, Review)>>,
) {
    let (analysis, earlier) =
        (analysis.bypass_change_detection(), running.take().filter(|_| engine.is_running_batch()));
    let Some(review) = analysis.unfinished_review() else { return };
    let (batch, _) = running.insert(earlier.filter(|(_, begun)| begun.is_same_as(review)).unwrap_or_else(|| {
        let batch = Arc::new(ReviewBatch::new(review.clone(), waker.clone()));
        engine.start_batch(batch.clone());
        (batch, review.clone())
    }));
    match batch.review() {
        Ok(latest) => *review = latest,
        Err(cause) => analysis.do_without_engine(cause, &mut notices),
    }
}

pub(super) fn deepen_lines(
    (mut analysis, board, mut notices): (ResMut<Analysis>, Res<Board>, ResMut<Notices>),
    (mut engine, waker): (ResMut<EngineClient>, Res<Waker>),
) {
    let analysis = analysis.bypass_change_detection();
    if analysis.unfinished_review().is_some() {
        return;
    }
    while analysis.is_thinking(board.game()) {
        let task = Task::Examine { lines: Lines::MOST as u8, nodes: SEARCH_NODES[analysis.searches] };
        match engine.poll_analysis(Request::new(board.game().clone(), task, 0), &waker).map(lines_in) {
            None => return,
            Some(Ok(lines)) => {
                analysis.best_evaluation = Some(Evaluation::of(board.game(), lines, &analysis.chances));
                (analysis.lines, analysis.searches) = (Some(lines), analysis.searches + 1);
            }
            Some(Err(cause)) => analysis.do_without_engine(cause, &mut notices),
        }
    }
    engine.stop_analysis();
}
