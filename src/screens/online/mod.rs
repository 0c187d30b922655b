//! Online play: the screen of a game on a server, and the dialogs that lead to one. [`crate::net`] has the connections.

mod chat;
mod game;
mod game_list;
mod invitation;
mod invite_dialog;
mod links;
mod menu;
mod news;
mod panel;
mod server;
mod status;
mod terms;
mod view;

use game::{OnlineCommand, ShownOnlineGame};

use crate::{
    net::{OnlineSeats, RefreshLobby, UpdateConnections},
    screens::{by_link::LinkGames, learn_menu, new_game, play, prelude::*},
    speech::Announcer,
    storage::reload_saved_file,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<ShownOnlineGame>, add_late_message::<OnlineCommand>));
    play::add_remote_keys(app, Screen::Online);
    let systems = (
        (game::send_commands, game::update_remote_game).chain().in_set(FrameSet::Screen),
        (game::send_own_move, news::announce_reconnection.run_if(resource_exists::<Announcer>), news::follow_news)
            .chain()
            .in_set(FrameSet::React),
        game::set_overlay.in_set(FrameSet::Overlay),
    );
    app.add_systems(Update, (game::open.in_set(FrameSet::OpenScreen), systems.in_set(Screen::Online)));
    app.add_systems(Update, game::connect_shown_game.in_set(FrameSet::Transmit).before(UpdateConnections));
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::Online));

    app.add_dialog(Dialog::Online, menu::show).add_dialog(Dialog::Invite, invite_dialog::show);
    app.add_dialog(Dialog::InviteRules, invite_dialog::choose_rules)
        .add_dialog(Dialog::InviteClock, invite_dialog::choose_clock);
    app.init_resource::<game_list::GameToRemove>().add_dialog(Dialog::RemoveOnlineGame, game_list::confirm_removal);
    app.add_dialog(Dialog::OnlineLinks, links::show).add_dialog(Dialog::Chat, chat::show_dialog);
    app.add_systems(OnEnter(Dialog::InviteRules), new_game::reload_house_rules);
    // Another window may have begun a game.
    app.add_systems(OnEnter(Dialog::Online), (reload_saved_file::<OnlineSeats>, reload_saved_file::<LinkGames>));
    app.configure_sets(Update, RefreshLobby.run_if(in_state(Dialog::Online)));
    learn_menu::add_suggestion(app, 0, game_list::suggestion);
}
