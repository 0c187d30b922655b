//! The marks that can lie on the board, and how each looks.

use bevy::prelude::*;
use tablut_rules::{Move, Square};

use super::{artwork::MarkPicture, depth};
use crate::theme::{Colour, Theme};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Hover(Square),
    /// Where the keyboard points.
    Cursor(Square),
    Selected(Square),
    Target(Square),
    /// The two squares of a move that waits for the opponent's, and the line between them.
    Premove(Square),
    PremovePath(Square, Square),
    /// The target under the pointer.
    Aim(Square),
    /// The move under the pointer would capture this piece.
    WouldCapture(Square),
    LastMove(Square),
    /// The same squares again, for eyes that cannot tell their colour from the board's.
    LastMoveOutline(Square),
    /// The last move captured a piece here.
    Fallen(Square),
    /// An open road of the king's, or a move that explains an ending.
    Road(Square, Square),
    RoadEnd(Square, Square),
    /// The move that the computer suggests.
    Hint(Square, Square),
    HintEnd(Square, Square),
    Escaped(Square),
    /// The light under a king who has won.
    Glow(Square),
    /// An attacker who brought about the end.
    Captor(Square),
    Enclosed(Square),
    /// Joins two neighbours in a ring, or a captor to the king.
    Link(Square, Square),
    /// A guard in the wall of a fort that has won, and what joins two of them.
    Fort(Square),
    FortLink(Square, Square),
    /// These lie over the pieces, and may point any way.
    Arrow(ArrowKind, Square, Square),
    ArrowEnd(ArrowKind, Square, Square),
    Circle(ArrowKind, Square),
}

pub(super) enum MarkStyle {
    Fill(Colour, f32),
    MarkPicture(MarkPicture, f32),
    /// A white picture in a colour.
    Inked(MarkPicture, Colour),
    /// A band between the two squares, of this width.
    Band(Colour, f32),
}

impl MarkStyle {
    /// Its picture, if it has one, and the colour that the picture or the plain shape is drawn in.
    pub(super) fn parts(&self) -> (Option<MarkPicture>, Colour) {
        match *self {
            Self::Fill(colour, _) | Self::Band(colour, _) => (None, colour),
            Self::Inked(picture, colour) => (Some(picture), colour),
            Self::MarkPicture(picture, _) => (Some(picture), Colour::WHITE),
        }
    }
}

impl Mark {
    /// Where it starts and where it lies. The two differ only for a mark that has a direction.
    pub(super) fn squares(self) -> (Square, Square) {
        use Mark::*;
        match self {
            Road(from, to) | RoadEnd(from, to) | Hint(from, to) | HintEnd(from, to) | Link(from, to) => (from, to),
            Arrow(_, from, to) | ArrowEnd(_, from, to) | FortLink(from, to) | PremovePath(from, to) => (from, to),
            Circle(_, at) | Hover(at) | Cursor(at) | Selected(at) | Target(at) | Aim(at) | WouldCapture(at) => (at, at),
            LastMove(at) | LastMoveOutline(at) | Fallen(at) | Premove(at) => (at, at),
            Fort(at) | Escaped(at) | Captor(at) | Enclosed(at) | Glow(at) => (at, at),
        }
    }

    pub(super) fn style(self, theme: &Theme) -> MarkStyle {
        let marks = &theme.style.marks;
        let colour = |ink| match ink {
            ArrowKind::Advice => marks.advice,
            ArrowKind::Threat => marks.threat,
            ArrowKind::Pen => marks.pen,
        };
        match self {
            Self::Arrow(ink, ..) => MarkStyle::Band(colour(ink), 0.16),
            Self::ArrowEnd(ArrowKind::Threat, ..) => MarkStyle::Inked(MarkPicture::Threat, marks.threat),
            Self::ArrowEnd(ink, ..) => MarkStyle::Inked(MarkPicture::Pointer, colour(ink)),
            Self::Circle(ink, _) => MarkStyle::Inked(MarkPicture::Circle, colour(ink)),
            Self::LastMove(_) => MarkStyle::Fill(marks.last_move, depth::FILL),
            Self::LastMoveOutline(_) => MarkStyle::MarkPicture(MarkPicture::LastMove, depth::FILL + 0.4),
            Self::Enclosed(_) => MarkStyle::Fill(marks.enclosed, depth::FILL + 0.1),
            Self::Hover(_) | Self::Aim(_) => MarkStyle::Fill(marks.hover, depth::FILL + 0.2),
            Self::Selected(_) => MarkStyle::Fill(marks.selected, depth::FILL + 0.3),
            Self::Premove(_) => MarkStyle::Fill(marks.premove, depth::FILL + 0.25),
            Self::PremovePath(..) => MarkStyle::Band(marks.premove, 0.1),
            Self::Glow(_) => MarkStyle::MarkPicture(MarkPicture::Glow, depth::UNDER_PIECES - 0.2),
            Self::Fallen(_) => MarkStyle::MarkPicture(MarkPicture::Fallen, depth::UNDER_PIECES - 0.1),
            Self::Road(..) => MarkStyle::Band(marks.road, 0.16),
            Self::Link(..) => MarkStyle::Band(marks.ring, 0.2),
            Self::Fort(_) => MarkStyle::Inked(MarkPicture::Circle, marks.road),
            Self::FortLink(..) => MarkStyle::Band(marks.road, 0.2),
            Self::RoadEnd(..) => MarkStyle::MarkPicture(MarkPicture::Arrow, depth::UNDER_PIECES + 0.1),
            Self::Hint(..) => MarkStyle::Band(marks.target, 0.08),
            Self::HintEnd(..) => MarkStyle::MarkPicture(MarkPicture::Hint, depth::UNDER_PIECES + 0.1),
            Self::Target(_) => MarkStyle::MarkPicture(MarkPicture::Target, depth::UNDER_PIECES + 0.2),
            Self::Escaped(_) => MarkStyle::MarkPicture(MarkPicture::Escape, depth::UNDER_PIECES + 0.2),
            Self::Captor(_) => MarkStyle::MarkPicture(MarkPicture::Captor, depth::UNDER_PIECES + 0.2),
            Self::Cursor(_) => MarkStyle::MarkPicture(MarkPicture::Cursor, depth::OVER_PIECES + 0.1),
            Self::WouldCapture(_) => MarkStyle::MarkPicture(MarkPicture::Capture, depth::OVER_PIECES),
        }
    }

    /// Whether it belongs to a piece that has a part in the end of the game, and so moves with that piece.
    pub(super) fn follows_pieces(self) -> bool {
        matches!(self, Self::Captor(_) | Self::Link(..) | Self::Escaped(_) | Self::Glow(_))
    }

    /// Its transform when it has grown to `growth`, from 0 to 1. `place` says where a square is seen.
    pub(super) fn transform(self, style: &MarkStyle, place: impl Fn(Square) -> Vec2, growth: f32) -> Transform {
        let (from, to) = self.squares();
        let [from, to] = [from, to].map(place);
        let way = (to - from).normalize_or_zero();
        let rotation = Quat::from_rotation_z(if from == to { 0.0 } else { way.to_angle() });
        let (middle, size, depth) = match *style {
            MarkStyle::Fill(_, depth) => (to, Vec2::ONE, depth),
            MarkStyle::MarkPicture(MarkPicture::Glow, depth) => (to, Vec2::splat(2.0 * growth), depth),
            MarkStyle::MarkPicture(_, depth) if from != to => (from.lerp(to, growth), Vec2::ONE, depth),
            MarkStyle::MarkPicture(_, depth) => (to, Vec2::splat(0.6.lerp(1.0, growth)), depth),
            MarkStyle::Inked(..) => (from.lerp(to, growth), Vec2::ONE, depth::OVER_PIECES),
            MarkStyle::Band(_, width) => {
                // An arrow's shaft stops where its head begins. One that lies over the pieces also starts late, so that it
                // does not hide the piece that it comes from.
                let (late, short, depth) = match self {
                    Self::Arrow(..) => (0.3, 0.2, depth::OVER_PIECES),
                    Self::Road(..) => (0.0, 0.2, depth::UNDER_PIECES),
                    Self::Hint(..) => (0.0, 0.35, depth::UNDER_PIECES),
                    _ => (0.0, 0.0, depth::UNDER_PIECES),
                };
                let length = (from.distance(to) * growth - late - short).max(0.0);
                (from + way * (late + length / 2.0), Vec2::new(length, width), depth)
            }
        };
        Transform { translation: middle.extend(depth), rotation, scale: size.extend(1.0) }
    }
}

/// What an arrow or a circle means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArrowKind {
    Advice,
    Threat,
    /// The player's own.
    Pen,
}

impl ArrowKind {
    /// An arrow, or a circle where both squares are the same.
    pub fn draw(self, Move { from, to }: Move) -> Vec<Mark> {
        match from == to {
            true => vec![Mark::Circle(self, to)],
            false => vec![Mark::Arrow(self, from, to), Mark::ArrowEnd(self, from, to)],
        }
    }
}
