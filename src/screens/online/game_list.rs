//! The rows for the player's games on servers and by link. Each says whose turn it is.

use super::terms;
use crate::{
    net::{Connection, Connections, GameLink, LinkKind, OnlineSeats, OpenOnline},
    screens::{
        by_link::{LinkGame, LinkGames, OpenLinkGame, change_game},
        prelude::*,
    },
};

/// A game's row and, if it is over or cannot be reached, the button that takes it off the list.
pub(super) type GameListRow = (MenuRow, Option<Button>);

/// The id of the game that [`Dialog::RemoveOnlineGame`] asks about.
#[derive(Resource, Default)]
pub(super) struct GameToRemove(String);

/// Those that wait for the player come first, and are outlined.
pub(super) fn rows(gui: &Gui, connections: &Connections, seats: &OnlineSeats, by_link: &LinkGames) -> Vec<GameListRow> {
    let listed = connections
        .own()
        .filter_map(|(id, connection)| Some((id, connection, seats.taken(id).filter(|seat| seat.listed)?)));
    let on_servers = listed.map(|(id, connection, seat)| {
        server_game_row(
            gui,
            connection,
            GameLink { server: seat.server.clone(), id: id.to_owned(), kind: LinkKind::Watch },
        )
    });
    let by_link =
        by_link.games.iter().filter(|(_, game)| game.listed).map(|(key, game)| link_game_row(gui, key.clone(), game));
    let mut rows: Vec<_> = on_servers.chain(by_link).collect();
    rows.sort_by_key(|(row, _)| row.button.style != ButtonStyle::Primary);
    rows
}

/// For the welcome: the most pressing game.
pub(super) fn suggestion(
    panels: Panels,
    (connections, seats, by_link): (Res<Connections>, Res<OnlineSeats>, Res<LinkGames>),
) -> Option<MenuRow> {
    rows(&panels.gui(), &connections, &seats, &by_link)
        .into_iter()
        .find(|(_, remove)| remove.is_none())
        .map(|(row, _)| row)
}

pub(super) fn confirm_removal(panels: Panels, game: Res<GameToRemove>) {
    let (gui, id) = (panels.gui(), game.0.clone());
    let remove = gui.button("", "online-remove-confirm", ButtonStyle::Primary);
    let remove = remove.changes(move |seats: &mut OnlineSeats| seats.set_listed(&id, false));
    panels
        .ask(["online-remove-title", "online-remove-question"], vec![gui.labelled("", "online-remove-cancel"), remove]);
}

fn row_button(gui: &Gui, title: &str, opponent: &str) -> Button {
    let style = if ["online-row-your-move", "online-row-send"].contains(&title) {
        ButtonStyle::Primary
    } else {
        ButtonStyle::Label
    };
    Button::new(icon::GLOBE, gui.words.with(title, args![name = terms::name_or_guest(gui.words, opponent)]), style)
}

fn remove_button(gui: &Gui) -> Button {
    gui.button(icon::X, "online-remove", ButtonStyle::Icon)
}

fn server_game_row(gui: &Gui, connection: &Connection, link: GameLink) -> GameListRow {
    let (words, view, id) = (gui.words, connection.view(), link.id.clone());
    let title = match view {
        _ if connection.failure.is_some() => "online-cannot-open",
        None if !connection.has_closed => "online-connecting",
        None => "online-no-connection",
        Some(_) if !connection.is_connected() => "online-row-reconnecting",
        Some(game) if !game.is_ongoing() => "online-row-over",
        Some(game) if !game.has_begun() => "online-waiting-for-friend",
        Some(_) if connection.awaits_move() => "online-row-your-move",
        Some(_) => "waiting-for",
    };
    let opponent = view.and_then(|game| game.players.of(game.you?.opponent())).map_or("", |player| &player.name);
    let detail = match (connection.failure, view) {
        (Some(failure), _) => words.get(failure.message_id()),
        (None, Some(game)) => terms::describe(words, &game.rules, game.clock, game.match_so_far.is_some()),
        (None, None) => link.server.clone(),
    };
    let picture = connection.game().map_or(RowPicture::Icon, |game| RowPicture::Board(Box::new(game)));
    let is_removable = connection.failure.is_some() || view.map_or(connection.has_closed, |game| !game.is_ongoing());
    // A game whose server does not answer may still be running.
    let remove = match view.is_some() || connection.failure.is_some() {
        true => remove_button(gui).changes(move |seats: &mut OnlineSeats| seats.set_listed(&id, false)),
        false => remove_button(gui).changes(|game: &mut GameToRemove| game.0 = id).opens(Dialog::RemoveOnlineGame),
    };
    (
        MenuRow { button: row_button(gui, title, opponent).sends(OpenOnline(link)), detail, picture },
        is_removable.then_some(remove),
    )
}

/// Nobody can say that such a game has been given up, so one that waits for the opponent may be removed too. The next link
/// brings it back.
fn link_game_row(gui: &Gui, key: String, game: &LinkGame) -> GameListRow {
    let title = match game {
        _ if game.unsent => "online-row-send",
        _ if game.is_over() => "online-row-over",
        _ if game.is_own_turn() => "online-row-your-move",
        _ => "waiting-for",
    };
    let opponent = game.record.tag(&game.side.opponent().to_string()).unwrap_or_default();
    let button = row_button(gui, title, opponent).sends(OpenLinkGame::Saved(key.clone()));
    let detail = format!("{} · {}", gui.words.rules_name(game.record.game.rules()), gui.words.get("link-title"));
    let remove = remove_button(gui).queues(change_game(key, |game| game.listed = false));
    let is_removable = game.record.game.plies().is_empty() || !game.unsent && !game.is_own_turn();
    (
        MenuRow { button, detail, picture: RowPicture::Board(Box::new(game.record.game.clone())) },
        is_removable.then_some(remove),
    )
}
