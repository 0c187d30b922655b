//! Who plays which side.

use bevy::prelude::*;
use tablut_rules::Side;

/// A place at the table. It outlasts a game: a rematch gives it the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// The first seat defends first, because that is the easier side to learn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats {
    pub defending: Seat,
}

impl Seats {
    pub fn seat_of(self, side: Side) -> Seat {
        if side == Side::Defenders { self.defending } else { self.defending.other() }
    }

    pub fn side_of(self, seat: Seat) -> Side {
        if seat == self.defending { Side::Defenders } else { Side::Attackers }
    }
}
