//! How marks come in. Those that answer the pointer or the keys are there at once; the others wait for the piece to land.

use bevy::prelude::*;

use super::{Timeline, pose::Pose, tween::Span};
use crate::layout::Layout;
use crate::theme::Timing;
use crate::view::{ArrowKind, BoardPiece, Mark, ShownPosition};

#[derive(Component)]
pub(super) struct Growth(pub Span);

pub(super) fn time_marks(
    mut commands: Commands,
    new: Query<(Entity, &Mark), Without<Growth>>,
    mut timeline: ResMut<Timeline>,
    (shown, layout, timing): (Res<ShownPosition>, Res<Layout>, Timing),
) {
    let landing = timeline.landing.max(timing.now());
    let (brief, slow) = (timing.seconds(|style| style.animation.mark), timing.seconds(|style| style.animation.ending));
    for (entity, &mark) in &new {
        let span = match mark {
            Mark::Fallen(_) => {
                timeline.span(landing + f64::from(timing.seconds(|style| style.animation.capture) * 0.7), brief)
            }
            Mark::Road(..) | Mark::RoadEnd(..) | Mark::Hint(..) | Mark::HintEnd(..) => timeline.span(landing, brief),
            Mark::Arrow(ink, ..) | Mark::ArrowEnd(ink, ..) | Mark::Circle(ink, _) if ink != ArrowKind::Pen => {
                timeline.span(landing, brief)
            }
            Mark::Escaped(_) | Mark::Glow(_) => timeline.span(landing, slow),
            Mark::Captor(at) | Mark::Enclosed(at) | Mark::Link(at, _) | Mark::Fort(at) | Mark::FortLink(at, _) => {
                // One after another, clockwise round the king.
                let turn = 0.5
                    - (layout.centre_of(at) - layout.centre_of(shown.position.king())).to_angle()
                        / std::f32::consts::TAU;
                timeline.span(landing + f64::from(slow * 0.6 * turn), slow * 0.4)
            }
            _ => Span::default(),
        };
        commands.entity(entity).insert(Growth(span));
    }
}

pub(super) fn draw_marks(
    mut marks: Query<(&Mark, &Growth, &mut Sprite, &mut Transform)>,
    pieces: Query<(&BoardPiece, &Pose)>,
    layout: Res<Layout>,
    timing: Timing,
) {
    let step_of = |square| {
        pieces.iter().find(|(piece, _)| piece.square == square).map(|(_, pose)| pose.ending.at(timing.now()).truncate())
    };
    for (mark, Growth(span), mut sprite, mut transform) in &mut marks {
        let growth = EaseFunction::CubicOut.sample_clamped(span.progress(timing.now()));
        let style = mark.style(&timing.theme);
        let colour = Color::from(style.parts().1);
        sprite.color = colour.with_alpha(colour.alpha() * growth);
        let step = |square| mark.follows_pieces().then(|| step_of(square)).flatten().unwrap_or_default();
        transform.set_if_neq(mark.transform(
            &style,
            |square| layout.oriented(layout.centre_of(square) + step(square)),
            growth,
        ));
    }
}
