//! "Learn from your mistakes": the marked moves of a review, each set as a puzzle.

mod attempt;
mod panel;

use attempt::MistakesAttempt;
pub(super) use attempt::OpenMistakes;

use crate::{
    computer::{EngineClient, lines_in},
    frames::Waker,
    notices::{Notice, Notices},
    screens::{prelude::*, tutor},
    theme::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        add_screen::<MistakesAttempt>,
        tutor::add_tutor::<MistakesAttempt>,
        add_late_message::<OpenMistakes>,
    ));
    let systems = (follow_shortcuts.in_set(FrameSet::Shortcuts), ask_engine.in_set(FrameSet::Analyse));
    app.add_systems(Update, (open.in_set(FrameSet::OpenScreen), systems.in_set(Screen::Mistakes)));
    app.add_systems(OnExit(Screen::Mistakes), |mut engine: ResMut<EngineClient>| engine.stop_analysis());
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::Mistakes));
}

fn open(mut commands: Commands, mut requests: MessageReader<OpenMistakes>) {
    for request in requests.read() {
        let (attempt, session) = MistakesAttempt::begin(request.clone());
        commands.queue(enter(attempt, session));
    }
}

fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    attempt: Res<MistakesAttempt>,
    mut requests: MessageWriter<OpenMistakes>,
) {
    for _ in shortcuts.read().filter(|shortcut| matches!(shortcut, Shortcut::Next)) {
        requests.write_batch(attempt.task.next());
    }
}

/// A move other than the review's own may be as good, so the engine looks at it.
fn ask_engine(
    (mut attempt, board): (ResMut<MistakesAttempt>, Res<Board>),
    (mut engine, waker, mut notices): (ResMut<EngineClient>, Res<Waker>, ResMut<Notices>),
    mut cues: MessageWriter<Cue>,
) {
    let Some(request) = attempt.question.clone() else { return engine.stop_analysis() };
    let Some(reply) = engine.poll_analysis(*request, &waker) else { return };
    let lines = lines_in(reply).map_err(|cause| notices.push(Notice::ComputerFailed(cause)));
    attempt.take_answer(board.game(), lines.ok());
    cues.write_batch(attempt.verdict_cue());
    waker.wake();
}
