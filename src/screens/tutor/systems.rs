//! The tutor: judges the player's moves, replies to them and takes wrong ones back.

use bevy::window::RequestRedraw;

use super::{Attempt, Feedback, exercise::Planned};
use crate::{
    computer::read_replies,
    input::InputMode,
    screens::prelude::*,
    theme::{Cue, Timing},
    view::{Celebrate, Overlay},
};

/// What the player may ask for in a lesson or a puzzle.
#[derive(Message, Clone, Copy)]
pub(super) enum TutorAction {
    Hint,
    /// The same puzzle or step from its start.
    Restart,
}

/// A plugin that seats the tutor on the screen of `A`.
pub(crate) fn add_tutor<A: Attempt>(app: &mut App) {
    let systems = (
        (apply_actions::<A>, take_back::<A>).chain().in_set(FrameSet::Screen),
        reply::<A>.in_set(FrameSet::Input).after(read_replies),
        follow_shortcuts.in_set(FrameSet::Shortcuts),
        (judge_move::<A>, celebrate::<A>).chain().in_set(FrameSet::React),
        set_overlay::<A>.in_set(FrameSet::Overlay),
        keep_frames_coming::<A>.in_set(FrameSet::Output),
    );
    app.add_systems(Update, systems.in_set(A::SCREEN));
}

fn follow_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut actions: MessageWriter<TutorAction>) {
    actions.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut {
        Shortcut::Hint => Some(TutorAction::Hint),
        Shortcut::Again => Some(TutorAction::Restart),
        _ => None,
    }));
}

fn apply_actions<A: Attempt>(
    mut actions: MessageReader<TutorAction>,
    (mut attempt, board): (ResMut<A>, Res<Board>),
    mut commands: MessageWriter<BoardCommand>,
) {
    for action in actions.read() {
        match action {
            TutorAction::Hint if attempt.awaits_move() => {
                // What was said of the last try would hide the hint.
                attempt.feedback = Feedback::None;
                attempt.hint(board.game());
            }
            TutorAction::Hint => {}
            TutorAction::Restart => {
                attempt.restart();
                commands.write(BoardCommand::Rewind(attempt.start));
            }
        }
    }
}

// The next two systems run in every frame. They bypass change detection, because a browser saves the player's place
// whenever the attempt is marked as changed.

fn take_back<A: Attempt>(mut attempt: ResMut<A>, timing: Timing, mut commands: MessageWriter<BoardCommand>) {
    let exercise = &mut **attempt.bypass_change_detection();
    if let Some(&Planned::TakeBack(plies)) = exercise.plan.front() {
        commands.write_batch(exercise.take_due(&timing).map(|_| BoardCommand::Rewind(plies)));
    }
}

fn reply<A: Attempt>(
    (mut attempt, timing): (ResMut<A>, Timing),
    (board, seats): (Res<Board>, Res<Seats>),
    mut requests: MessageWriter<MoveRequest>,
) {
    let exercise = &mut **attempt.bypass_change_detection();
    if let Some(&Planned::Reply(chosen)) = exercise.plan.front() {
        requests.write_batch(exercise.take_due(&timing).map(|_| MoveRequest::in_turn(&board, *seats, chosen)));
    }
}

/// Has the attempt judge the player's move.
pub(crate) fn judge_move<A: Attempt>(
    mut played: MessageReader<MovePlayed>,
    (mut attempt, board): (ResMut<A>, Res<Board>),
    mut cues: MessageWriter<Cue>,
) {
    let side = attempt.side;
    for played in played.read().filter(|played| played.board == board.id() && played.ply.piece.side() == side) {
        attempt.judge(board.game(), &played.ply);
        cues.write_batch(attempt.verdict_cue());
    }
}

/// The tutor's pauses are timed by the frames, which would otherwise stop once the board is at rest.
fn keep_frames_coming<A: Attempt>(attempt: Res<A>, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write_batch((!attempt.plan.is_empty()).then_some(RequestRedraw));
}

/// A finished lesson or a solved puzzle gets a few sparks, and a fanfare unless the end of its game has had one.
fn celebrate<A: Attempt>(
    (attempt, board, mut was_finished): (Res<A>, Res<Board>, Local<bool>),
    (mut celebrations, mut cues): (MessageWriter<Celebrate>, MessageWriter<Cue>),
) {
    let is_news = !std::mem::replace(&mut *was_finished, attempt.is_finished()) && attempt.is_finished();
    if let Some(last) = board.game().plies().last().filter(|_| is_news) {
        celebrations.write(Celebrate { square: last.played.to, is_small: true });
        cues.write_batch(board.ending().is_none().then_some(Cue::Win));
    }
}

fn set_overlay<A: Attempt>(
    attempt: Res<A>,
    board: Res<Board>,
    mut overlay: ResMut<Overlay>,
    mut mode: ResMut<InputMode>,
) {
    let is_to_move = attempt.awaits_move();
    let marks = if is_to_move { attempt.marks(board.game()) } else { attempt.threat_marks() };
    overlay.set_if_neq(Overlay { marks, hides_roads: is_to_move && attempt.side == Side::Defenders, ..default() });
    mode.set_if_neq(if is_to_move { InputMode::Move } else { InputMode::Disabled });
}
