//! The one function through which a game changes.

use super::{
    game::{OnlineGame, State},
    input::{Event, Input, Now},
};
use crate::{ApiError, ErrorCode, error::refuse};

/// What an input has led to.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Transition {
    /// The new state, if anything has changed. There can be one even after a refusal: a late move loses on time.
    pub changed: Option<OnlineGame>,
    /// What has happened.
    pub events: Vec<Event>,
    /// What to tell the sender, once the new state is stored.
    pub answer: Result<(), ApiError>,
}

impl OnlineGame {
    /// Decides what an input does to the game. Whatever the input is, a loss on time that is due comes first.
    pub fn apply(&self, input: Input, now: Now) -> Transition {
        if self.has_expired(now.ms) {
            let answer = refuse(ErrorCode::NotFound, "the game has expired");
            return Transition { changed: None, events: Vec::new(), answer };
        }
        let (before, mut state) = (&self.0, self.0.clone());
        state.version += 1;
        let answer = state.take_in(input, now);

        state.version -= 1;
        let has_changed = state != *before;
        state.version += 1;
        let events = [
            (state.has_begun() && !before.has_begun()).then_some(Event::Began),
            (state.moves.len() > before.moves.len()).then_some(Event::Moved),
            state.ending.filter(|_| before.ending.is_none()).map(|ending| Event::Ended(ending.reason)),
        ];
        Transition {
            changed: has_changed.then_some(Self(state)),
            events: events.into_iter().flatten().collect(),
            answer,
        }
    }
}

impl State {
    fn take_in(&mut self, input: Input, now: Now) -> Result<(), ApiError> {
        // The time that a lost node has cost is given back before the clocks are read.
        if let Input::NodeLost(lease) = input {
            self.lose_node(lease, now.ms);
        }
        self.check_time(now);
        match input {
            Input::Join { invite_hash, token_hash, name } => self.join(invite_hash, token_hash, name, now.ms)?,
            Input::Command { side, request, lag_ms } => self.command(side, request, lag_ms, now)?,
            Input::Move(side, request) => self.move_without_id(side, request, now)?,
            Input::Poll(side) => self.poll(side, now.ms),
            Input::Connect(side, node) => self.connect(side, node),
            Input::Disconnect(side, node) => _ = self.disconnect(side, node, now.ms),
            Input::RematchStored(id) => self.name_rematch(id),
            Input::NodeLost(_) | Input::Tick => {}
        }
        Ok(())
    }
}
