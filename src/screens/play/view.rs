//! What the game's panel and keys look at, and the actions that follow from it.

use bevy::ecs::system::SystemParam;

use crate::{
    computer::ComputerStatus,
    input::Selection,
    net::Connections,
    screens::{ladder::LadderResults, new_game::hold_out_goal, prelude::*},
    theme::ThemeLibrary,
    view::{Finale, ShownPosition},
};

/// The resources that the parts of a game's panel read.
#[derive(SystemParam)]
pub(crate) struct GamePanelData<'w> {
    pub active: ActiveSession<'w>,
    pub shown: Res<'w, ShownPosition>,
    pub computer: Res<'w, ComputerStatus>,
    pub settings: Res<'w, Settings>,
    pub themes: Res<'w, ThemeLibrary>,
    pub results: Res<'w, LadderResults>,
    pub finale: Res<'w, Finale>,
    pub selection: Res<'w, Selection>,
    pub connections: Res<'w, Connections>,
}

impl GamePanelData<'_> {
    pub fn rules(&self) -> &Rules {
        self.active.board.game().rules()
    }

    /// The seat whose player is shown at the bottom, or at the left in a low panel.
    pub fn near_seat(&self) -> Seat {
        if self.settings.board_turned { Seat::Second } else { Seat::First }
    }

    pub fn is_over(&self) -> bool {
        self.active.board.ending().is_some()
    }

    /// See [`MatchStage::winner`].
    pub fn winner(&self) -> Option<Side> {
        self.active.stage.winner(&self.active.board, *self.active.seats)
    }

    /// What the player of this side is called, in short.
    pub fn name_of(&self, words: &Words, side: Side) -> String {
        words.player_name(*self.active.seats, &self.active.info.names, self.active.seats.seat_of(side), true)
    }

    pub fn is_side_game(&self) -> bool {
        self.active.background.0.is_some() && !self.active.seats.has_remote()
    }

    /// The seat whose turn it is, if it is at this screen.
    pub fn local_seat_to_move(&self) -> Option<Seat> {
        let seats = *self.active.seats;
        self.active.board.side_to_move().filter(|&side| seats.is_local(side)).map(|side| seats.seat_of(side))
    }

    /// On the hard side of a single game: how many moves the player has made, and for how many they are to hold out.
    pub fn hold_out(&self) -> Option<(usize, usize)> {
        let ActiveSession { board, seats, stage, .. } = &self.active;
        let (side, level) =
            seats.against_computer().filter(|_| **stage == MatchStage::Single && !self.is_side_game())?;
        let goal = hold_out_goal(self.results.before(&self.active), self.rules(), (side, level))?;
        Some((board.moves_of(seats.seat_of(side), **seats), goal))
    }

    pub fn review(&self) -> Option<OpenAnalysis> {
        (self.active.allows_help() && !self.active.board.game().plies().is_empty())
            .then_some(OpenAnalysis::ReviewOfBoard)
    }

    /// With no clocks, a game that a person plays is paused only when the computer has failed.
    pub fn pause_or_resume(&self) -> Option<SeatAction> {
        let ActiveSession { seats, paused, clocks, .. } = &self.active;
        let can_wait = seats.has_no_local_player() || paused.0 || clocks.control.is_some();
        let is_possible = can_wait && !self.is_over() && !seats.has_remote();
        is_possible.then(|| self.active.action(seats.local_seat(), Action::Pause(!paused.0)))
    }
}
