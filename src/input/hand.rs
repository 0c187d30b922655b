//! What the player at this screen points at and holds, and what a press or a release makes of that.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_rules::{Move, Square};

use super::typing::Typed;
use crate::{
    play::{Board, GameCommand, MoveRequest, Review, Seats},
    schedule::Step,
};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Hand {
    /// The square under the pointer.
    pub pointed: Option<Square>,
    /// The keyboard's, while it is out.
    pub cursor: Option<Square>,
    pub typed: Typed,
    pub selected: Option<Square>,
    pub(super) grip: Option<Grip>,
}

/// The button is down on the selected piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grip {
    /// Then letting go on the spot puts the piece down again.
    pub was_selected: bool,
    /// In physical pixels, once the pointer has moved far enough to mean it.
    pub dragged_to: Option<Vec2>,
}

impl Hand {
    /// The square that the keys have named.
    pub fn keyed(&self) -> Option<Square> {
        self.typed.squares().last().or(self.cursor)
    }

    /// The square that the player is at, by whatever means.
    pub fn hovered(&self) -> Option<Square> {
        self.keyed().or(self.pointed)
    }

    /// The piece that is being dragged, and the pointer in physical pixels.
    pub fn dragged(&self) -> Option<(Square, Vec2)> {
        self.selected.zip(self.grip?.dragged_to)
    }

    pub(super) fn let_go(&mut self) {
        self.selected = None;
        self.grip = None;
        self.typed = Typed::default();
    }
}

pub(super) fn plugin(app: &mut App) {
    // Before input for what a command changed, and after Judge for a move from elsewhere.
    let let_go = || let_go.run_if(resource_changed::<Board>.or_else(resource_changed::<Review>));
    app.add_systems(Update, (let_go().after(Step::Command).before(Step::Input), let_go().in_set(Step::Show)));
}

fn let_go(mut hand: ResMut<Hand>) {
    // Typing brings the board back to the present, and must outlast that.
    (hand.selected, hand.grip) = (None, None);
}

/// The game as the hand meets it.
#[derive(SystemParam)]
pub(super) struct Table<'w> {
    pub board: Res<'w, Board>,
    seats: Res<'w, Seats>,
    review: Res<'w, Review>,
    requests: MessageWriter<'w, MoveRequest>,
    pub commands: MessageWriter<'w, GameCommand>,
}

impl Table<'_> {
    pub fn request(&mut self, chosen: Move) {
        self.requests.write(MoveRequest::by_hand(&self.board, *self.seats, chosen));
    }

    /// True if the players were looking back.
    pub fn return_to_present(&mut self) -> bool {
        self.commands.write_batch(self.review.is_looking_back().then_some(GameCommand::SHOW_PRESENT)).count() > 0
    }

    pub fn may_take_up(&self, square: Square) -> bool {
        self.board.movable(*self.seats).contains(square)
    }

    pub fn press(&mut self, hand: &mut Hand, square: Square) {
        if self.return_to_present() {
            return;
        }
        let piece = self.board.game().position().piece_at(square);
        if self.may_take_up(square) {
            hand.grip = Some(Grip { was_selected: hand.selected == Some(square), dragged_to: None });
            hand.selected = Some(square);
        } else if let Some(from) = hand.selected.or(piece.map(|_| square)) {
            // With nothing in hand this is a piece that may not move, and the refusal says why.
            self.request(Move { from, to: square });
            hand.let_go();
        }
    }

    pub fn release(&mut self, hand: &mut Hand, square: Option<Square>) {
        let Some((from, grip)) = hand.selected.zip(hand.grip.take()) else { return };
        match if grip.dragged_to.is_some() { square } else { Some(from) } {
            Some(to) if to == from && !grip.was_selected => return,
            Some(to) if to != from => self.request(Move { from, to }),
            _ => {}
        }
        hand.let_go();
    }
}
