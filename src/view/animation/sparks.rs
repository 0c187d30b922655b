//! The sparks that fly when the player has won a game, finished a lesson or solved a puzzle.

use bevy::prelude::*;
use tablut_rules::Square;

use super::{Timeline, tween::Span};
use crate::{
    layout::Layout,
    theme::Timing,
    view::{
        BoardRoot,
        artwork::{Artwork, MarkPicture},
        depth,
    },
};

/// Asks for sparks from a square.
#[derive(Message, Clone, Copy)]
pub(crate) struct Celebrate {
    pub square: Square,
    pub is_small: bool,
}

#[derive(Component)]
#[require(Name::new("Spark"))]
pub(crate) struct Spark {
    /// Where it starts and how far it flies, as [`Layout::place`]s.
    origin: Vec2,
    flight: Vec2,
    size: f32,
    span: Span,
}

pub(super) fn spawn_sparks(
    mut commands: Commands,
    mut celebrations: MessageReader<Celebrate>,
    mut timeline: ResMut<Timeline>,
    root: Single<Entity, With<BoardRoot>>,
    (layout, timing): (Res<Layout>, Timing),
) {
    let (start, seconds) = (timeline.landing.max(timing.now()), timing.seconds(|style| style.animation.finale));
    for &Celebrate { square, is_small } in celebrations.read().filter(|_| seconds > 0.0) {
        let (count, reach, seconds) = if is_small { (14_u8, 1.5, seconds * 0.6) } else { (48, 4.0, seconds) };
        // From the edge, more of them fly over the board than off it.
        let inward = -layout.centre_of(square) / f32::from(layout.size);
        for number in (0..count).map(f32::from) {
            // The multiples of an irrational number are spread evenly, and show no pattern.
            let [turn, speed, delay] = [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (number * step).fract());
            let spark = Spark {
                origin: layout.centre_of(square),
                flight: (Vec2::from_angle(turn * std::f32::consts::TAU) + inward) * reach * (0.35 + 0.65 * speed),
                size: 1.15 - 0.55 * speed,
                span: timeline.span(start + f64::from(seconds * 0.3 * delay), seconds * 0.7),
            };
            commands.spawn((spark, Artwork::MarkPicture(MarkPicture::Spark), ChildOf(*root)));
        }
    }
}

/// Each flies out, sinks a little and shrinks to nothing.
pub(super) fn draw_sparks(
    mut commands: Commands,
    mut sparks: Query<(Entity, &Spark, &mut Transform)>,
    (layout, timing): (Res<Layout>, Timing),
) {
    for (entity, spark, mut transform) in &mut sparks {
        let progress = spark.span.progress(timing.now());
        if progress == 1.0 {
            commands.entity(entity).despawn();
        }
        let flown = spark.origin + spark.flight * EaseFunction::CubicOut.sample_clamped(progress);
        let place = layout.oriented(flown) - Vec2::Y * 0.5 * progress * progress;
        let size = spark.size * (progress * 12.0).min(1.0) * (1.0 - progress * progress);
        *transform = Transform {
            // Under the pieces, so that they never hide what has happened.
            translation: place.extend(depth::PIECE - 1.0),
            rotation: Quat::from_rotation_z(spark.flight.x * progress),
            scale: Vec3::new(size, size, 1.0),
        };
    }
}
