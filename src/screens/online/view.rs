//! What the panel and the dialogs of an online game read.

use bevy::ecs::system::SystemParam;
use tablut_online::GameView;

use super::ShownOnlineGame;
use crate::{
    net::{Connection, GameLink, Hosting, LinkKind, OnlineSeats},
    screens::{play::GamePanelData, prelude::*},
};

#[derive(SystemParam)]
pub(super) struct OnlinePanelData<'w> {
    pub game: GamePanelData<'w>,
    pub shown: Res<'w, ShownOnlineGame>,
    pub seats: Res<'w, OnlineSeats>,
    hosting: Res<'w, Hosting>,
}

impl OnlinePanelData<'_> {
    pub fn connection(&self) -> Option<&Connection> {
        self.game.connections.get(&self.shown.link.id)
    }

    /// The game as the server last showed it.
    pub fn on_server(&self) -> Option<&GameView> {
        self.connection()?.view()
    }

    /// A link to this game for another device.
    pub fn link(&self, kind: LinkKind) -> String {
        let GameLink { server, id, .. } = &self.shown.link;
        GameLink { server: self.hosting.public_address(server), id: id.clone(), kind }.to_string()
    }
}
