//! The two clocks. They count real time, however seldom a frame is drawn.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tablut_rules::{Declaration, Ply, Side};

use super::{Board, Seats};
use crate::schedule::FrameSet;

/// The time that each side starts with, and what each move adds to it, both in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub seconds: std::num::NonZeroU16,
    #[serde(default)]
    pub increment: u16,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Clocks {
    /// `None` in a game without clocks.
    pub control: Option<TimeControl>,
    /// The seconds that are left, by [`Side`].
    pub left: [f64; 2],
    pub running: Option<Side>,
    /// For how many seconds the running side has had its move ready. It is not charged for them.
    pub uncharged_seconds: f64,
    /// What both clocks showed after each ply, those that can be redone included. `None` where that is not known,
    /// as in a record of an earlier release.
    pub after_plies: Vec<Option<[f64; 2]>>,
}

impl Clocks {
    pub fn new(control: Option<TimeControl>) -> Self {
        Self { control, left: [control.map_or(0.0, |control| control.seconds.get().into()); 2], ..default() }
    }

    /// Whether so few seconds call for a warning.
    pub fn is_low(&self, left: f64) -> bool {
        let warning = |control: TimeControl| (f64::from(control.seconds.get()) / 8.0).clamp(10.0, 60.0);
        self.control.is_some_and(|control| left < warning(control))
    }

    /// The most that the computer should spend on a move.
    pub fn allowance(&self, side: Side) -> Option<std::time::Duration> {
        let (left, increment) = (self.left[side as usize], f64::from(self.control?.increment));
        Some(std::time::Duration::from_secs_f64((left / 25.0 + increment * 0.8).min(left / 3.0)))
    }

    /// What a move adds to its side's clock, by the number of plies before it. The first of a game is free.
    fn increment_after(&self, plies: usize) -> f64 {
        self.control.filter(|_| plies > 0).map_or(0.0, |control| control.increment.into())
    }

    /// What both clocks showed after that many plies, if it is known.
    pub fn after(&self, plies: usize) -> Option<[f64; 2]> {
        match plies.checked_sub(1) {
            Some(last) => self.after_plies.get(last).copied().flatten(),
            None => Some(Self::new(self.control).left),
        }
    }

    /// Adds the increment for the move that `mover` has just made, and notes what both clocks show after it.
    pub(super) fn finish_move(&mut self, board: &Board, mover: Side, is_redone: bool) {
        if self.control.is_none() {
            return;
        }
        let plies = board.game.plies().len();
        self.left[mover as usize] += self.increment_after(plies - 1);
        // A move that is redone costs what it cost the first time.
        self.left = self.after(plies).filter(|_| is_redone).unwrap_or(self.left);
        self.after_plies.resize(self.after_plies.len().clamp(plies, plies + board.undone.len()), None);
        self.after_plies[plies - 1] = Some(self.left);
    }

    /// Sets the clocks back to what they showed after that many plies. `undone` has the later plies, the latest first.
    ///
    /// Where the times of that turn are not known, only the increments of the moves since are given back.
    /// Whoever has no time left then gets a little.
    pub(super) fn go_back_to(&mut self, plies: usize, undone: &[Ply]) {
        const GRACE: f64 = 10.0;
        for (earlier, ply) in (plies..).zip(undone.iter().rev()) {
            self.left[ply.piece.side() as usize] -= self.increment_after(earlier);
        }
        self.left = self.after(plies).unwrap_or(self.left).map(|left| if left > 0.0 { left } else { GRACE });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_down_clocks.in_set(FrameSet::Clocks));
}

/// The clocks of a remote game are the server's, and only the server may find that one has run out.
pub(crate) fn run_down_clocks(
    (time, seats): (Res<Time<Real>>, Res<Seats>),
    mut clocks: ResMut<Clocks>,
    mut board: ResMut<Board>,
) {
    let Some(side) = clocks.running.filter(|_| !seats.has_remote()) else { return };
    let spent = (time.delta_secs_f64() - clocks.uncharged_seconds).max(0.0);
    let left = &mut clocks.left[side as usize];
    *left = (*left - spent).max(0.0);
    if *left == 0.0 {
        board.declare(Declaration::TimedOut(side));
    }
}
