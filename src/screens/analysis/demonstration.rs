//! "Show me": plays the line that explains a marked move on the board, without adding it to the analysis.

use std::{collections::VecDeque, time::Duration};

use super::Analysis;
use crate::{
    frames::Waker,
    screens::prelude::*,
    theme::Timing,
    view::{ArrowKind, Mark},
};

pub(crate) struct Demonstration {
    /// The moves that are still to be played.
    rest: VecDeque<Move>,
    /// Whether it is the line of the better move.
    is_advice: bool,
    /// When the next move is due, once that is known.
    due: Option<f64>,
}

impl Demonstration {
    /// `None` unless the move on show is a mistake with a reason. The line begins just before that move.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        let why = analysis.mistake()?.why.as_ref()?;
        Some(Self { rest: why.line.iter().copied().collect(), is_advice: why.is_missed, due: None })
    }

    /// An arrow for the move that comes next.
    pub fn marks(&self) -> Vec<Mark> {
        let kind = if self.is_advice { ArrowKind::Advice } else { ArrowKind::Threat };
        self.rest.front().map(|&next| kind.draw(next)).unwrap_or_default()
    }
}

/// Asks for the line's next move once it is due.
pub(super) fn play_next_move(
    mut analysis: ResMut<Analysis>,
    (board, seats): (Res<Board>, Res<Seats>),
    (timing, waker): (Timing, Res<Waker>),
    mut requests: MessageWriter<MoveRequest>,
) {
    // This runs in every frame, and a browser saves the player's place whenever the analysis is marked as changed.
    let Some(shown) = &mut analysis.bypass_change_detection().demonstration else { return };
    if shown.due.take_if(|due| timing.now() >= *due).is_some() {
        let next = shown.rest.pop_front().filter(|_| board.ending().is_none());
        requests.write_batch(next.map(|next| MoveRequest::in_turn(&board, *seats, next)));
    }
    if shown.due.is_none() && !shown.rest.is_empty() {
        let pause = 1.7 * timing.pause_before_reply(false);
        shown.due = Some(timing.now() + pause);
        // A timer may ring a little early.
        waker.wake_after(Duration::from_secs_f64(pause + 0.03));
    }
}
