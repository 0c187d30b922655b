//! How a piece stands at this instant, and its two sprites.

use bevy::prelude::*;
use tablut_rules::Piece;

use super::tween::{Span, Tween};
use crate::layout::Layout;
use crate::theme::Timing;
use crate::view::{
    BoardPiece,
    artwork::{Artwork, SHADOW_OFFSET},
    depth,
    pieces::Departing,
};

#[derive(Component)]
pub(super) struct Pose {
    piece: Piece,
    /// A [`Layout::place`].
    pub place: Tween<Vec2>,
    /// 0 on the board, 1 while it is carried.
    pub lift: Tween<f32>,
    /// 0 is gone, 1 is all there.
    pub presence: Tween<f32>,
    /// Its scale at a `presence` of 0. It is above 1 for a piece that drops onto the board, and below 1 for a captured one.
    pub size_when_gone: f32,
    /// A step out and back.
    pub lunge: (Vec2, Span),
    /// Its part in the end of the game: a step from its square in x and y, and in z a change of its size.
    pub ending: Tween<Vec3>,
}

pub(super) fn give_poses(
    mut commands: Commands,
    new: Query<(Entity, &BoardPiece), Without<Pose>>,
    layout: Res<Layout>,
) {
    for (entity, &BoardPiece { piece, square }) in &new {
        let (place, nothing) = (Tween::still(layout.centre_of(square)), Tween::still(0.0));
        let (lunge, ending) = (default(), Tween::still(Vec3::ZERO));
        let pose = Pose { piece, place, lift: nothing, presence: nothing, size_when_gone: 0.4, lunge, ending };
        let sprites = children![
            (Name::new("Shadow"), Artwork::PieceShadow(piece)),
            (Name::new("Picture"), Artwork::Piece(piece))
        ];
        commands.entity(entity).insert((pose, sprites));
    }
}

pub(super) fn draw_pieces(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Pose, &Children, &mut Transform, Has<Departing>)>,
    mut sprites: Query<(&mut Artwork, &mut Sprite, &mut Transform), Without<Pose>>,
    layout: Res<Layout>,
    timing: Timing,
) {
    let now = timing.now();
    let lifted_size = timing.theme.style.pieces.lifted_size.0;
    for (entity, pose, children, mut transform, is_departing) in &mut pieces {
        if is_departing && now >= pose.presence.span.end() {
            commands.entity(entity).despawn();
            continue;
        }
        let (presence, lift) = (pose.presence.at(now), pose.lift.at(now));
        let in_flight = pose.place.span.arch(now);
        let height = lift.max(0.3 * in_flight);
        let ending = pose.ending.at(now);
        let place = pose.place.at(now) + pose.lunge.0 * pose.lunge.1.arch(now) + ending.truncate();
        let depth = match (is_departing, lift > 0.5) {
            (true, _) => depth::PIECE - 0.1,
            (_, true) => depth::LIFTED_PIECE,
            // A tall piece hides the foot of the one behind it.
            _ => depth::PIECE + if in_flight > 0.0 { 2.0 } else { height + 0.06 - 0.01 * layout.oriented(place).y },
        };
        let size = pose.size_when_gone.lerp(1.0, presence) * 1.0.lerp(lifted_size, height) * (1.0 + ending.z);
        transform.set_if_neq(
            Transform::from_translation(layout.oriented(place).extend(depth)).with_scale(Vec3::new(size, size, 1.0)),
        );

        let mut parts = sprites.iter_many_mut(children);
        while let Some((mut artwork, mut sprite, mut offset)) = parts.fetch_next() {
            let mut opacity = presence.clamp(0.0, 1.0);
            if let Artwork::PieceShadow(_) = *artwork {
                let cast = SHADOW_OFFSET * (1.0 + 2.2 * height);
                offset.set_if_neq(Transform::from_translation(cast.extend(-0.5)));
                opacity = opacity.powi(2) * (1.0 - 0.25 * height);
            } else {
                let kind = if height > 0.5 { Artwork::LiftedPiece } else { Artwork::Piece };
                artwork.set_if_neq(kind(pose.piece));
            }
            if sprite.color.alpha() != opacity {
                sprite.color.set_alpha(opacity);
            }
        }
    }
}
