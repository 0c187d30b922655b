//! What lies still: the background, the board, its squares and its coordinates.

use bevy::prelude::*;
use tablut_rules::{Piece, Rules, Square};

use super::{
    BoardRoot,
    artwork::{Artwork, SquareRole},
    depth,
};
use crate::{game::Board, layout::Layout, schedule::FrameSet, settings::Settings};

#[derive(Component)]
#[require(Name::new("Square"))]
pub(crate) struct BoardSquare(pub Square);

/// An entity that is despawned and made afresh when the rules change.
#[derive(Component)]
struct BoardPart;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Background"), Artwork::Background));
    app.add_systems(Update, (spawn_board, place_board_parts).chain().in_set(FrameSet::Sync));
}

pub(super) fn role_of(square: Square, rules: &Rules) -> SquareRole {
    match rules.start().piece_at(square) {
        // A corner looks like the throne, because only the king may stand on either.
        _ if (rules.throne() | rules.corners()).contains(square) => SquareRole::Throne,
        _ if rules.camps().contains(square) => SquareRole::Camp,
        Some(Piece::Attacker) => SquareRole::Attackers,
        Some(_) => SquareRole::Defenders,
        None => SquareRole::Plain,
    }
}

fn spawn_board(
    mut commands: Commands,
    mut spawned_for: Local<Option<Rules>>,
    board: Res<Board>,
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<BoardPart>>,
) {
    let rules = board.game().rules();
    if spawned_for.as_ref() == Some(rules) {
        return;
    }
    *spawned_for = Some(rules.clone());
    old.iter().for_each(|entity| commands.entity(entity).despawn());

    let labels = (0..rules.size()).flat_map(|line| [Artwork::File(line), Artwork::Rank(line)]);
    for artwork in [Artwork::BoardShadow, Artwork::Board].into_iter().chain(labels) {
        commands.spawn((Name::new(format!("{artwork:?}")), BoardPart, artwork, ChildOf(*root)));
    }
    for square in rules.squares() {
        let role = Artwork::Square(role_of(square, rules));
        let mut entity = commands.spawn((BoardPart, BoardSquare(square), role, ChildOf(*root)));
        // A goal can be a start square too, so it has a picture of its own underneath.
        if rules.goal().contains(square) {
            entity.with_child((
                Name::new("Goal"),
                Artwork::Square(SquareRole::Goal),
                Transform::from_xyz(0.0, 0.0, -0.5),
            ));
        }
    }
}

/// Where the letter of a file goes, in squares from the middle of the board. A rank's number has x and y swapped.
pub(super) fn label_place(layout: &Layout, line: u8) -> Vec2 {
    let half = f32::from(layout.size) / 2.0;
    // On the inner part of the frame, a whole number of pixels from the squares' middles.
    let beyond = (layout.square / 2.0 + (layout.frame * 0.27).max(6.0 * layout.point())).round();
    Vec2::new(layout.oriented(Vec2::splat(f32::from(line) + 0.5 - half)).x, 0.5 - half - beyond / layout.square)
}

type Placed<'a> = (Ref<'a, Artwork>, Option<&'a BoardSquare>, &'a mut Transform, &'a mut Visibility);

fn place_board_parts(layout: Res<Layout>, settings: Res<Settings>, mut parts: Query<Placed, With<Sprite>>) {
    for (artwork, square, mut transform, mut visibility) in &mut parts {
        if !(layout.is_changed() || settings.is_changed() || artwork.is_added()) {
            continue;
        }
        transform.translation = match (*artwork, square) {
            (_, Some(BoardSquare(square))) => layout.oriented(layout.centre_of(*square)).extend(depth::SQUARE),
            (Artwork::File(file), _) => label_place(&layout, file).extend(depth::SQUARE),
            (Artwork::Rank(rank), _) => label_place(&layout, rank).yx().extend(depth::SQUARE),
            (Artwork::Board, _) => Vec3::Z * depth::BOARD,
            (Artwork::BoardShadow, _) => Vec3::new(0.0, -0.0125 * f32::from(layout.size), depth::BOARD_SHADOW),
            (Artwork::Background, _) => {
                transform.scale = Vec2::splat(layout.window.max_element() / layout.scale_factor).extend(1.0);
                Vec3::Z * depth::BACKGROUND
            }
            _ => continue,
        };
        let is_hidden = matches!(*artwork, Artwork::File(_) | Artwork::Rank(_)) && !settings.coordinates;
        *visibility = if is_hidden { Visibility::Hidden } else { Visibility::Inherited };
    }
}
