//! Keeps every sprite's picture drawn at the size that it has on the screen.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::AsyncComputeTaskPool,
};
use std::sync::{Arc, Mutex};

use super::{Layout, painter::Painter};
use crate::{
    schedule::Step,
    theme::{FileName, Library, Theme},
    waker::Waker,
};

/// Which picture a sprite shows. Its size comes with the picture.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Sprite = Sprite::sized(Vec2::ZERO))]
pub(super) enum Artwork {
    Background,
    BoardShadow,
    Board,
    Square(SquareRole),
    Piece(tablut_rules::Piece),
    /// Drawn larger, so that it is as sharp in the hand as on the board.
    LiftedPiece(tablut_rules::Piece),
    PieceShadow(tablut_rules::Piece),
    Sign(Sign),
    File(u8),
    Rank(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SquareRole {
    Plain,
    Goal,
    Throne,
    Attackers,
    Defenders,
    Camp,
}

/// A picture that marks one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Cursor,
    Target,
    Capture,
    Fallen,
    Strike,
    Arrow,
    Hint,
    Captor,
    Escape,
    Pointer,
    Circle,
}

impl SquareRole {
    pub const ALL: [Self; 6] = [Self::Plain, Self::Goal, Self::Throne, Self::Attackers, Self::Defenders, Self::Camp];

    pub fn picture(self, theme: &Theme) -> &FileName {
        let squares = &theme.style.squares;
        match self {
            Self::Plain => &squares.plain_picture,
            Self::Goal => &squares.goal_picture,
            Self::Throne => &squares.throne_picture,
            Self::Attackers => &squares.attackers_picture,
            Self::Defenders => &squares.defenders_picture,
            Self::Camp => &squares.camp_picture,
        }
    }
}

impl Sign {
    pub const ALL: [Self; 11] = [
        Self::Cursor,
        Self::Target,
        Self::Capture,
        Self::Fallen,
        Self::Strike,
        Self::Arrow,
        Self::Hint,
        Self::Captor,
        Self::Escape,
        Self::Pointer,
        Self::Circle,
    ];

    pub fn picture(self, theme: &Theme) -> &FileName {
        let marks = &theme.style.marks;
        match self {
            Self::Cursor => &marks.cursor_picture,
            Self::Target => &marks.target_picture,
            Self::Capture => &marks.capture_picture,
            Self::Fallen => &marks.fallen_picture,
            Self::Strike => &marks.strike_picture,
            Self::Arrow => &marks.arrow_picture,
            Self::Hint => &marks.hint_picture,
            Self::Captor => &marks.captor_picture,
            Self::Escape => &marks.escape_picture,
            Self::Pointer => &marks.pointer_picture,
            Self::Circle => &marks.circle_picture,
        }
    }
}

type Painted = Vec<(Artwork, Image, Vec2)>;

/// Each picture with its size in squares.
#[derive(Resource, Default)]
pub(crate) struct Art {
    pictures: HashMap<Artwork, (Handle<Image>, Vec2)>,
}

impl Art {
    pub fn is_ready(&self) -> bool {
        !self.pictures.is_empty()
    }
}

/// Painting takes longer than a frame. Meanwhile the old pictures stay, stretched to fit.
#[derive(Resource, Default)]
struct Order {
    /// The sizes that were last asked for. `None` when the theme has changed since.
    sizes: Option<[f32; 5]>,
    delivery: Option<Arc<Mutex<Option<Painted>>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().init_resource::<Order>();
    app.add_systems(Update, (receive_art, order_art).chain().in_set(Step::Show));
    app.add_systems(Update, dress_sprites.in_set(Step::Output));
}

fn order_art(
    (theme, library): (Res<Theme>, Res<Library>),
    (layout, waker): (Res<Layout>, Res<Waker>),
    time: Res<Time<Real>>,
    mut latest: Local<([f32; 5], f64)>,
    mut order: ResMut<Order>,
) {
    if theme.is_changed() {
        order.sizes = None;
    }
    // On a large screen a new theme shows sooner as a rough draft.
    let layout = if order.sizes.is_none() { layout.draft(&theme) } else { *layout };
    let sizes = [layout.square, layout.frame, layout.size.into(), layout.point(), Painter::background_side(&layout)];
    if order.sizes == Some(sizes) || order.delivery.is_some() || !library.is_settled() {
        return;
    }
    // A browser paints between two frames, so it would stutter through every size of a window that is being dragged.
    if cfg!(target_family = "wasm") && order.sizes.is_some() {
        if latest.0 != sizes {
            *latest = (sizes, time.elapsed_secs_f64());
        }
        if time.elapsed_secs_f64() < latest.1 + 0.15 {
            return waker.wake();
        }
    }
    let delivery = Arc::new(Mutex::new(None));
    *order = Order { sizes: Some(sizes), delivery: Some(Arc::clone(&delivery)) };
    let (painter, waker) = (Painter { theme: theme.clone(), layout }, waker.clone());
    let paint = async move {
        let painted = painter.paint_all().map(|(artwork, pixmap, size)| {
            let extent = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
            let (pixels, format) = (pixmap.take_demultiplied(), TextureFormat::Rgba8UnormSrgb);
            (artwork, Image::new(extent, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD), size)
        });
        let painted = painted.collect();
        if let Ok(mut slot) = delivery.lock() {
            *slot = Some(painted);
        }
        waker.wake();
    };
    AsyncComputeTaskPool::get().spawn(paint).detach();
}

fn receive_art(mut order: ResMut<Order>, mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    let Some(painted) = order.delivery.as_ref().and_then(|slot| slot.lock().ok()?.take()) else { return };
    order.delivery = None;
    art.pictures = painted.into_iter().map(|(artwork, image, size)| (artwork, (images.add(image), size))).collect();
}

fn dress_sprites(art: Res<Art>, mut sprites: Query<(Ref<Artwork>, &mut Sprite)>) {
    for (artwork, mut sprite) in &mut sprites {
        if art.is_changed() || artwork.is_changed() {
            let (image, size) = art.pictures.get(&*artwork).cloned().unwrap_or_default();
            sprite.image = image;
            sprite.custom_size = Some(size);
        }
    }
}
