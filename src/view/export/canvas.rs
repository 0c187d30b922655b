//! Draws scenes into pixels, with the same pictures as the window has.

use bevy::{platform::collections::HashMap, prelude::*};
use resvg::tiny_skia::{self, Color, FilterQuality, IntRect, Pixmap, PixmapPaint, PremultipliedColorU8};
use tablut_rules::Rules;

use super::scene::{Scene, SceneItem};
use crate::{
    layout::Layout,
    settings::Settings,
    theme::{Colour, Theme},
    view::{
        artwork::Artwork,
        painter::{self, Painter},
    },
};

/// How a picture is to look.
#[derive(Clone)]
pub(crate) struct ExportOptions {
    pub theme: Theme,
    pub is_turned: bool,
    pub has_coordinates: bool,
    pub shows_roads: bool,
}

impl ExportOptions {
    pub fn new(theme: &Theme, settings: &Settings) -> Self {
        let Settings { board_turned, coordinates, road_warnings, .. } = *settings;
        Self { theme: theme.clone(), is_turned: board_turned, has_coordinates: coordinates, shows_roads: road_warnings }
    }
}

/// A picture, and its size in squares.
type SizedPicture = (Pixmap, f32);

/// A board of one size and rule set, to draw any number of scenes on.
pub(crate) struct Canvas {
    pub(super) painter: Painter,
    /// The squares and the coordinates. They are part of `empty`.
    pub(super) fixed: Vec<SceneItem>,
    empty: Pixmap,
    /// Each picture that has been needed, in each colour.
    pictures: HashMap<(Artwork, [u8; 4]), Option<SizedPicture>>,
}

fn unit_square() -> tiny_skia::Rect {
    tiny_skia::Rect::from_xywh(0.0, 0.0, 1.0, 1.0).expect("its sides are 1")
}

/// Multiplies a picture by a colour, as a sprite does.
fn tint(pixmap: &mut Pixmap, Colour([red, green, blue, alpha]): Colour) {
    let times = |one: u8, other: u8| (u16::from(one) * u16::from(other) / 255) as u8;
    for pixel in pixmap.pixels_mut() {
        let channel = |own, factor| times(times(own, factor), alpha);
        let tinted = [channel(pixel.red(), red), channel(pixel.green(), green), channel(pixel.blue(), blue)];
        let tinted = PremultipliedColorU8::from_rgba(tinted[0], tinted[1], tinted[2], times(pixel.alpha(), alpha));
        *pixel = tinted.unwrap_or(*pixel);
    }
}

impl Canvas {
    /// Its width and height in pixels.
    pub fn side(&self) -> u32 {
        self.area().width()
    }

    /// It is about `pixels` wide: every square has a whole number of them.
    pub fn new(options: &ExportOptions, rules: &Rules, pixels: u32) -> Self {
        let layout = Layout { turned: options.is_turned, ..Layout::of_board(pixels, rules.size(), &options.theme) };
        let side = layout.board.width() as u32;
        let mut empty = Pixmap::new(side, side).expect("a board has a pixel for each square");
        let Colour([red, green, blue, _]) = options.theme.style.background.base;
        empty.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let painter = Painter { theme: options.theme.clone(), layout };
        if let Some((board, _)) = painter.paint(Artwork::Board) {
            empty.draw_pixmap(0, 0, board.as_ref(), &PixmapPaint::default(), default(), None);
        }
        let fixed = SceneItem::of_empty_board(rules, &layout, options.has_coordinates);
        let mut canvas = Self { painter, fixed: fixed.clone(), empty, pictures: default() };
        canvas.empty = canvas.draw_part(&fixed, canvas.area());
        canvas
    }

    pub(super) fn area(&self) -> IntRect {
        IntRect::from_xywh(0, 0, self.empty.width(), self.empty.height()).expect("a pixmap is never empty")
    }

    pub(super) fn items_of(&self, scene: &Scene) -> Vec<SceneItem> {
        scene.items(&self.painter.theme, &self.painter.layout)
    }

    /// The picture has no transparent pixel.
    pub fn draw(&mut self, scene: &Scene) -> Pixmap {
        self.draw_part(&self.items_of(scene), self.area())
    }

    /// An item's picture in its colour. `None` for a plain rectangle, or where the theme has none.
    pub(super) fn picture(&mut self, item: &SceneItem) -> Option<&SizedPicture> {
        let artwork = item.artwork?;
        let paint = || {
            let (mut pixmap, side) = self.painter.paint(artwork)?;
            tint(&mut pixmap, item.colour);
            Some((pixmap, side))
        };
        self.pictures.entry((artwork, item.colour.0)).or_insert_with(paint).as_ref()
    }

    /// Maps the square from (0, 0) to (1, 1) onto the pixels that an item covers. `None` if it shows nothing.
    pub(super) fn placement(&mut self, item: &SceneItem) -> Option<tiny_skia::Transform> {
        let side = if item.artwork.is_some() { self.picture(item)?.1 } else { 1.0 };
        let (Layout { board, square, .. }, Transform { translation, rotation, scale }) =
            (self.painter.layout, item.transform);
        let centre = board.center() + translation.truncate() * Vec2::new(square, -square);
        let (size, angle) = (scale.truncate() * side * square, rotation.to_euler(EulerRot::ZYX).0);
        let in_place = tiny_skia::Transform::from_translate(centre.x, centre.y).pre_rotate(-angle.to_degrees());
        Some(in_place.pre_scale(size.x, size.y).pre_translate(-0.5, -0.5))
    }

    /// The pixels that an item may touch.
    pub(super) fn bounds(&mut self, item: &SceneItem) -> Option<tiny_skia::Rect> {
        unit_square().transform(self.placement(item)?)?.outset(1.0, 1.0)
    }

    /// Draws the items over the empty board, within `area` only.
    pub(super) fn draw_part(&mut self, items: &[SceneItem], area: IntRect) -> Pixmap {
        let mut pixmap = self.empty.clone_rect(area).expect("the area is a part of the board");
        for item in items {
            if self.bounds(item).and_then(|bounds| bounds.intersect(&area.to_rect())).is_none() {
                continue;
            }
            let Some(placement) = self.placement(item) else { continue };
            let placement = placement.post_translate(-area.x() as f32, -area.y() as f32);
            match self.picture(item) {
                Some((picture, _)) => {
                    let transform = placement.pre_scale(1.0 / picture.width() as f32, 1.0 / picture.height() as f32);
                    // Most pictures are drawn pixel for pixel, and need no smoothing.
                    let is_exact = !transform.has_skew() && (transform.sx - 1.0).abs() < 0.001;
                    let quality = if is_exact { FilterQuality::Nearest } else { FilterQuality::Bilinear };
                    pixmap.draw_pixmap(0, 0, picture.as_ref(), &PixmapPaint { quality, ..default() }, transform, None);
                }
                None => pixmap.fill_rect(unit_square(), &painter::paint(item.colour), placement, None),
            }
        }
        pixmap
    }
}
