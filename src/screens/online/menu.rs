//! The Online dialog: the ways to begin a game, the player's games, the lobby and the server.

use tablut_online::Challenge;

use super::{game_list, server, terms};
use crate::{
    net::{Connections, GameLink, Hosting, LinkKind, Lobby, LobbyState, OnlineSeats, OpenOnline},
    screens::{by_link::LinkGames, prelude::*},
};

const ROW_HEIGHT: f32 = 64.0;

pub(super) fn show(
    panels: Panels,
    (connections, seats, by_link): (Res<Connections>, Res<OnlineSeats>, Res<LinkGames>),
    (lobby, hosting, settings): (Res<Lobby>, Res<Hosting>, Res<Settings>),
) {
    panels.show_dialog(DialogFrame::new("online-title", 500.0).anchored(Anchor::High), |ui, gui| {
        let Gui { words, look, .. } = gui;
        let begin = |icon, id, style, by_link| {
            gui.button(icon, id, style)
                .changes(move |settings: &mut Settings| settings.online.by_link = by_link)
                .opens(Dialog::Invite)
        };
        let invite = begin(icon::USER_PLUS, "online-invite", ButtonStyle::Primary, false);
        let invite = invite.enabled(matches!(lobby.state, LobbyState::Open(_)));
        button_grid(ui, gui, 2, [invite, begin(icon::ENVELOPE_SIMPLE, "link-title", ButtonStyle::Label, true)]);

        let games = game_list::rows(gui, &connections, &seats, &by_link);
        if !games.is_empty() {
            subheading(ui, look, words.get("online-games"));
        }
        for (index, (row, remove)) in games.into_iter().enumerate() {
            show_row(ui, gui, ("game", index), row, remove);
        }

        if let (LobbyState::Open(challenges), Some(server)) = (&lobby.state, &lobby.server) {
            subheading(ui, look, words.get("online-lobby"));
            let mut others = challenges.iter().filter(|challenge| seats.taken(&challenge.id).is_none()).peekable();
            if others.peek().is_none() {
                small_print(ui, look, words.get("online-lobby-empty"));
            }
            others.for_each(|challenge| show_row(ui, gui, &challenge.id, challenge_row(gui, server, challenge), None));
        }
        server::show(ui, gui, &lobby, &hosting, &settings);
    });
}

fn show_row(ui: &mut Ui, gui: &Gui, id: impl egui::AsIdSalt, row: MenuRow, button: Option<Button>) {
    let rect = next_row(ui, ROW_HEIGHT);
    let (left, right) = rect.split_left_right_at_x(rect.right() - CONTROL);
    let ui = &ui.new_child(UiBuilder::new().id_salt(id));
    row.show(ui, gui, if button.is_some() { left.with_max_x(left.right() - GAP) } else { rect });
    button.into_iter().for_each(|button| _ = button.show(ui, gui, right));
}

fn challenge_row(gui: &Gui, server: &str, challenge: &Challenge) -> MenuRow {
    let (words, rules) = (gui.words, &challenge.rules);
    let title = args![name = terms::name_or_guest(words, &challenge.name), side = challenge.side.to_string()];
    let link = GameLink { server: server.to_owned(), id: challenge.id.clone(), kind: LinkKind::Join(String::new()) };
    MenuRow {
        button: Button::new("", words.with("online-challenge", title), ButtonStyle::Label).sends(OpenOnline(link)),
        detail: terms::describe(words, rules, challenge.clock, challenge.is_match),
        picture: RowPicture::Board(Box::new(Game::new(rules.clone()))),
    }
}
