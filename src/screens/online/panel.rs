//! The panel of an online game.

use tablut_online::{Command, OfferKind};

use super::{OnlineCommand, chat, invitation, status, view::OnlinePanelData};
use crate::{
    net::Connection,
    screens::{play::RemotePanel, prelude::*},
};

pub(super) fn show(panels: Panels, view: OnlinePanelData) {
    panels.show_panel(|ui, gui| {
        let failure = view.connection().and_then(|connection| connection.failure);
        let Some(game) = view.on_server().filter(|game| game.has_begun() && failure.is_none()) else {
            return invitation::show(ui, gui, &view);
        };
        let (is_connected, is_muted) =
            (view.connection().is_some_and(Connection::is_connected), view.game.settings.online.chat_muted);
        let (id, style) = match view.shown.has_unread_chat && !is_muted {
            true => ("chat-unread", ButtonStyle::Toggle(true)),
            false => ("chat", ButtonStyle::Bare),
        };
        let panel = RemotePanel {
            title: gui.words.get(if game.you.is_some() { "online" } else { "online-watching" }),
            icons: vec![
                gui.button(icon::SHARE_NETWORK, "online-links", ButtonStyle::Bare).opens(Dialog::OnlineLinks),
                rules_button(gui),
                gui.button(icon::GLOBE, "online-games", ButtonStyle::Bare).opens(Dialog::Online),
            ],
            card: status::card(gui, &view, game),
            actions: actions(gui, &view, game),
            chat: game.you.map(|_| gui.button(icon::CHAT_TEXT, id, style).opens(Dialog::Chat)),
            presence: Side::BOTH
                .map(|side| game.players.of(side).filter(|_| is_connected).map(|player| player.present)),
        };
        if let Some(room) = panel.show(ui, gui, &view.game) {
            chat::show(ui, gui, &view, room);
        }
    });
}

/// Take back, Draw, and Resign or Abort. An offer that stands is outlined, and a click withdraws it.
fn actions(gui: &Gui, view: &OnlinePanelData, game: &tablut_online::GameView) -> Vec<Button> {
    let Some(own) = game.you.filter(|_| !view.game.is_over()) else { return Vec::new() };
    let active = &view.game.active;
    let offer = |icon, id, kind, ask: &dyn Fn(Button) -> Button| match game.offered_by(kind) == Some(own) {
        true => gui.button(icon, id, ButtonStyle::Tab(true)).sends(OnlineCommand(Command::Decline { kind })),
        false => ask(gui.labelled(icon, id)),
    };
    let offer_draw = OnlineCommand(Command::Offer { kind: OfferKind::Draw });
    vec![
        offer(icon::ARROW_U_UP_LEFT, "online-take-back", OfferKind::TakeBack, &|button| button.sends_if(active.undo())),
        offer(icon::HANDSHAKE, "offer-draw", OfferKind::Draw, &|button| {
            button.sends(offer_draw.clone()).enabled(!game.can_abort())
        }),
        match game.can_abort() {
            true => gui.labelled(icon::X, "online-abort").sends(OnlineCommand(Command::Abort)),
            false => gui.labelled(icon::FLAG, "resign").opens(Dialog::Resign),
        },
    ]
}
