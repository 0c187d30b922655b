//! A scene as layers of a drawing, in which the theme's own drawings stay sharp at any size.

#![allow(dead_code, reason = "only the desktop's command line writes SVG")]

use resvg::{
    tiny_skia::{Path, PathBuilder, Pixmap, Rect, Transform},
    usvg::Tree,
};

use super::{Canvas, Scene, scene::SceneItem};
use crate::{
    layout::Layout,
    theme::{Colour, Picture, Theme},
    view::artwork::Artwork,
};

/// One thing to draw. A transform maps the square from (0, 0) to (1, 1) onto the place where it goes.
pub(crate) enum VectorLayer<'a> {
    Shape(Path, Colour),
    /// One of the theme's pictures. With `true` it covers its place, and otherwise it fits inside.
    Drawing(&'a Tree, Transform, bool),
    Pixels(Pixmap, Transform),
}

fn rectangle(placement: Transform, colour: Colour) -> Option<VectorLayer<'static>> {
    Some(VectorLayer::Shape(PathBuilder::from_rect(Rect::from_xywh(0.0, 0.0, 1.0, 1.0)?).transform(placement)?, colour))
}

fn drawing(picture: Option<&Picture>) -> Option<&Tree> {
    if let Picture::Vector(tree) = picture? { Some(tree) } else { None }
}

impl Canvas {
    /// From the bottom to the top. `theme` is the canvas's own.
    pub fn layers<'a>(&mut self, theme: &'a Theme, scene: &Scene) -> Vec<VectorLayer<'a>> {
        let mut layers = self.board_layers(theme);
        for item in [self.fixed.clone(), self.items_of(scene)].concat() {
            layers.extend(self.layer_of(theme, &item));
        }
        layers
    }

    fn board_layers<'a>(&self, theme: &'a Theme) -> Vec<VectorLayer<'a>> {
        let (Layout { board, frame, .. }, style) = (self.painter.layout, &theme.style.board);
        let inset =
            |by: f32| Transform::from_scale(board.width() - 2.0 * by, board.width() - 2.0 * by).post_translate(by, by);
        let picture = |key, place: Transform| {
            let picture = theme.picture("board", key)?;
            let pixels = || picture.rasterise(place.sx as u32, place.sy as u32, crate::theme::Fit::Cover);
            drawing(Some(picture))
                .map(|tree| VectorLayer::Drawing(tree, place, true))
                .or_else(|| Some(VectorLayer::Pixels(pixels()?, place)))
        };
        let layers = [
            rectangle(inset(0.0), theme.style.background.base),
            picture("frame-picture", inset(0.0)).or_else(|| rectangle(inset(0.0), style.frame)),
            rectangle(inset(frame), style.surface),
            picture("surface-picture", inset(frame)),
            self.painter.grid().map(|lines| VectorLayer::Shape(lines, style.grid)),
        ];
        layers.into_iter().flatten().collect()
    }

    /// Shadows, coordinates and tinted pictures are pixels, since they are made from the theme's files and not in them.
    fn layer_of<'a>(&mut self, theme: &'a Theme, item: &SceneItem) -> Option<VectorLayer<'a>> {
        let placement = self.placement(item)?;
        let picture = match item.artwork {
            None => return rectangle(placement, item.colour),
            Some(Artwork::Square(role)) => role.picture(theme),
            Some(Artwork::Piece(piece)) => theme.piece_picture(piece),
            Some(Artwork::MarkPicture(mark)) if item.colour == Colour::WHITE => mark.picture(theme),
            Some(_) => None,
        };
        match drawing(picture) {
            Some(tree) => Some(VectorLayer::Drawing(tree, placement, false)),
            None => Some(VectorLayer::Pixels(self.picture(item)?.0.clone(), placement)),
        }
    }
}
