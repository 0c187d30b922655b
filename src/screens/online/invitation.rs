//! The panel before an online game has begun: the invitation to send, the one to accept, or why there is no game.

use tablut_online::{Command, GameView};

use super::{OnlineCommand, links, status, terms, view::OnlinePanelData};
use crate::{
    net::{LinkKind, Network, OnlineSeats, PendingJoin},
    screens::{new_game, play::Status, prelude::*},
    storage::reload_saved_file,
};

pub(super) fn show(ui: &mut Ui, gui: &Gui, view: &OnlinePanelData) {
    let (Gui { words, look, .. }, mut space) = (gui, Space::of(ui));
    let games = gui.button(icon::GLOBE, "online-games", ButtonStyle::Bare).opens(Dialog::Online);
    header(ui, gui, space.top(CONTROL), &words.get("online"), vec![rules_button(gui), games]);
    let say = |icon, colour, title, detail| Status { icon, colour, title: words.get(title), detail };
    let connection = view.connection();
    let status = match (connection, view.on_server()) {
        (Some(connection), _) if let Some(failure) = connection.failure => {
            say(icon::WARNING, Some(look.warning), "online-cannot-open", words.get(failure.message_id()))
        }
        (_, Some(game)) if !game.is_ongoing() => {
            say(icon::PROHIBIT, None, "online-withdrawn", words.get("online-withdrawn-detail"))
        }
        (Some(connection), Some(game)) => {
            let trouble = status::connection_status(gui, connection, false);
            return if game.you.is_some() {
                show_own(ui, gui, view, game, trouble, space)
            } else {
                show_others(ui, gui, view, game, trouble, space)
            };
        }
        (Some(connection), None) if connection.is_over_limit => {
            say(icon::WIFI_SLASH, Some(look.warning), "online-no-connection", words.get("online-over-limit"))
        }
        (Some(connection), None) if connection.has_closed => {
            let detail = words.with("online-unreachable", args![server = view.shown.link.server.as_str()]);
            say(icon::WIFI_SLASH, Some(look.warning), "online-no-connection", detail)
        }
        _ => say(icon::HOURGLASS_MEDIUM, None, "online-connecting", view.shown.link.server.clone()),
    };
    show_card(ui, gui, status, space.top(space.rect.height().min(140.0)));
}

fn show_card(ui: &Ui, gui: &Gui, status: Status, rect: Rect) {
    status.announce(gui);
    status.show(ui, gui, [rect; 2]);
}

/// The terms of the game, and the side that `own` is to play.
fn describe(words: &Words, game: &GameView, own: Side) -> String {
    let terms = terms::describe(words, &game.rules, game.clock, game.match_so_far.is_some());
    format!("{terms}\n{}", words.about("online-your-side", own))
}

/// The player has made the game, and waits for somebody to join it.
fn show_own(
    ui: &mut Ui,
    gui: &Gui,
    view: &OnlinePanelData,
    game: &GameView,
    trouble: Option<Status>,
    mut space: Space,
) {
    let (words, is_roomy) = (gui.words, space.rect.height() >= 400.0);
    let detail = game.you.map(|own| describe(words, game, own)).unwrap_or_default();
    let waiting =
        Status { icon: icon::HOURGLASS_MEDIUM, colour: None, title: words.get("online-waiting-for-friend"), detail };
    show_card(ui, gui, trouble.unwrap_or(waiting), space.top(if is_roomy { 88.0 } else { 66.0 }));

    // A seat that was carried here from another device has come without the invitation.
    let link =
        view.seats.taken(&game.id).and_then(|seat| seat.invite.clone()).map(|invite| view.link(LinkKind::Join(invite)));
    let withdraw = gui.labelled(icon::X, "online-withdraw").sends(OnlineCommand(Command::Abort));
    let copy = link.clone().map(|link| gui.button(icon::LINK, "copy-link", ButtonStyle::Primary).copies(gui, link));
    space.rect = space.rect.with_max_y(space.rect.bottom().min(space.rect.top() + space.rect.width() + 150.0));
    let buttons = space.bottom(CONTROL);
    link.iter().for_each(|link| links::show_link(ui, gui, space.rect, link, "online-invite-detail"));
    copy.iter().for_each(|copy| gui.suggest_focus(ui, copy.id(ui)));
    button_row(ui, gui, buttons, [withdraw].into_iter().chain(copy));
}

/// Somebody else has made the game. With an invitation, the player may join it.
fn show_others(
    ui: &mut Ui,
    gui: &Gui,
    view: &OnlinePanelData,
    game: &GameView,
    trouble: Option<Status>,
    mut space: Space,
) {
    let Gui { words, look, .. } = gui;
    let Some((side, host)) = Side::BOTH.into_iter().find_map(|side| Some((side, game.players.of(side)?))) else {
        return;
    };
    let named = |id| words.with(id, args![name = terms::name_or_guest(words, &host.name)]);
    let LinkKind::Join(invite) = view.shown.link.kind.clone() else {
        let detail = terms::describe(words, &game.rules, game.clock, game.match_so_far.is_some());
        let waiting = Status { icon: icon::HOURGLASS_MEDIUM, colour: None, title: named("online-waits"), detail };
        return show_card(ui, gui, trouble.unwrap_or(waiting), space.top(104.0));
    };
    let refusal = view.connection().and_then(|connection| connection.refusal);
    let (colour, detail) = match refusal {
        Some(refusal) => (look.warning, words.get(refusal.message_id())),
        None => (
            look.accent,
            format!(
                "{} {}",
                describe(words, game, side.opponent()),
                words.about_rules("goal", &game.rules, side.opponent())
            ),
        ),
    };
    let invited = Status { icon: icon::USER_PLUS, colour: Some(colour), title: named("online-invites"), detail };
    show_card(ui, gui, trouble.unwrap_or(invited), space.top(116.0));
    new_game::show_own_name(ui, gui, &view.game.settings.new_game, space.top(CONTROL));

    let (link, is_joining) = (view.shown.link.clone(), view.seats.is_joining(&game.id));
    let join = gui.button(icon::PLAY, if is_joining { "online-joining" } else { "online-join" }, ButtonStyle::Primary);
    let join = join.enabled(!is_joining).queues(move |world| {
        let (name, token) = (world.resource::<Settings>().new_game.own_name(), world.resource::<Network>().random());
        reload_saved_file::<OnlineSeats>(world);
        let request = PendingJoin { invite, name };
        world.resource_mut::<OnlineSeats>().join(&link.id, &link.server, request, format!("{token:032x}"));
    });
    gui.suggest_focus(ui, join.id(ui));
    join.show(ui, gui, space.top(CONTROL));
}
