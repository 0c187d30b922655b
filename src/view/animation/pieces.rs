//! Decides what each piece does next, and when.

use bevy::prelude::*;
use tablut_rules::{Ply, Square};

use super::{Timeline, effects::Flash, pose::Pose, tween::Tween};
use crate::{
    game::Board,
    input::Selection,
    layout::Layout,
    theme::Timing,
    view::{BoardPiece, BoardRoot, ShownPosition, art::Art, pieces::Departing, shown::Transition},
};

/// The king comes down first, and the others in a wave from the middle.
pub(super) fn animate_entrance(
    mut transitions: MessageReader<Transition>,
    mut is_due: Local<bool>,
    mut pieces: Query<&mut Pose, With<BoardPiece>>,
    mut timeline: ResMut<Timeline>,
    (art, layout, timing): (Res<Art>, Res<Layout>, Timing),
) {
    *is_due |= transitions.read().any(|transition| matches!(transition, Transition::NewBoard));
    // At the start there is nothing to see until the pictures are drawn.
    if !*is_due || !art.is_ready() {
        return;
    }
    *is_due = false;
    let seconds = timing.seconds(|style| style.animation.entrance);
    for mut pose in &mut pieces {
        let distance = (pose.place.to.length() / (f32::from(layout.size) / 2.0)).min(1.0);
        let span = timeline.span(timing.now() + f64::from(seconds * 0.6 * distance), seconds * 0.4);
        pose.presence = Tween { from: 0.0, to: 1.0, span, easing: EaseFunction::CubicOut };
        pose.size_when_gone = 1.7;
    }
    timeline.landing = timing.now() + f64::from(seconds);
}

/// Sends every piece to its square, or after the pointer, and fades it in or out.
pub(super) fn follow_squares(
    mut pieces: Query<(&mut Pose, Option<&BoardPiece>)>,
    mut timeline: ResMut<Timeline>,
    (selection, layout, timing): (Res<Selection>, Res<Layout>, Timing),
) {
    let now = timing.now();
    let slide = timing.seconds(|style| style.animation.slide);
    for (mut pose, piece) in &mut pieces {
        let presence = if piece.is_some() { 1.0 } else { 0.0 };
        if pose.presence.to != presence {
            pose.presence.head_for(presence, now, timeline.span(now, slide), EaseFunction::QuadraticOut);
            pose.size_when_gone = 0.4;
        }
        let Some(piece) = piece else { continue };
        let home = layout.centre_of(piece.square);
        if let Some((_, pointer)) = selection.dragged().filter(|(square, _)| *square == piece.square) {
            pose.place = Tween::still(layout.place_at(pointer));
        } else if pose.place.to != home {
            // A long way takes longer, and a dropped piece only has to settle.
            let share = (pose.place.at(now).distance(home) / 3.0).sqrt().clamp(0.25, 1.4);
            let span = timeline.span(now, slide * share);
            pose.place.head_for(home, now, span, timing.theme.style.animation.easing.0);
            timeline.landing = span.end();
        }
    }
}

/// Each captured square, paired with each of its captors.
fn strikes(ply: &Ply, board: &Board) -> Vec<(Square, Square)> {
    let pairs = |victim| board.game().rules().captors(ply, victim).iter().map(move |by| (victim, by));
    (ply.captures | ply.position.king()).iter().flat_map(pairs).collect()
}

type PieceOrDeparting<'a> = AnyOf<(&'a BoardPiece, Ref<'a, Departing>)>;

/// Once the mover has landed, the captors strike together and the victim falls. Undo plays it backwards.
pub(super) fn animate_captures(
    mut commands: Commands,
    mut transitions: MessageReader<Transition>,
    mut pieces: Query<(&mut Pose, PieceOrDeparting)>,
    mut timeline: ResMut<Timeline>,
    root: Single<Entity, With<BoardRoot>>,
    (board, layout, timing): (Res<Board>, Res<Layout>, Timing),
) {
    let seconds = timing.seconds(|style| style.animation.capture);
    match transitions.read().last() {
        Some(Transition::Forward(ply)) => {
            let strikes = strikes(ply, &board);
            if strikes.is_empty() {
                return;
            }
            let landing = timeline.landing.max(timing.now());
            let lunge = timeline.span(landing, seconds * 0.4);
            let fall = timeline.span(landing + f64::from(seconds * 0.2), seconds * 0.8);
            for (mut pose, (piece, departing)) in &mut pieces {
                if departing.is_some_and(|from| from.is_added() && ply.captures.contains(from.0)) {
                    pose.presence = Tween { from: 1.0, to: 0.0, span: fall, easing: EaseFunction::QuadraticIn };
                }
                let own = strikes.iter().filter(|(_, by)| piece.is_some_and(|piece| piece.square == *by));
                if let Some(way) =
                    own.map(|&(victim, by)| layout.centre_of(victim) - layout.centre_of(by)).reduce(|a, b| a + b)
                {
                    pose.lunge = (way.normalize_or_zero() * 0.24, lunge);
                }
            }
            for (victim, by) in strikes {
                commands.spawn((
                    Flash::strike(layout.centre_of(victim).midpoint(layout.centre_of(by)), fall),
                    ChildOf(*root),
                ));
            }
        }
        Some(Transition::Back(ply)) if !ply.captures.is_empty() => {
            for (mut pose, (piece, _)) in &mut pieces {
                if piece.is_some_and(|piece| piece.square == ply.played.from) {
                    pose.place.span = timeline.span(timing.now() + f64::from(seconds * 0.35), pose.place.span.seconds);
                    timeline.landing = pose.place.span.end();
                }
            }
        }
        _ => {}
    }
}

pub(super) fn lift_pieces(
    mut pieces: Query<(&mut Pose, &BoardPiece)>,
    mut timeline: ResMut<Timeline>,
    (selection, shown, timing): (Res<Selection>, Res<ShownPosition>, Timing),
) {
    for (mut pose, &BoardPiece { square, .. }) in &mut pieces {
        let is_hovered = selection.hovered() == Some(square) && selection.dragged().is_none();
        let lift = match selection.selected == Some(square) {
            true if selection.dragged().is_some() => 1.0,
            true => 0.35,

            false if is_hovered && shown.movable.contains(square) => 0.2,
            false => 0.0,
        };
        if pose.lift.to != lift {
            let span = timeline.span(timing.now(), timing.seconds(|style| style.animation.lift));
            pose.lift.head_for(lift, timing.now(), span, EaseFunction::QuadraticOut);
        }
    }
}
