//! What the passing of time does to a game: losses on time, and the expiry of games that never began.

use super::{
    game::{OnlineGame, Rematch, State},
    input::Now,
};
use crate::EndReason;

impl OnlineGame {
    /// The time from which the game needs the server although no player acts: for a [`Tick`](super::Input::Tick), to
    /// be deleted because it [has expired](Self::has_expired), or to have its rematch stored.
    pub fn deadline(&self) -> Option<u64> {
        let state = &self.0;
        match state.ending {
            _ if !state.has_begun() => Some(state.waits_until()),
            Some(_) => (state.rematch == Rematch::Agreed).then_some(0),
            None => state.loses_on_time_at().or((!state.have_both_moved()).then(|| state.waits_until())),
        }
    }

    /// Whether nobody has joined in time. Such a game refuses every input, and the server deletes it.
    pub fn has_expired(&self, now: u64) -> bool {
        !self.0.has_begun() && now >= self.0.waits_until()
    }
}

impl State {
    /// Until when the game waits for its second player, or for one of the first two moves.
    pub fn waits_until(&self) -> u64 {
        self.turn_began_at.saturating_add(self.lifetime_ms)
    }

    /// When the clock that runs shows zero.
    fn zero_at(&self) -> Option<u64> {
        Some(self.turn_began_at + self.clocks.as_ref()?.left_ms[self.running_clock()?])
    }

    /// When the side to move loses on time: at zero, plus a grace period for a move that may be on its way.
    fn loses_on_time_at(&self) -> Option<u64> {
        Some(self.zero_at()? + self.clocks.as_ref()?.grace_ms(self.to_move()))
    }

    /// Whether the side to move had no time left at this moment, and could have reached the server until then.
    pub fn was_out_of_time(&self, moment: u64, now: Now) -> bool {
        let Some((zero_at, seat)) = self.zero_at().zip(self.seats[self.to_move()].as_ref()) else { return false };
        let mut leases = now.leases.iter().filter(|lease| seat.nodes.contains(&lease.node));
        moment >= zero_at && leases.all(|lease| lease.renewed_at >= zero_at)
    }

    /// Ends the game as a loss on time for the side to move, or aborts it unless both players have moved.
    pub fn end_on_time(&mut self, now: u64) {
        if self.have_both_moved() {
            self.end(Some(self.to_move().opponent()), EndReason::TimeOut, now);
        } else {
            self.end(None, EndReason::Aborted, now);
        }
    }

    /// Ends the game if its time is up.
    pub fn check_time(&mut self, now: Now) {
        let is_up = match self.loses_on_time_at() {
            Some(loses_on_time_at) => now.ms >= loses_on_time_at && self.was_out_of_time(now.ms, now),
            None => self.ending.is_none() && !self.have_both_moved() && now.ms >= self.waits_until(),
        };
        if is_up {
            self.end_on_time(now.ms);
        }
    }
}
