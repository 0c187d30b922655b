//! The arithmetic of the two clocks. The game knows whose clock runs, and since when.

use serde::{Deserialize, Serialize};
use tablut_rules::Side;

use super::seat::BySide;
use crate::{
    ApiError, Clock, ErrorCode,
    error::refuse,
    limits::{CLOCK_DAYS, CLOCK_SECONDS},
};

const DAY_MS: u64 = 86_400_000;
/// The longest that a loss on time is put off for a move that may be on its way.
const MOST_GRACE_MS: u64 = 2_000;
/// The quota for refunding lag starts at this many moves' gain, and is capped at the second number.
const QUOTA_GAINS: (u64, u64) = (3, 7);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clocks {
    pub control: Clock,
    /// What each clock showed when the current turn began.
    pub left_ms: BySide<u64>,
    /// How much lag may still be refunded to each side.
    quota_ms: BySide<u64>,
}

pub(super) fn check_range(control: Clock) -> Result<(), ApiError> {
    match control {
        Clock::Live { seconds: 1..=CLOCK_SECONDS, increment: 0..=CLOCK_SECONDS } => Ok(()),
        Clock::Days { days: 1..=CLOCK_DAYS } => Ok(()),
        _ => refuse(
            ErrorCode::BadRequest,
            format!(
                "a clock has 1 to {CLOCK_SECONDS} seconds and an increment of at most {CLOCK_SECONDS}, \
                 or 1 to {CLOCK_DAYS} days"
            ),
        ),
    }
}

/// The seconds that one side has for a game of 40 moves, or `None` with days for each move.
pub(super) fn expected_seconds(control: Clock) -> Option<u64> {
    match control {
        Clock::Live { seconds, increment } => Some(u64::from(seconds) + 40 * u64::from(increment)),
        Clock::Days { .. } => None,
    }
}

/// What each move adds to the quota: up to a second, and less in fast games.
fn quota_gain_ms(control: Clock) -> u64 {
    expected_seconds(control).map_or(0, |seconds| (150 + 4 * seconds).min(1_000))
}

impl Clocks {
    pub fn new(control: Clock) -> Self {
        let start = match control {
            Clock::Live { seconds, .. } => u64::from(seconds) * 1_000,
            Clock::Days { days } => u64::from(days) * DAY_MS,
        };
        Self { control, left_ms: BySide([start; 2]), quota_ms: BySide([QUOTA_GAINS.0 * quota_gain_ms(control); 2]) }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.control, Clock::Live { .. })
    }

    /// How long after zero this side's move could still turn out to have been made in time.
    pub fn grace_ms(&self, side: Side) -> u64 {
        self.quota_ms[side].min(MOST_GRACE_MS)
    }

    /// The part of a move's lag that is not counted against the mover.
    pub fn refund_ms(&self, side: Side, lag_ms: u64) -> u64 {
        lag_ms.min(self.quota_ms[side])
    }

    pub fn charge(&mut self, side: Side, elapsed_ms: u64) {
        self.left_ms[side] = self.left_ms[side].saturating_sub(elapsed_ms);
    }

    /// Ends a turn with a move, of whose time `refund_ms` was lag.
    pub fn finish_move(&mut self, side: Side, elapsed_ms: u64, refund_ms: u64) {
        self.charge(side, elapsed_ms.saturating_sub(refund_ms));
        let gain = quota_gain_ms(self.control);
        self.quota_ms[side] = (self.quota_ms[side].saturating_sub(refund_ms) + gain).min(QUOTA_GAINS.1 * gain);
        if let Clock::Live { increment, .. } = self.control {
            self.left_ms[side] += u64::from(increment) * 1_000;
        }
    }

    /// Begins a turn. With days for each move, that gives both sides their whole time again.
    pub fn start_turn(&mut self) {
        if !self.is_live() {
            *self = Self::new(self.control);
        }
    }
}
