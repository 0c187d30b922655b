//! Input: turns the computer's reply into a move request, a hint or an answer.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use tablut_engine::{Reply, Task};
use tablut_rules::Declaration;

use super::{Computer, Desk};
use crate::{
    notices::{Notice, Notices},
    play::{Board, GameCommand, MoveRequest, Seats},
    schedule::Step,
    view::Timing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_reply.in_set(Step::Input));
}

#[derive(SystemParam)]
struct Listeners<'w> {
    computer: ResMut<'w, Computer>,
    notices: ResMut<'w, Notices>,
    requests: MessageWriter<'w, MoveRequest>,
    commands: MessageWriter<'w, GameCommand>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

fn hear_reply(mut desk: ResMut<Desk>, board: Res<Board>, seats: Res<Seats>, timing: Timing, mut tell: Listeners) {
    let Some(job) = desk.job.as_ref().filter(|job| job.revision == board.revision()) else { return };
    let Some(letter) = job.mailbox.read().cloned() else { return };
    tell.redraw.write(RequestRedraw);
    if timing.now() < job.not_before {
        return;
    }
    let (task, is_legal) = (job.task, |chosen| board.game().move_piece(chosen).is_ok());
    desk.job = None;
    match (task, letter) {
        (Task::Play(_), Ok(Reply::Move(chosen))) if is_legal(chosen) => {
            tell.requests.write(MoveRequest::in_turn(&board, *seats, chosen));
        }
        (Task::Hint, Ok(Reply::Move(chosen))) if is_legal(chosen) => tell.computer.hint = Some(chosen),
        (Task::ConsiderDraw(_), Ok(Reply::Accept)) => {
            _ = tell.commands.write(GameCommand::Declare(Declaration::AgreedDraw))
        }
        (Task::ConsiderDraw(_), Ok(reason @ (Reply::TooEarly | Reply::PlayOn))) => tell.computer.refusal = Some(reason),
        (_, letter) => {
            tell.computer.is_paused |= matches!(task, Task::Play(_));
            let notice = Notice::ComputerFailed(letter.map_or_else(|cause| cause, |reply| format!("{task}: {reply}")));
            if !tell.notices.0.contains(&notice) {
                tell.notices.0.push(notice);
            }
        }
    }
}
