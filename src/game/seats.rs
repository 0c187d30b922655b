//! Who plays which side.

use bevy::prelude::*;
use tablut_engine::Level;
use tablut_rules::Side;

/// One of the two players. A seat is not a side: a rematch gives it the other one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// Who plays from a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Occupant {
    /// Somebody at this screen.
    #[default]
    Person,
    Computer(Level),
    /// The other side in a lesson or a puzzle. It plays the replies that the task prescribes.
    Tutor,
    /// Somebody at another screen, whose moves come from a server or in a link.
    Remote,
}

/// Who plays which side. By default the first seat defends, because that is the easier side to learn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats {
    pub defending: Seat,
    /// By [`Seat`].
    pub occupants: [Occupant; 2],
}

impl Seats {
    /// A person in the first seat, who plays `side` against `opponent`.
    pub fn against(opponent: Occupant, side: Side) -> Self {
        let defending = if side == Side::Defenders { Seat::First } else { Seat::Second };
        Self { defending, occupants: [Occupant::Person, opponent] }
    }

    pub fn seat_of(self, side: Side) -> Seat {
        if side == Side::Defenders { self.defending } else { self.defending.other() }
    }

    pub fn side_of(self, seat: Seat) -> Side {
        if seat == self.defending { Side::Defenders } else { Side::Attackers }
    }

    /// The level that plays this side, if the computer does.
    pub fn computer(self, side: Side) -> Option<Level> {
        match self.occupants[self.seat_of(side) as usize] {
            Occupant::Computer(level) => Some(level),
            Occupant::Person | Occupant::Tutor | Occupant::Remote => None,
        }
    }

    /// Whether somebody at this screen plays this side.
    pub fn is_local(self, side: Side) -> bool {
        self.occupants[self.seat_of(side) as usize] == Occupant::Person
    }

    /// The first seat that is at this screen. In a watched game the player acts for the first.
    pub fn local_seat(self) -> Seat {
        Seat::BOTH.into_iter().find(|&seat| self.is_local(self.side_of(seat))).unwrap_or_default()
    }

    /// The side that is played at this screen, if just one is.
    pub fn own_side(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_local(side) && !self.is_local(side.opponent()))
    }

    /// The person's side and the opponent's level, in a game of one against the other.
    pub fn against_computer(self) -> Option<(Side, Level)> {
        let side = self.own_side()?;
        Some((side, self.computer(side.opponent())?))
    }

    /// Whether this is a lesson or a puzzle.
    pub fn has_tutor(self) -> bool {
        self.occupants.contains(&Occupant::Tutor)
    }

    /// Whether somebody plays from another screen. Nothing but a move is then decided here: see [`RemoteGame`](super::RemoteGame).
    pub fn has_remote(self) -> bool {
        self.occupants.contains(&Occupant::Remote)
    }

    /// Whether nobody at this screen plays, as when the computer has both sides.
    pub fn has_no_local_player(self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_local(side))
    }
}
