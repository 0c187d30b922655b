//! Sync: one entity for each mark that is wanted. A mark that stays keeps its entity, and so its animation.

use bevy::prelude::*;
use tablut_rules::Square;

use super::{
    BoardRoot, Ink, Layout, Overlay, Shown,
    art::{Artwork, Sign},
    depth, wanted_marks,
};
use crate::{
    input::Hand,
    opponent::Computer,
    play::Board,
    schedule::Step,
    settings::Settings,
    theme::{Colour, Theme},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Hover(Square),
    /// Where the keyboard points.
    Cursor(Square),
    Selected(Square),
    Target(Square),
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
    /// An attacker who brought about the end.
    Captor(Square),
    Enclosed(Square),
    /// Joins two neighbours in a ring, or a captor to the king.
    Link(Square, Square),
    /// A guard in the wall of a fort that has won, and what joins two of them.
    Fort(Square),
    FortLink(Square, Square),
    /// These lie over the pieces, and may point any way.
    Arrow(Ink, Square, Square),
    ArrowEnd(Ink, Square, Square),
    Circle(Ink, Square),
}

pub(super) enum Look {
    Fill(Colour, f32),
    Sign(Sign, f32),
    /// A white sign in a colour.
    Inked(Sign, Colour),
    /// A band between the two squares, of this width.
    Band(Colour, f32),
}

impl Mark {
    /// Where it starts and where it lies. The two differ only for a mark that has a direction.
    pub(super) fn squares(self) -> (Square, Square) {
        use Mark::*;
        match self {
            Road(from, to) | RoadEnd(from, to) | Hint(from, to) | HintEnd(from, to) | Link(from, to) => (from, to),
            Arrow(_, from, to) | ArrowEnd(_, from, to) | FortLink(from, to) => (from, to),
            Circle(_, at)
            | Hover(at)
            | Cursor(at)
            | Selected(at)
            | Target(at)
            | Aim(at)
            | WouldCapture(at)
            | LastMove(at)
            | LastMoveOutline(at)
            | Fort(at)
            | Fallen(at)
            | Escaped(at)
            | Captor(at)
            | Enclosed(at) => (at, at),
        }
    }

    pub(super) fn look(self, theme: &Theme) -> Look {
        let marks = &theme.style.marks;
        let colour = |ink| match ink {
            Ink::Advice => marks.advice,
            Ink::Threat => marks.threat,
            Ink::Pen => marks.pen,
        };
        match self {
            Self::Arrow(ink, ..) => Look::Band(colour(ink), 0.16),
            Self::ArrowEnd(Ink::Threat, ..) => Look::Inked(Sign::Threat, marks.threat),
            Self::ArrowEnd(ink, ..) => Look::Inked(Sign::Pointer, colour(ink)),
            Self::Circle(ink, _) => Look::Inked(Sign::Circle, colour(ink)),
            Self::LastMove(_) => Look::Fill(marks.last_move, depth::FILL),
            Self::LastMoveOutline(_) => Look::Sign(Sign::LastMove, depth::FILL + 0.4),
            Self::Enclosed(_) => Look::Fill(marks.enclosed, depth::FILL + 0.1),
            Self::Hover(_) | Self::Aim(_) => Look::Fill(marks.hover, depth::FILL + 0.2),
            Self::Selected(_) => Look::Fill(marks.selected, depth::FILL + 0.3),
            Self::Fallen(_) => Look::Sign(Sign::Fallen, depth::UNDER_PIECES - 0.1),
            Self::Road(..) => Look::Band(marks.road, 0.16),
            Self::Link(..) => Look::Band(marks.ring, 0.2),
            Self::Fort(_) => Look::Inked(Sign::Circle, marks.road),
            Self::FortLink(..) => Look::Band(marks.road, 0.2),
            Self::RoadEnd(..) => Look::Sign(Sign::Arrow, depth::UNDER_PIECES + 0.1),
            Self::Hint(..) => Look::Band(marks.target, 0.08),
            Self::HintEnd(..) => Look::Sign(Sign::Hint, depth::UNDER_PIECES + 0.1),
            Self::Target(_) => Look::Sign(Sign::Target, depth::UNDER_PIECES + 0.2),
            Self::Escaped(_) => Look::Sign(Sign::Escape, depth::UNDER_PIECES + 0.2),
            Self::Captor(_) => Look::Sign(Sign::Captor, depth::UNDER_PIECES + 0.2),
            Self::Cursor(_) => Look::Sign(Sign::Cursor, depth::OVER_PIECES + 0.1),
            Self::WouldCapture(_) => Look::Sign(Sign::Capture, depth::OVER_PIECES),
        }
    }

    /// Its transform when it has grown to `growth`, from 0 to 1.
    pub(super) fn transform(self, look: &Look, layout: &Layout, growth: f32) -> Transform {
        let (from, to) = self.squares();
        let [from, to] = [from, to].map(|square| layout.seen(layout.place(square)));
        let way = (to - from).normalize_or_zero();
        let rotation = Quat::from_rotation_z(if from == to { 0.0 } else { way.to_angle() });
        let (middle, size, depth) = match *look {
            Look::Fill(_, depth) => (to, Vec2::ONE, depth),
            Look::Sign(_, depth) if from != to => (from.lerp(to, growth), Vec2::ONE, depth),
            Look::Sign(_, depth) => (to, Vec2::splat(0.6.lerp(1.0, growth)), depth),
            Look::Inked(..) => (from.lerp(to, growth), Vec2::ONE, depth::OVER_PIECES),
            Look::Band(_, width) => {
                // An arrow's shaft stops where its head begins, and one over the pieces leaves its own in sight.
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

pub(super) fn plugin(app: &mut App) {
    let something_changed = resource_changed::<Shown>
        .or_else(resource_changed::<Hand>)
        .or_else(resource_changed::<Settings>)
        .or_else(resource_changed::<Computer>)
        .or_else(resource_changed::<Overlay>);
    app.add_systems(Update, sync_marks.run_if(something_changed).in_set(Step::Sync));
}

fn sync_marks(
    mut commands: Commands,
    entities: Query<(Entity, &Mark)>,
    (board, shown, hand, overlay): (Res<Board>, Res<Shown>, Res<Hand>, Res<Overlay>),
    (computer, settings, theme): (Res<Computer>, Res<Settings>, Res<Theme>),
    root: Single<Entity, With<BoardRoot>>,
) {
    let mut wanted = match overlay.pieces {
        Some(_) => hand.hovered().map(Mark::Hover).into_iter().chain(hand.keyed().map(Mark::Cursor)).collect(),
        None => wanted_marks::all(board.game(), &shown, &hand, computer.hint, &settings),
    };
    wanted.extend(wanted_marks::of_overlay(&overlay, &hand));
    for (entity, mark) in &entities {
        match wanted.iter().position(|other| other == mark) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in wanted {
        let mut entity = commands.spawn((mark, Sprite::sized(Vec2::ONE), ChildOf(*root)));
        if let Look::Sign(sign, _) | Look::Inked(sign, _) = mark.look(&theme) {
            entity.insert(Artwork::Sign(sign));
        }
    }
}
