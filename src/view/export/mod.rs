//! The board drawn without a window, as it looks in one: as a picture, a drawing or an animation.

mod animated;
mod canvas;
mod scene;
mod vector;

pub(crate) use animated::GifWriter;
pub(crate) use canvas::{Canvas, ExportOptions};
pub(crate) use scene::Scene;
#[allow(unused_imports, reason = "only the desktop's command line writes SVG")]
pub(crate) use vector::VectorLayer;

/// The width and the height of a picture, in pixels.
pub(crate) const PICTURE_PIXELS: u32 = 1080;
