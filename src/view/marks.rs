//! Sync: one entity for each mark that is wanted. A mark that stays keeps its entity, and so its animation.

use bevy::prelude::*;

use super::{BoardRoot, Mark, Overlay, ShownPosition, artwork::Artwork, wanted_marks};
use crate::{
    game::Board,
    input::{InputMode, Selection},
    schedule::FrameSet,
    settings::Settings,
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    let something_changed = resource_changed::<ShownPosition>
        .or_eager(resource_changed::<Selection>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<InputMode>)
        .or_eager(resource_changed::<Overlay>);
    app.add_systems(Update, sync_marks.run_if(something_changed).in_set(FrameSet::Sync));
}

fn sync_marks(
    mut commands: Commands,
    entities: Query<(Entity, &Mark)>,
    (board, shown, selection, overlay): (Res<Board>, Res<ShownPosition>, Res<Selection>, Res<Overlay>),
    (mode, settings, theme): (Res<InputMode>, Res<Settings>, Res<Theme>),
    root: Single<Entity, With<BoardRoot>>,
) {
    let mut wanted = match mode.edited_pieces() {
        Some(_) => {
            selection.hovered().map(Mark::Hover).into_iter().chain(selection.keyed().map(Mark::Cursor)).collect()
        }
        None => wanted_marks::all(board.game(), &shown, &selection, &settings),
    };
    wanted_marks::lay_over(&mut wanted, wanted_marks::of_overlay(&overlay, &selection));
    for (entity, mark) in &entities {
        match wanted.iter().position(|other| other == mark) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in wanted {
        let mut entity = commands.spawn((Name::new("Mark"), mark, Sprite::sized(Vec2::ONE), ChildOf(*root)));
        if let (Some(picture), _) = mark.style(&theme).parts() {
            entity.insert(Artwork::MarkPicture(picture));
        }
    }
}
