//! Things that flare up and are gone: a blow, and the square that made a move illegal.

use bevy::prelude::*;
use tablut_rules::IllegalMove;

use super::{Timeline, tween::Span};
use crate::{
    game::{MoveRefused, Refusal},
    layout::Layout,
    theme::Timing,
    view::{
        BoardRoot,
        artwork::{Artwork, MarkPicture},
        depth,
    },
};

#[derive(Component)]
#[require(Name::new("Flash"))]
pub(super) struct Flash {
    /// A [`Layout::place`], and a depth.
    place: Vec3,
    span: Span,
    colour: Color,
    first_size: f32,
}

impl Flash {
    pub fn strike(place: Vec2, span: Span) -> impl Bundle {
        let flash = Self { place: place.extend(depth::OVER_PIECES), span, colour: Color::WHITE, first_size: 0.3 };
        (flash, Artwork::MarkPicture(MarkPicture::Strike))
    }
}

pub(super) fn flash_refusals(
    mut commands: Commands,
    mut refusals: MessageReader<MoveRefused>,
    mut timeline: ResMut<Timeline>,
    root: Single<Entity, With<BoardRoot>>,
    (layout, timing): (Res<Layout>, Timing),
) {
    for refused in refusals.read() {
        let square = match refused.reason {
            Refusal::Illegal(IllegalMove::Blocked(square) | IllegalMove::CampClosed(square)) => square,
            _ => refused.chosen.to,
        };
        let flash = Flash {
            place: layout.centre_of(square).extend(depth::FILL + 0.5),
            span: timeline.span(timing.now(), timing.seconds(|style| style.animation.ending)),
            colour: timing.theme.style.marks.refusal.into(),
            first_size: 1.0,
        };
        commands.spawn((flash, Sprite::sized(Vec2::ONE), ChildOf(*root)));
    }
}

pub(super) fn draw_flashes(
    mut commands: Commands,
    mut flashes: Query<(Entity, &Flash, &mut Sprite, &mut Transform)>,
    layout: Res<Layout>,
    timing: Timing,
) {
    for (entity, flash, mut sprite, mut transform) in &mut flashes {
        let progress = flash.span.progress(timing.now());
        if progress == 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let strength = if timing.now() < flash.span.start { 0.0 } else { 1.0 - progress * progress };
        sprite.color = flash.colour.with_alpha(flash.colour.alpha() * strength);
        transform.translation = layout.oriented(flash.place.truncate()).extend(flash.place.z);
        transform.scale =
            Vec2::splat(flash.first_size.lerp(1.0, EaseFunction::QuarticOut.sample_clamped(progress))).extend(1.0);
    }
}
