//! Plays moves, and takes them back.

use tablut_rules::{Game, Outcome, Side};

use super::{
    game::{LastMove, State},
    input::Now,
};
use crate::{ApiError, EndReason, ErrorCode, MoveRequest, OfferKind, error::refuse, limits::PLIES};

impl State {
    /// Plays a move, or does nothing if the game has that move already. `id` is that of its command, if it has one.
    pub fn play(
        &mut self,
        side: Side,
        request: MoveRequest,
        id: Option<u32>,
        lag_ms: u64,
        now: Now,
    ) -> Result<(), ApiError> {
        if self.moves.get(request.ply) == Some(&request.chosen) && self.mover_of(request.ply) == side {
            return Ok(());
        }
        self.check_turn(side, request)?;
        let outcome = self.judge(request)?;
        self.press_clock(side, lag_ms, now)?;

        self.moves.push(request.chosen);
        let previous_change_in = self.position_changed_in;
        self.start_turn(now.ms);
        self.last_move = id.map(|id| LastMove { id, previous_change_in });
        self.offers[OfferKind::TakeBack].close(self.version);
        if self.offers[OfferKind::Draw].by != Some(side) {
            self.offers[OfferKind::Draw].close(self.version);
        }
        match outcome {
            Some(outcome) => self.end(outcome.winner, EndReason::Rule(outcome.reason), now.ms),
            None if self.moves.len() >= PLIES => self.end(None, EndReason::TooLong, now.ms),
            None => {}
        }
        Ok(())
    }

    fn check_turn(&self, side: Side, request: MoveRequest) -> Result<(), ApiError> {
        self.require_ongoing()?;
        if !self.has_begun() {
            refuse(ErrorCode::OutOfTurn, "nobody has joined")
        } else if request.version.is_some_and(|seen| seen < self.taken_back_in) {
            refuse(ErrorCode::Stale, "a move has been taken back since")
        } else if request.ply != self.moves.len() {
            refuse(ErrorCode::Stale, format!("the next move is at ply {}", self.moves.len()))
        } else if side != self.to_move() {
            refuse(ErrorCode::OutOfTurn, format!("it is the {}' turn", self.to_move()))
        } else {
            Ok(())
        }
    }

    /// Asks the rules about the move. The game is replayed for that, since a repetition depends on all of it.
    fn judge(&self, request: MoveRequest) -> Result<Option<Outcome>, ApiError> {
        let mut game = Game::new(self.rules.clone());
        for chosen in self.moves.iter().chain([&request.chosen]) {
            game.play(*chosen).map_err(|cause| ApiError::new(ErrorCode::IllegalMove, format!("{chosen}: {cause}")))?;
        }
        Ok(game.outcome())
    }

    /// Charges the mover's clock, or ends the game on time if the move is late even without its lag.
    fn press_clock(&mut self, side: Side, lag_ms: u64, now: Now) -> Result<(), ApiError> {
        let Some(clocks) = self.running_clock().and(self.clocks.as_ref()) else { return Ok(()) };
        let refund_ms = clocks.refund_ms(side, lag_ms);
        if self.was_out_of_time(now.ms.saturating_sub(refund_ms), now) {
            self.end_on_time(now.ms);
            return refuse(ErrorCode::GameOver, "the clock ran out before the move");
        }
        if let Some(clocks) = &mut self.clocks {
            clocks.finish_move(side, now.ms.saturating_sub(self.turn_began_at), refund_ms);
        }
        Ok(())
    }

    /// Removes the last move of this side, and any reply to it.
    pub fn take_back(&mut self, side: Side, now: u64) {
        self.charge_turn(now);
        let plies = if self.to_move() == side { 2 } else { 1 };
        self.moves.truncate(self.moves.len().saturating_sub(plies));
        self.taken_back_in = self.version;
        self.offers[OfferKind::Draw].close(self.version);
        self.start_turn(now);
    }
}
