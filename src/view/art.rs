//! Keeps every sprite's picture drawn at the size that it has on the screen.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::AsyncComputeTaskPool,
};
use std::sync::{Arc, Mutex};

use super::{artwork::Artwork, painter::Painter};
use crate::{
    capabilities::Capabilities,
    frames::Waker,
    layout::Layout,
    schedule::FrameSet,
    theme::{Theme, ThemeLibrary},
};

struct Painted {
    pictures: Vec<(Artwork, Image, Vec2)>,
    board_size: u8,
}

fn paint(painter: &Painter) -> Painted {
    let pictures = painter.paint_all().map(|(artwork, pixmap, size)| {
        let extent = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
        let (pixels, format) = (pixmap.take_demultiplied(), TextureFormat::Rgba8UnormSrgb);
        (artwork, Image::new(extent, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD), size)
    });
    Painted { pictures: pictures.collect(), board_size: painter.layout.size }
}

/// All of a layout that the pictures depend on.
fn sizes_of(layout: &Layout) -> [f32; 5] {
    [layout.square, layout.frame, layout.size.into(), layout.point(), Painter::background_side(layout)]
}

/// Each picture with its size in squares.
#[derive(Resource, Default)]
pub(crate) struct Art {
    pictures: HashMap<Artwork, (Handle<Image>, Vec2)>,
    /// The squares along one side of the board that they were drawn for.
    board_size: u8,
}

impl Art {
    fn new(painted: Painted, images: &mut Assets<Image>) -> Self {
        let pictures = painted.pictures.into_iter().map(|(artwork, image, size)| (artwork, (images.add(image), size)));
        Self { pictures: pictures.collect(), board_size: painted.board_size }
    }

    pub fn board_size(&self) -> u8 {
        self.board_size
    }

    pub fn is_ready(&self) -> bool {
        !self.pictures.is_empty()
    }
}

/// The painting that is under way in the background. Meanwhile the old pictures stay, stretched to fit.
#[derive(Resource, Default)]
struct PaintJob {
    /// The sizes that were last asked for. `None` when the theme has changed since.
    sizes: Option<[f32; 5]>,
    result: Option<Arc<Mutex<Option<Painted>>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().init_resource::<PaintJob>();
    app.add_systems(Update, (receive_art, paint_other_board, start_painting).chain().in_set(FrameSet::Paint));
    app.add_systems(Update, update_sprites.in_set(FrameSet::Output));
}

/// The old pictures cannot be stretched to fit a board with other squares, so this frame waits for new ones.
fn paint_other_board(
    (theme, layout): (Res<Theme>, Res<Layout>),
    (mut job, mut art, mut images): (ResMut<PaintJob>, ResMut<Art>, ResMut<Assets<Image>>),
) {
    if art.is_ready() && art.board_size != layout.size {
        let layout = layout.draft(&theme);
        *art = Art::new(paint(&Painter { theme: theme.clone(), layout }), &mut images);
        *job = PaintJob { sizes: Some(sizes_of(&layout)), result: None };
    }
}

fn start_painting(
    (theme, library): (Res<Theme>, Res<ThemeLibrary>),
    (layout, waker, capabilities): (Res<Layout>, Res<Waker>, Res<Capabilities>),
    time: Res<Time<Real>>,
    mut latest: Local<([f32; 5], f64)>,
    mut job: ResMut<PaintJob>,
) {
    if theme.is_changed() {
        job.sizes = None;
    }
    // On a large screen a new theme shows sooner as a rough draft.
    let layout = if job.sizes.is_none() { layout.draft(&theme) } else { *layout };
    let sizes = sizes_of(&layout);
    if job.sizes == Some(sizes) || job.result.is_some() || !library.is_settled() {
        return;
    }
    // Without threads, painting holds up the frames. So it waits until a window that is being resized has come to rest.
    if !capabilities.has_threads && job.sizes.is_some() {
        if latest.0 != sizes {
            *latest = (sizes, time.elapsed_secs_f64());
        }
        if time.elapsed_secs_f64() < latest.1 + 0.15 {
            return waker.wake();
        }
    }
    let result = Arc::new(Mutex::new(None));
    *job = PaintJob { sizes: Some(sizes), result: Some(Arc::clone(&result)) };
    let (painter, waker) = (Painter { theme: theme.clone(), layout }, waker.clone());
    let task = async move {
        // A newer job has replaced this one, if the task has the only handle to its result.
        if Arc::strong_count(&result) == 1 {
            return;
        }
        let painted = paint(&painter);
        if let Ok(mut slot) = result.lock() {
            *slot = Some(painted);
        }
        waker.wake();
    };
    AsyncComputeTaskPool::get().spawn(task).detach();
}

fn receive_art(mut job: ResMut<PaintJob>, mut art: ResMut<Art>, mut images: ResMut<Assets<Image>>) {
    let Some(painted) = job.result.as_ref().and_then(|slot| slot.lock().ok()?.take()) else { return };
    job.result = None;
    *art = Art::new(painted, &mut images);
}

fn update_sprites(art: Res<Art>, mut sprites: Query<(Ref<Artwork>, &mut Sprite)>) {
    for (artwork, mut sprite) in &mut sprites {
        if art.is_changed() || artwork.is_changed() {
            let (image, size) = art.pictures.get(&*artwork).cloned().unwrap_or_default();
            sprite.image = image;
            sprite.custom_size = Some(size);
        }
    }
}
