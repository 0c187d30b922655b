//! The position in the editor, which the rules need not accept.

use bevy::prelude::*;
use tablut_rules::{Game, Outcome, Piece, PositionError, Rules, Setup, Side, Square};

use crate::{
    input::Stroke,
    rooms::{Room, Rooms},
    schedule::Step,
};

pub(crate) struct Draft {
    pub rules: Rules,
    pub setup: Setup,
    pub to_move: Side,
    /// What a click puts down. `None` rubs out.
    pub brush: Option<Piece>,
}

/// Why a position cannot be played.
pub(crate) enum Problem {
    Refused(PositionError),
    Over(Outcome),
}

#[derive(Message, Clone)]
pub(crate) enum Edit {
    Brush(Option<Piece>),
    ToMove(Side),
    /// The pieces stay if the board is as large.
    Rules(Box<Rules>),
    Start,
    Clear,
    Replace(Box<Game>),
}

impl Draft {
    pub fn new(game: &Game) -> Self {
        let (rules, position) = (game.rules().clone(), game.position());
        Self { rules, setup: (*position).into(), to_move: position.to_move(), brush: Some(Piece::Attacker) }
    }

    pub fn game(&self) -> Result<Game, Problem> {
        let game = Game::from_setup(self.rules.clone(), &self.setup, self.to_move).map_err(Problem::Refused)?;
        game.outcome().map_or(Ok(game), |outcome| Err(Problem::Over(outcome)))
    }

    /// A second king takes the first one's place, and the same piece again goes away.
    fn paint(&mut self, square: Square) {
        let piece = self.brush.filter(|&piece| self.setup.piece_at(square) != Some(piece));
        let kings = self.setup.squares_of(Piece::King).only_if(piece == Some(Piece::King));
        self.setup = (kings | square).iter().fold(self.setup, Setup::without);
        self.put(square, piece);
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.setup = piece.map_or(self.setup, |piece| self.setup.with(square, piece));
    }

    fn follow(&mut self, Stroke { from, to, is_secondary }: Stroke) {
        if to == Some(from) && !is_secondary {
            return self.paint(from);
        }
        let carried = self.setup.piece_at(from).filter(|_| !is_secondary);
        self.setup = self.setup.without(from);
        to.inspect(|&to| self.put(to, carried));
    }

    fn obey(&mut self, order: Edit) {
        let brush = self.brush;
        match order {
            Edit::Brush(brush) => self.brush = brush,
            Edit::ToMove(side) => self.to_move = side,
            Edit::Rules(rules) if rules.size() == self.rules.size() && self.setup != self.rules.start().into() => {
                self.rules = *rules;
            }
            Edit::Rules(rules) => *self = Self { brush, ..Self::new(&Game::new(*rules)) },
            Edit::Start => *self = Self { brush, ..Self::new(&Game::new(self.rules.clone())) },
            Edit::Clear => self.setup = self.rules.squares().iter().fold(self.setup, Setup::without),
            Edit::Replace(game) => *self = Self { brush, ..Self::new(&game) },
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().add_systems(Update, (obey.in_set(Step::Visit), follow_strokes.in_set(Step::Answer)));
}

fn obey(mut orders: MessageReader<Edit>, mut rooms: ResMut<Rooms>) {
    for order in orders.read().cloned() {
        let Some(Room::Editor(draft)) = rooms.here_mut() else { continue };
        let before = draft.rules.clone();
        draft.obey(order);
        if draft.rules != before {
            rooms.set_up_afresh();
        }
    }
}

fn follow_strokes(mut strokes: MessageReader<Stroke>, mut rooms: ResMut<Rooms>) {
    for &stroke in strokes.read() {
        if let Some(Room::Editor(draft)) = rooms.here_mut() {
            draft.follow(stroke);
        }
    }
}
