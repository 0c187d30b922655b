//! Decides what the computer should be thinking about, and stops it thinking about anything else.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_engine::{Reply, Request, Task};

use super::{ComputerStatus, EngineClient, ReplySlot, client::PendingSearch};
use crate::{
    frames::Waker,
    game::{Board, Clocks, PauseCheck, Revision, Seat, Seats},
    notices::{Notice, Notices},
    schedule::FrameSet,
    theme::Timing,
};

/// What a seat may ask of the computer when it is that seat's turn.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum AskComputer {
    Hint(Seat),
    OfferDraw(Seat),
}

pub(super) fn plugin(app: &mut App) {
    let systems = (forget_old_board, start_asked_searches, start_move_search).chain();
    app.add_message::<AskComputer>().add_systems(Update, systems.in_set(FrameSet::Think));
}

/// A search and its answers are about one revision, and are dropped when the board changes.
fn forget_old_board(
    (board, mut seen): (Res<Board>, Local<Revision>),
    mut engine: ResMut<EngineClient>,
    mut status: ResMut<ComputerStatus>,
    mut notices: ResMut<Notices>,
) {
    let before = std::mem::replace(&mut *seen, board.revision());
    if before == board.revision() {
        return;
    }
    engine.stop_job();
    status.set_if_neq(default());
    // A failure no longer matters once the players have ended the game or another has taken its place.
    if before.board != board.id() || board.declaration().is_some() {
        notices.withdraw(|notice| matches!(notice, Notice::ComputerFailed(_)));
    }
}

/// All that it takes to start a search about the game on the board.
#[derive(SystemParam)]
struct Searches<'w> {
    engine: ResMut<'w, EngineClient>,
    board: Res<'w, Board>,
    seats: Res<'w, Seats>,
    clocks: Res<'w, Clocks>,
    waker: Res<'w, Waker>,
    timing: Timing<'w>,
}

impl Searches<'_> {
    fn start(&mut self, task: Task) {
        self.engine.stop_all();
        let (board, slot) = (&self.board, ReplySlot::new(self.waker.clone()));
        let is_move = matches!(task, Task::Play(_));
        match board.next_redo().filter(|&redone| is_move && board.game().move_piece(redone).is_ok()) {
            // The player has taken a move back and made it again. So does the computer.
            Some(redone) => slot.clone().post(Ok(Reply::Move(redone))),
            None => {
                let mut request = Request::new(board.game().clone(), task, fresh_seed());
                request.allowance = self.clocks.allowance(board.game().position().to_move());
                self.engine.backend.think(request, slot.clone());
            }
        }
        let pause =
            if task == Task::Hint { 0.0 } else { self.timing.pause_before_reply(board.game().plies().is_empty()) };
        self.engine.job =
            Some(PendingSearch { task, revision: board.revision(), slot, not_before: self.timing.now() + pause });
    }
}

fn fresh_seed() -> u64 {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

/// A hint does not interrupt the answer to a draw offer.
fn start_asked_searches(
    mut asked: MessageReader<AskComputer>,
    mut status: ResMut<ComputerStatus>,
    mut searches: Searches,
) {
    for &question in asked.read() {
        let (AskComputer::Hint(seat) | AskComputer::OfferDraw(seat)) = question;
        let side = searches.seats.side_of(seat);
        let offer = Task::ConsiderDraw(side.opponent());
        let task = match question {
            AskComputer::Hint(_) if status.hint.is_some() => continue,
            AskComputer::Hint(_) => Task::Hint,
            AskComputer::OfferDraw(_) => offer,
        };
        if searches.board.side_to_move() == Some(side) && ![Some(task), Some(offer)].contains(&status.busy_with) {
            status.refusal = None;
            searches.start(task);
        }
    }
}

fn start_move_search(pause: PauseCheck, mut status: ResMut<ComputerStatus>, mut searches: Searches) {
    if let Some(level) = searches.board.side_to_move().and_then(|side| searches.seats.computer(side)) {
        if pause.is_on() {
            searches.engine.stop_job();
        } else if searches.engine.job.is_none() {
            searches.start(Task::Play(level));
        }
    }
    let busy_with = searches.engine.job.as_ref().map(|job| job.task);
    status.set_if_neq(ComputerStatus { busy_with, ..status.clone() });
}
