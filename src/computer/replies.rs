//! Turns the engine's reply into a move request, a hint or the answer to a draw offer.

use bevy::{prelude::*, window::RequestRedraw};
use tablut_engine::{Reply, Task};

use super::{ComputerStatus, EngineClient};
use crate::{
    game::{Action, Board, Clocks, MoveRequest, Paused, SeatAction, Seats, run_down_clocks},
    input::PlayerInput,
    notices::{Notice, Notices},
    schedule::FrameSet,
    theme::Timing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deduct_reply_delay.in_set(FrameSet::Clocks).before(run_down_clocks));
    app.add_systems(Update, read_replies.in_set(FrameSet::Input).after(PlayerInput));
}

/// The computer is not charged for the time that its reply waits, as it does in a hidden tab, which draws no frames.
fn deduct_reply_delay(engine: Res<EngineClient>, mut clocks: ResMut<Clocks>) {
    let job = engine.job.as_ref().filter(|job| matches!(job.task, Task::Play(_)));
    clocks.uncharged_seconds = job.and_then(|job| job.slot.age()).unwrap_or_default();
}

pub(crate) fn read_replies(
    (mut engine, mut status): (ResMut<EngineClient>, ResMut<ComputerStatus>),
    (board, seats, mut paused): (Res<Board>, Res<Seats>, ResMut<Paused>),
    (mut requests, mut actions): (MessageWriter<MoveRequest>, MessageWriter<SeatAction>),
    (timing, mut redraw): (Timing, MessageWriter<RequestRedraw>),
    mut notices: ResMut<Notices>,
) {
    let Some(job) = engine.job.as_ref().filter(|job| job.revision == board.revision()) else { return };
    let Some(reply) = job.slot.read().cloned() else { return };
    // A pause that has begun in this very frame holds the move back too.
    if paused.0 && matches!(job.task, Task::Play(_)) {
        return;
    }
    redraw.write(RequestRedraw);
    if timing.now() < job.not_before {
        return;
    }
    let (task, is_legal) = (job.task, |chosen| board.game().move_piece(chosen).is_ok());
    engine.job = None;
    notices.withdraw(|notice| matches!(notice, Notice::ComputerFailed(_)));
    match (task, reply) {
        (Task::Play(_), Ok(Reply::Move(chosen))) if is_legal(chosen) => {
            requests.write(MoveRequest::in_turn(&board, *seats, chosen));
        }
        (Task::Hint, Ok(Reply::Move(chosen))) if is_legal(chosen) => {
            (status.hint, status.hint_reason) = (Some(chosen), tablut_coach::purpose(board.game(), chosen));
        }
        (Task::ConsiderDraw(side), Ok(Reply::Accept)) => {
            let action = Action::AgreeToDraw(board.revision());
            actions.write(SeatAction { board: board.id(), seat: seats.seat_of(side), action });
        }
        (Task::ConsiderDraw(_), Ok(reason @ (Reply::TooEarly | Reply::PlayOn))) => status.refusal = Some(reason),
        (_, reply) => {
            paused.0 |= matches!(task, Task::Play(_));
            let cause = reply.map_or_else(|cause| cause, |reply| format!("{task}: {reply}"));
            notices.push(Notice::ComputerFailed(cause));
        }
    }
}
