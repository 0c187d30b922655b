//! Asks the engine for what the analysis board lacks: the review first, and then ever deeper lines.

use bevy::prelude::*;
use tablut_engine::{Lines, Reply, Request, Task};

use super::{Report, Study};
use crate::{
    notices::{Notice, Notices},
    opponent::Desk,
    rooms::Rooms,
    schedule::Step,
    waker::Waker,
};

/// It stops after the last, so that a board that is left alone costs nothing.
const LIVE_NODES: [u32; 4] = [30_000, 400_000, 3_000_000, 20_000_000];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, consult_engine.in_set(Step::Think));
}

impl Study {
    /// Whether deeper lines are still to come.
    pub fn is_thinking(&self) -> bool {
        self.is_engine_on && self.searches < LIVE_NODES.len() && self.game.outcome().is_none()
    }

    fn question(&self) -> Option<Request> {
        let task = |nodes| Task::Examine { lines: Lines::MOST as u8, nodes };
        let live = || self.is_thinking().then(|| Request::new(self.game.clone(), task(LIVE_NODES[self.searches]), 0));
        self.report.as_ref().and_then(Report::question).or_else(live)
    }

    fn hear(&mut self, lines: Lines) {
        match &mut self.report {
            Some(report) if report.progress().is_some() => report.hear(lines),
            _ => (self.lines, self.searches) = (Some(lines), self.searches + 1),
        }
    }
}

fn consult_engine(mut rooms: ResMut<Rooms>, mut desk: ResMut<Desk>, mut notices: ResMut<Notices>, waker: Res<Waker>) {
    let Some(study) = rooms.study_mut() else { return desk.end_consultation() };
    while let Some(request) = study.question() {
        match desk.consult(request, &waker) {
            None => return,
            Some(Ok(Reply::Lines(lines))) => study.hear(lines),
            Some(letter) => {
                notices.0.retain(|notice| !matches!(notice, Notice::ComputerFailed(_)));
                notices.0.push(Notice::ComputerFailed(letter.map_or_else(|cause| cause, |reply| reply.to_string())));
                study.report.take_if(|report| report.progress().is_some());
                study.is_engine_on = false;
            }
        }
    }
    desk.end_consultation();
}
