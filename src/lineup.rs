//! What the new-game dialog asks and remembers: who is to play.

use serde::{Deserialize, Serialize};
use tablut_engine::Level;
use tablut_rules::Side;

use crate::play::{Occupant, Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Company {
    Computer,
    Friend,
    /// The computer plays both sides.
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Lineup {
    pub company: Company,
    /// The player's, against the computer.
    pub side: Side,
    pub level: Level,
    pub watched_attackers: Level,
    pub watched_defenders: Level,
}

impl Default for Lineup {
    fn default() -> Self {
        let [easiest, _, _, _, fair, strong, ..] = Level::ALL;
        Self {
            company: Company::Computer,
            side: Side::Defenders,
            level: easiest,
            watched_attackers: strong,
            watched_defenders: fair,
        }
    }
}

impl Lineup {
    /// A person always has the first seat, which is the nearer.
    pub fn seats(self) -> Seats {
        match self.company {
            Company::Friend => Seats::default(),
            Company::Computer => Seats {
                defending: if self.side == Side::Defenders { Seat::First } else { Seat::Second },
                occupants: [Occupant::Person, Occupant::Computer(self.level)],
            },
            Company::Watch => Seats {
                defending: Seat::First,
                occupants: [self.watched_defenders, self.watched_attackers].map(Occupant::Computer),
            },
        }
    }
}
