//! Draws the theme's pictures, pixel for pixel, for one layout.

use bevy::math::Vec2;
use resvg::tiny_skia::{Color, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};
use strum::IntoEnumIterator;
use tablut_rules::Piece;

use super::artwork::{Artwork, MarkPicture, SquareRole};
use crate::{
    layout::Layout,
    theme::{Colour, Fit, Picture, SANS, Theme, lettering},
};

/// A shadow has no detail, so it is drawn this small and stretched.
const SHADOW_PIXELS: u32 = 64;

pub(super) struct Painter {
    pub theme: Theme,
    pub layout: Layout,
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

pub(super) fn paint(solid: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(solid));
    paint
}

/// The outline of `shape`, blurred, in the middle of a picture half as large again.
fn shadow_of(shape: &Pixmap, blur: f32, colour: Colour) -> Option<Pixmap> {
    let (side, margin) = (shape.width() * 3 / 2, shape.width() as i32 / 4);
    let mut shadow = Pixmap::new(side, side)?;
    shadow.draw_pixmap(margin, margin, shape.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    let outline = image::GrayImage::from_raw(side, side, shadow.pixels().iter().map(|pixel| pixel.alpha()).collect())?;
    let Colour([red, green, blue, alpha]) = colour;
    for (pixel, cover) in shadow.pixels_mut().iter_mut().zip(image::imageops::fast_blur(&outline, blur).iter()) {
        let alpha = (u16::from(alpha) * u16::from(*cover) / 255) as u8;
        *pixel = resvg::tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(shadow)
}

impl Painter {
    /// In steps and capped, since a background is large and is seldom looked at.
    pub fn background_side(layout: &Layout) -> f32 {
        ((layout.window.max_element() / 256.0).ceil() * 256.0).min(2048.0)
    }

    /// Each picture with its size in squares.
    pub fn paint_all(&self) -> impl Iterator<Item = (Artwork, Pixmap, Vec2)> {
        let of_piece = |piece| [Artwork::Piece(piece), Artwork::LiftedPiece(piece), Artwork::PieceShadow(piece)];
        [Artwork::Background, Artwork::BoardShadow, Artwork::Board]
            .into_iter()
            .chain(SquareRole::iter().map(Artwork::Square))
            .chain(Piece::ALL.into_iter().flat_map(of_piece))
            .chain(MarkPicture::iter().map(Artwork::MarkPicture))
            .chain((0..self.layout.size).flat_map(|line| [Artwork::File(line), Artwork::Rank(line)]))
            .filter_map(|artwork| self.paint(artwork).map(|(pixmap, side)| (artwork, pixmap, Vec2::splat(side))))
    }

    pub fn paint(&self, artwork: Artwork) -> Option<(Pixmap, f32)> {
        let Self { theme, layout } = self;
        let style = &theme.style;
        let board_side = layout.board.width() / layout.square;
        match artwork {
            Artwork::Background => {
                let side = Self::background_side(layout) as u32;
                Some((theme.picture("background", "picture")?.rasterise(side, side, Fit::Cover)?, 1.0))
            }
            Artwork::BoardShadow => {
                let mut slab = Pixmap::new(SHADOW_PIXELS * 2, SHADOW_PIXELS * 2)?;
                slab.fill(Color::BLACK);
                Some((shadow_of(&slab, 2.5, style.board.shadow)?, board_side * 1.5))
            }
            Artwork::Board => Some((self.board()?, board_side)),
            Artwork::Square(role) => self.centred(role.picture(theme), 1.0),
            Artwork::Piece(piece) => self.centred(theme.piece_picture(piece), self.piece_size(piece)),
            Artwork::LiftedPiece(piece) => {
                let lifted = style.pieces.lifted_size.0;
                let (pixmap, side) = self.centred(theme.piece_picture(piece), self.piece_size(piece) * lifted)?;
                Some((pixmap, side / lifted))
            }
            Artwork::PieceShadow(piece) => {
                let shape = theme.piece_picture(piece)?.rasterise(SHADOW_PIXELS, SHADOW_PIXELS, Fit::Contain)?;
                Some((shadow_of(&shape, 2.6, style.pieces.shadow)?, self.piece_size(piece) * 1.5))
            }
            // A mark's picture is larger than a square, so that it can surround a piece.
            Artwork::MarkPicture(picture) => self.centred(picture.picture(theme), 1.5),
            Artwork::File(file) => self.label(&char::from(b'a' + file).to_string()),
            Artwork::Rank(rank) => self.label(&(rank + 1).to_string()),
        }
    }

    fn piece_size(&self, piece: Piece) -> f32 {
        let pieces = &self.theme.style.pieces;
        if piece == Piece::King { pieces.king_size.0 } else { pieces.size.0 }
    }

    /// The nearest size that leaves whole pixels on both sides when centred on a square.
    fn pixels_for(&self, squares: f32) -> f32 {
        let square = self.layout.square;
        (square + 2.0 * (square * (squares - 1.0) / 2.0).round()).max(1.0)
    }

    fn centred(&self, picture: Option<&Picture>, squares: f32) -> Option<(Pixmap, f32)> {
        let side = self.pixels_for(squares);
        Some((picture?.rasterise(side as u32, side as u32, Fit::Contain)?, side / self.layout.square))
    }

    fn label(&self, text: &str) -> Option<(Pixmap, f32)> {
        let height = (self.layout.frame * 0.3).max(9.5 * self.layout.point());
        let side = self.pixels_for(2.0 * height / self.layout.square);
        let mut pixmap = Pixmap::new(side as u32, side as u32)?;
        let fonts = [self.theme.font(&self.theme.style.panel.font), SANS];
        let outline = fonts.into_iter().find_map(|font| lettering::outline(font, text, height))?;
        // Digits stand taller than most letters.
        let baseline = if text.starts_with(char::is_numeric) { 0.36 } else { 0.28 } * height;
        let left = side / 2.0 - outline.bounds().left() - outline.bounds().width() / 2.0;
        let centred = Transform::from_translate(left.round(), (side / 2.0 + baseline).round());
        pixmap.fill_path(&outline, &paint(self.theme.style.board.coordinates), Default::default(), centred, None);
        Some((pixmap, side / self.layout.square))
    }

    fn board(&self) -> Option<Pixmap> {
        let Layout { square, frame, size, .. } = self.layout;
        let style = &self.theme.style.board;
        let (side, inner) = (self.layout.board.width() as u32, square * f32::from(size));
        let mut pixmap = Pixmap::new(side, side)?;
        match self.theme.picture("board", "frame-picture") {
            Some(picture) => picture.draw_on(&mut pixmap, 0, side),
            None => pixmap.fill(colour(style.frame)),
        }
        let surface = Rect::from_xywh(frame, frame, inner, inner)?;
        pixmap.fill_rect(surface, &paint(style.surface), Transform::identity(), None);
        if let Some(picture) = self.theme.picture("board", "surface-picture") {
            picture.draw_on(&mut pixmap, frame as u32, inner as u32);
        }

        if let Some(lines) = self.grid() {
            pixmap.fill_path(&lines, &paint(style.grid), Default::default(), Transform::identity(), None);
        }
        Some(pixmap)
    }

    /// The lines between the squares, as a shape to fill.
    pub fn grid(&self) -> Option<Path> {
        let Layout { square, frame, size, .. } = self.layout;
        let (width, inner) = ((square * self.theme.style.board.grid_width.0).ceil(), square * f32::from(size));
        let mut lines = PathBuilder::new();
        let start = frame - (width / 2.0).floor();
        for offset in (0..=size).map(|line| start + square * f32::from(line)) {
            lines.push_rect(Rect::from_xywh(offset, start, width, inner + width)?);
            lines.push_rect(Rect::from_xywh(start, offset, inner + width, width)?);
        }
        lines.finish()
    }
}
