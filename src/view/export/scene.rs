//! What lies on the board in one picture, as a list of things to draw.

use bevy::prelude::*;
use tablut_rules::{Game, Piece, Record, Rules, Setup, Square};

use crate::{
    layout::Layout,
    storage::Comment,
    theme::{Colour, Theme},
    view::{
        ArrowKind, Mark,
        artwork::{Artwork, SHADOW_OFFSET, SquareRole},
        depth,
        squares::{label_place, role_of},
        wanted_marks,
    },
};

/// The pieces and the marks of one position.
#[derive(Clone, Default)]
pub(crate) struct Scene {
    pub pieces: Vec<(Square, Piece)>,
    pub marks: Vec<Mark>,
}

/// One picture or plain rectangle. Its transform is in squares from the middle of the board, as a sprite's is.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SceneItem {
    pub artwork: Option<Artwork>,
    pub colour: Colour,
    pub transform: Transform,
}

impl SceneItem {
    fn picture(artwork: Artwork, place: Vec2, depth: f32) -> Self {
        Self {
            artwork: Some(artwork),
            colour: Colour::WHITE,
            transform: Transform::from_translation(place.extend(depth)),
        }
    }

    /// A piece and its shadow.
    pub fn of_piece(piece: Piece, place: Vec2, depth: f32) -> [Self; 2] {
        let shadow = Self::picture(Artwork::PieceShadow(piece), place + SHADOW_OFFSET, depth - 0.5);
        [shadow, Self::picture(Artwork::Piece(piece), place, depth - 0.01 * place.y)]
    }

    /// The marked squares and, if they are wanted, the coordinates.
    pub fn of_empty_board(rules: &Rules, layout: &Layout, has_coordinates: bool) -> Vec<Self> {
        let on = |role, square| {
            Self::picture(Artwork::Square(role), layout.oriented(layout.centre_of(square)), depth::SQUARE)
        };
        let goals = rules.goal().iter().map(|square| on(SquareRole::Goal, square));
        let squares = rules.squares().iter().map(|square| on(role_of(square, rules), square));
        let labels = (0..rules.size()).filter(|_| has_coordinates).flat_map(|line| {
            let place = label_place(layout, line);
            [(Artwork::File(line), place), (Artwork::Rank(line), place.yx())]
                .map(|(label, at)| Self::picture(label, at, depth::SQUARE))
        });
        goals.chain(squares).chain(labels).collect()
    }
}

impl Scene {
    pub fn of_pieces(setup: &Setup) -> Self {
        let of_kind = |piece| setup.squares_of(piece).iter().map(move |square| (square, piece));
        Self { pieces: Piece::ALL.into_iter().flat_map(of_kind).collect(), marks: Vec::new() }
    }

    /// The position after that many plies, with its last move and the king's open roads.
    pub fn of_game(game: &Game, plies: usize, shows_roads: bool) -> Self {
        let position = game.position_after(plies);
        let is_over = plies == game.plies().len() && game.outcome().is_some();
        let roads = game.rules().king_roads(position).only_if(shows_roads && !is_over);
        Self { marks: wanted_marks::of_position(game, plies, roads), ..Self::of_pieces(&(*position).into()) }
    }

    /// As [`of_game`](Self::of_game), with the arrows and circles that were drawn at that move.
    pub fn of_record(record: &Record, plies: usize, shows_roads: bool) -> Self {
        let (mut scene, board) = (Self::of_game(&record.game, plies, shows_roads), record.game.rules().squares());
        let shapes = Comment::read(record.comment(plies).unwrap_or_default()).shapes.into_iter();
        let on_board = shapes.filter(|shape| board.contains(shape.from) && board.contains(shape.to));
        wanted_marks::lay_over(&mut scene.marks, on_board.flat_map(|shape| ArrowKind::Pen.draw(shape)));
        scene
    }

    /// From the bottom to the top.
    pub(super) fn items(&self, theme: &Theme, layout: &Layout) -> Vec<SceneItem> {
        let of_mark = |mark: &Mark| {
            let style = mark.style(theme);
            let (picture, colour) = style.parts();
            SceneItem {
                artwork: picture.map(Artwork::MarkPicture),
                colour,
                transform: mark.transform(&style, |square| layout.oriented(layout.centre_of(square)), 1.0),
            }
        };
        let of_piece =
            |&(square, piece): &_| SceneItem::of_piece(piece, layout.oriented(layout.centre_of(square)), depth::PIECE);
        let mut items: Vec<SceneItem> =
            self.marks.iter().map(of_mark).chain(self.pieces.iter().flat_map(of_piece)).collect();
        items.sort_by(|one, other| one.transform.translation.z.total_cmp(&other.transform.translation.z));
        items
    }
}
