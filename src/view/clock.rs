//! Keeps a running clock's digits fresh with a frame for each change, and sounds the warning of low time.

use std::time::Duration;

use bevy::prelude::*;
use tablut_rules::Side;

use crate::{
    frames::Waker,
    game::{Clocks, Seats},
    schedule::FrameSet,
    theme::Cue,
};

/// Below this many seconds a clock shows tenths.
const FINE: f64 = 10.0;

/// The clock of a player at this screen has just become low.
#[derive(Message)]
pub(crate) struct LowTime(pub Side);

/// Rounded up, so that 0 shows only when the time is gone.
pub(crate) fn clock_text(seconds: f64) -> String {
    let (tenths, whole) = ((seconds * 10.0).ceil() as u64, seconds.ceil() as u64);
    match whole {
        _ if tenths < FINE as u64 * 10 => format!("0:0{}.{}", tenths / 10, tenths % 10),
        ..3600 => format!("{}:{:02}", whole / 60, whole % 60),
        _ => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LowTime>().add_systems(Update, warn_of_low_time.in_set(FrameSet::Animate));
    app.add_systems(Update, wake_for_next_digit.in_set(FrameSet::Output));
}

fn wake_for_next_digit(clocks: Res<Clocks>, time: Res<Time<Real>>, waker: Res<Waker>, mut alarm: Local<f64>) {
    let Some(side) = clocks.running else { return };
    let (left, now) = (clocks.left[side as usize], time.elapsed_secs_f64());
    let wait = left % if left > FINE { 1.0 } else { 0.1 } + 0.002;
    // A timer may ring a little early.
    if now >= *alarm - 0.02 || now + wait < *alarm - 0.02 {
        *alarm = now + wait;
        waker.wake_after(Duration::from_secs_f64(wait));
    }
}

fn warn_of_low_time(
    clocks: Res<Clocks>,
    seats: Res<Seats>,
    mut was_low: Local<[bool; 2]>,
    (mut cues, mut warnings): (MessageWriter<Cue>, MessageWriter<LowTime>),
) {
    for side in Side::BOTH {
        let is_low = clocks.is_low(clocks.left[side as usize]);
        let is_new = !std::mem::replace(&mut was_low[side as usize], is_low) && is_low;
        if is_new && clocks.running == Some(side) && seats.is_local(side) {
            cues.write(Cue::Warning);
            warnings.write(LowTime(side));
        }
    }
}
