//! The player's own game while another screen has the board. It goes on taking moves and actions there.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Board, BoardId, Clocks, Seats, Session};

/// The player's own game, or `None` while that is the one on the board.
#[derive(Resource, Default)]
pub(crate) struct BackgroundGame(pub Option<Session>);

/// The games that a move or an action can be meant for: the one on the board, and the one in the background.
#[derive(SystemParam)]
pub(super) struct LiveBoards<'w> {
    pub board: ResMut<'w, Board>,
    pub seats: Res<'w, Seats>,
    pub clocks: ResMut<'w, Clocks>,
    background: ResMut<'w, BackgroundGame>,
}

impl LiveBoards<'_> {
    pub fn boards(&mut self) -> impl Iterator<Item = Mut<'_, Board>> {
        let background = self.background.reborrow().filter_map_unchanged(|own| Some(&mut own.0.as_mut()?.board));
        [self.board.reborrow()].into_iter().chain(background)
    }

    pub fn is_background(&self, id: BoardId) -> bool {
        self.background.0.as_ref().is_some_and(|own| own.board.id() == id)
    }

    /// `None` if that game has been replaced.
    pub fn get(&self, id: BoardId) -> Option<(&Board, Seats)> {
        let background = self.background.0.iter().map(|own| (&own.board, own.seats));
        background.chain([(&*self.board, *self.seats)]).find(|(board, _)| board.id() == id)
    }

    /// As [`get`](Self::get), but it marks the game as changed.
    pub fn get_mut(&mut self, id: BoardId) -> Option<(&mut Board, &mut Clocks)> {
        match self.is_background(id) {
            true => self.background.0.as_mut().map(|own| (&mut own.board, &mut own.clocks)),
            false => (self.board.id() == id).then(|| (&mut *self.board, &mut *self.clocks)),
        }
    }
}
