//! A game as an animated GIF. Each frame holds only the pixels that have changed, which keeps it small and quick to make.

use std::{borrow::Cow, collections::HashSet};

use bevy::prelude::*;
use color_quant::NeuQuant;
use resvg::tiny_skia::{IntRect, Pixmap};
use tablut_rules::Record;

use super::{Canvas, ExportOptions, Scene, scene::SceneItem};
use crate::{
    fault::Cause,
    view::{Mark, depth},
};

const PIXELS: u32 = 560;
const MOST_PLIES: usize = 1000;
/// The frames in which a piece is on its way.
const SLIDE_FRAMES: u8 = 4;
// Times are in hundredths of a second.
const SLIDE_DELAY: u16 = 4;
const MOVE_DELAY: u16 = 75;
const FIRST_DELAY: u16 = 120;
const LAST_DELAY: u16 = 400;
/// The index of a pixel that stays as it was. The palette has the 255 before it.
const UNCHANGED: u8 = u8::MAX;

const IN_MEMORY: &str = "a well-formed GIF can be written to memory";

/// Writes a GIF one ply at a time, so that the caller can show its progress.
pub(crate) struct GifWriter {
    record: Record,
    shows_roads: bool,
    canvas: Canvas,
    palette: Palette,
    encoder: gif::Encoder<Vec<u8>>,
    /// What the last frame showed, and the index of each of its pixels.
    shown: Vec<SceneItem>,
    screen: Vec<u8>,
    /// How many positions have been written.
    written: usize,
}

/// The GIF's colours, with the nearest one to each colour that has been asked for.
struct Palette {
    colours: NeuQuant,
    nearest: Vec<u8>,
}

/// A colour with six bits for each channel.
fn key_of(pixel: &[u8]) -> usize {
    pixel[..3].iter().fold(0, |key, channel| key << 6 | usize::from(channel >> 2))
}

impl Palette {
    /// Every distinct colour counts once, or the board's would leave none for a rare arrow.
    fn of(pictures: &[Pixmap]) -> Self {
        let mut seen = vec![false; 1 << 18];
        let pixels = pictures.iter().flat_map(|picture| picture.data().chunks(4).step_by(3));
        let distinct: Vec<u8> =
            pixels.filter(|pixel| !std::mem::replace(&mut seen[key_of(pixel)], true)).flatten().copied().collect();
        let common = pictures.iter().take(1).flat_map(|picture| picture.data().chunks(4).step_by(23)).flatten();
        let samples: Vec<u8> = distinct.repeat(3).into_iter().chain(common.copied()).collect();
        Self { colours: NeuQuant::new(1, UNCHANGED.into(), &samples), nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn index_of(&mut self, pixel: &[u8]) -> u8 {
        let known = &mut self.nearest[key_of(pixel)];
        if *known == UNCHANGED {
            *known = self.colours.index_of(pixel) as u8;
        }
        *known
    }
}

impl GifWriter {
    pub fn new(options: &ExportOptions, record: Record) -> Result<Self, Cause> {
        let plies = record.game.plies().len();
        if plies > MOST_PLIES {
            return Err(Cause::new("cause-too-many-moves").with("limit", MOST_PLIES / 2));
        }
        let mut canvas = Canvas::new(options, record.game.rules(), PIXELS);
        // The palette is made from the start, and from the first position with each kind of mark.
        let mut kinds = HashSet::new();
        let mut is_new = |mark: &Mark| kinds.insert(std::mem::discriminant(mark));
        let scenes = (0..=plies).map(|plies| (plies, Scene::of_record(&record, plies, options.shows_roads)));
        let samples =
            scenes.filter(|(plies, scene)| scene.marks.iter().filter(|mark| is_new(mark)).count() > 0 || *plies == 0);
        let palette = Palette::of(&samples.map(|(_, scene)| canvas.draw(&scene)).collect::<Vec<_>>());

        let side = canvas.side() as u16;
        let mut encoder = gif::Encoder::new(Vec::new(), side, side, &palette.colours.color_map_rgb()).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        let (shown, screen) = (Vec::new(), vec![UNCHANGED; usize::from(side).pow(2)]);
        Ok(Self { record, shows_roads: options.shows_roads, canvas, palette, encoder, shown, screen, written: 0 })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.written as f32 / (self.record.game.plies().len() + 1) as f32
    }

    /// Writes the next position, with the move that leads to it. False once there is none left.
    pub fn write_next(&mut self) -> bool {
        let (plies, all) = (self.written, self.record.game.plies().len());
        if plies > all {
            return false;
        }
        if plies > 0 {
            self.write_slide(plies - 1);
        }
        let items = self.canvas.items_of(&Scene::of_record(&self.record, plies, self.shows_roads));
        self.write_frame(
            items,
            if plies == all {
                LAST_DELAY
            } else if plies == 0 {
                FIRST_DELAY
            } else {
                MOVE_DELAY
            },
        );
        self.written += 1;
        true
    }

    pub fn finish(mut self) -> Vec<u8> {
        while self.write_next() {}
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    /// The move from the position after that many plies.
    fn write_slide(&mut self, plies: usize) {
        let (ply, layout) = (self.record.game.plies()[plies], self.canvas.painter.layout);
        let mut still = Scene::of_pieces(&(*self.record.game.position_after(plies)).into());
        still.pieces.retain(|(square, _)| *square != ply.played.from);
        let [from, to] = [ply.played.from, ply.played.to].map(|square| layout.oriented(layout.centre_of(square)));
        for frame in 1..=SLIDE_FRAMES {
            let share = EaseFunction::SmoothStep.sample_clamped(f32::from(frame) / f32::from(SLIDE_FRAMES + 1));
            let mut items = self.canvas.items_of(&still);
            items.extend(SceneItem::of_piece(ply.piece, from.lerp(to, share), depth::LIFTED_PIECE));
            self.write_frame(items, SLIDE_DELAY);
        }
    }

    /// The smallest rectangle round all that differs from the last frame.
    fn changed_area(&mut self, items: &[SceneItem]) -> Option<IntRect> {
        let (gone, new) = (
            self.shown.iter().filter(|item| !items.contains(item)),
            items.iter().filter(|item| !self.shown.contains(item)),
        );
        let bounds = gone.chain(new).filter_map(|item| self.canvas.bounds(item));
        let all = bounds.reduce(|all, one| all.join(&one).unwrap_or(all))?;
        all.round_out()?.intersect(&self.canvas.area())
    }

    fn write_frame(&mut self, items: Vec<SceneItem>, delay: u16) {
        let whole = self.canvas.area();
        let area = self.changed_area(&items).filter(|_| self.written > 0).unwrap_or(whole);
        let (pixmap, width) = (self.canvas.draw_part(&items, area), area.width() as usize);
        let mut indices = Vec::with_capacity(pixmap.pixels().len());
        for (row, pixels) in (area.y() as usize..).zip(pixmap.data().chunks(4 * width)) {
            let on_screen = &mut self.screen[row * whole.width() as usize + area.x() as usize..];
            for (pixel, shown) in pixels.chunks(4).zip(on_screen) {
                let index = self.palette.index_of(pixel);
                indices.push(if std::mem::replace(shown, index) == index { UNCHANGED } else { index });
            }
        }
        let frame = gif::Frame {
            delay,
            transparent: Some(UNCHANGED),
            left: area.x() as u16,
            top: area.y() as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: Cow::Owned(indices),
            ..default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = items;
    }
}
