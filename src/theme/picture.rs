//! A theme's picture, and drawing it at the size that it has on the screen.

use std::{collections::BTreeMap, sync::Arc};

use resvg::{
    tiny_skia::{Pixmap, PixmapPaint, Transform},
    usvg,
};

use super::value::Colour;

#[derive(Clone)]
pub(crate) struct Picture(Arc<usvg::Tree>);

#[derive(Clone, Copy)]
pub(crate) enum Fit {
    /// All of the picture shows, in the middle.
    Contain,
    /// The picture fills the space, and loses what is left over.
    Cover,
}

impl Picture {
    /// `colours` are the values of `var(--name)`.
    pub(super) fn from_svg(text: &str, colours: &BTreeMap<String, Colour>) -> Result<Self, usvg::Error> {
        let mut pieces = text.split("var(--");
        let mut coloured = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(')').unwrap_or((piece, ""));
            let [red, green, blue, alpha] = colours[name].0;
            coloured += &format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}{rest}");
        }
        Ok(Self(Arc::new(usvg::Tree::from_str(&coloured, &usvg::Options::default(), &usvg::Resolvers::default())?)))
    }

    /// `None` if either side is 0.
    pub fn rasterise(&self, width: u32, height: u32, fit: Fit) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(width, height)?;
        let own = self.0.size();
        let (across, down) = (width as f32 / own.width(), height as f32 / own.height());
        let scale = match fit {
            Fit::Contain => across.min(down),
            Fit::Cover => across.max(down),
        };
        let (left, top) = ((width as f32 - own.width() * scale) / 2.0, (height as f32 - own.height() * scale) / 2.0);
        resvg::render(&self.0, Transform::from_scale(scale, scale).post_translate(left, top), &mut pixmap.as_mut());
        Some(pixmap)
    }

    /// Covers a square of `canvas` that is `inset` from its top and left.
    pub fn draw_on(&self, canvas: &mut Pixmap, inset: u32, side: u32) {
        if let Some(drawn) = self.rasterise(side, side, Fit::Cover) {
            let (paint, in_place) = (PixmapPaint::default(), Transform::identity());
            canvas.draw_pixmap(inset as i32, inset as i32, drawn.as_ref(), &paint, in_place, None);
        }
    }
}
