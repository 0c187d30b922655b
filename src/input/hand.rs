//! What the player at this screen points at and holds, and what a press or a release makes of that.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_rules::{Move, Square};

use crate::{
    play::{Board, GameCommand, MoveRequest, Review, Seats},
    schedule::Step,
};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Hand {
    pub hovered: Option<Square>,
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
    /// The piece that is being dragged, and the pointer in physical pixels.
    pub fn dragged(&self) -> Option<(Square, Vec2)> {
        self.selected.zip(self.grip?.dragged_to)
    }

    pub(super) fn let_go(&mut self) {
        self.selected = None;
        self.grip = None;
    }
}

pub(super) fn plugin(app: &mut App) {
    // Before input for what a command changed, and after Judge for a move from elsewhere.
    let let_go = || let_go.run_if(resource_changed::<Board>.or_else(resource_changed::<Review>));
    app.add_systems(Update, (let_go().after(Step::Command).before(Step::Input), let_go().in_set(Step::Show)));
}

fn let_go(mut hand: ResMut<Hand>) {
    hand.let_go();
}

/// The game as the hand meets it.
#[derive(SystemParam)]
pub(super) struct Table<'w> {
    board: Res<'w, Board>,
    seats: Res<'w, Seats>,
    review: Res<'w, Review>,
    requests: MessageWriter<'w, MoveRequest>,
    pub commands: MessageWriter<'w, GameCommand>,
}

impl Table<'_> {
    pub fn request(&mut self, chosen: Move) {
        self.requests.write(MoveRequest::in_turn(&self.board, *self.seats, chosen));
    }

    pub fn press(&mut self, hand: &mut Hand, square: Square) {
        if self.review.is_looking_back() {
            self.commands.write(GameCommand::SHOW_PRESENT);
            return;
        }
        let owner = self.board.game().position().piece_at(square).map(|piece| piece.side());
        if owner.is_some() && owner == self.board.side_to_move() {
            hand.grip = Some(Grip { was_selected: hand.selected == Some(square), dragged_to: None });
            hand.selected = Some(square);
        } else if let Some(from) = hand.selected.or(owner.map(|_| square)) {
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
