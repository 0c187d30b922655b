//! Asks for each sound at the instant when its cause is seen.

use bevy::prelude::*;
use tablut_rules::{Reason, Square};

use super::Timeline;
use crate::{
    game::{Board, MoveRefused},
    input::Selection,
    settings::Settings,
    theme::Cue,
    theme::Timing,
    view::{Mood, ShownPosition, shown::Transition},
};

#[derive(Resource, Default)]
pub(super) struct PendingCues(Vec<(f64, Cue)>);

pub(super) fn schedule_cues(
    (mut transitions, mut refusals): (MessageReader<Transition>, MessageReader<MoveRefused>),
    mut was_selected: Local<Option<Square>>,
    (mut pending, mut timeline): (ResMut<PendingCues>, ResMut<Timeline>),
    (selection, shown, board, settings): (Res<Selection>, Res<ShownPosition>, Res<Board>, Res<Settings>),
    timing: Timing,
) {
    let now = timing.now();
    let landing = timeline.landing.max(now);
    let mut cue_at = |time: f64, cue: Cue| pending.0.push((timeline.span(time, 0.0).start, cue));
    if std::mem::replace(&mut *was_selected, selection.selected) != selection.selected && selection.selected.is_some() {
        cue_at(now, Cue::PickUp);
    }
    if refusals.read().count() > 0 {
        cue_at(now, Cue::Refusal);
    }

    let ending = shown.mood.map(|mood| match mood {
        Mood::Victory => Cue::Win,
        Mood::Defeat => Cue::Lose,
        Mood::Draw => Cue::Draw,
    });
    let strike = landing + f64::from(timing.seconds(|style| style.animation.capture) * 0.2);
    match transitions.read().last() {
        Some(Transition::Forward(ply)) => {
            cue_at(landing, Cue::PutDown);
            if !ply.captures.is_empty() || ply.outcome.is_some_and(|outcome| outcome.reason == Reason::Capture) {
                cue_at(strike, Cue::Capture);
            }
            let warning =
                (shown.is_present && !shown.roads(board.game().rules(), &settings).is_empty()).then_some(Cue::Warning);
            if let Some(cue) = ending.or(warning) {
                cue_at(strike, cue);
            }
        }
        Some(Transition::Back(_)) => cue_at(landing, Cue::PutDown),
        Some(Transition::Declared) => ending.into_iter().for_each(|cue| cue_at(now, cue)),
        Some(Transition::NewBoard) | None => {}
    }
}

pub(super) fn sound_cues(mut pending: ResMut<PendingCues>, mut cues: MessageWriter<Cue>, timing: Timing) {
    cues.write_batch(pending.0.extract_if(.., |(time, _)| *time <= timing.now()).map(|(_, cue)| cue));
}
