//! The panel of a game by link. It says which link is to be sent or awaited.

use super::{LinkGame, LinkGames, LinkRelation, OpenLinkGame, ShownLinkGame, change_game};
use crate::{
    screens::{
        library,
        play::{GamePanelData, RemotePanel, Status, StatusCard},
        prelude::*,
    },
    storage::FileRequest,
};

pub(super) fn can_take_back(game: &LinkGame) -> bool {
    game.unsent && !game.is_over() && !game.record.game.plies().is_empty()
}

pub(super) fn show(panels: Panels, view: GamePanelData, shown: Res<ShownLinkGame>, games: Res<LinkGames>) {
    let Some(game) = games.games.get(&shown.key) else { return };
    panels.show_panel(|ui, gui| {
        let take_back =
            can_take_back(game).then(|| view.active.action(view.active.seats.local_seat(), Action::TakeBack));
        let actions = [
            gui.labelled(icon::ARROW_U_UP_LEFT, "undo").sends_if(take_back),
            gui.labelled(icon::FLAG, "resign").opens(Dialog::Resign),
        ];
        let panel = RemotePanel {
            title: gui.words.get("link-title"),
            icons: vec![rules_button(gui), gui.button(icon::GLOBE, "online", ButtonStyle::Bare).opens(Dialog::Online)],
            card: card(gui, &view, &shown, game),
            actions: actions.into_iter().filter(|_| !game.is_over()).collect(),
            chat: None,
            presence: [None; 2],
        };
        panel.show(ui, gui, &view);
    });
}

fn card(gui: &Gui, view: &GamePanelData, shown: &ShownLinkGame, game: &LinkGame) -> StatusCard {
    let Gui { words, look, .. } = gui;
    let name = view.name_of(words, game.side.opponent());
    let copy = |style| {
        let link = library::link_to(&game.outgoing(&shown.key), &view.settings, gui.capabilities);
        // A later move that another window has made is still unsent.
        let sent = game.record.clone();
        let mark_as_sent = change_game(shown.key.clone(), move |game| game.unsent &= game.record != sent);
        gui.button(icon::LINK, "copy-link", style).copies(gui, link).queues(mark_as_sent)
    };
    let buttons = match game {
        _ if let Some((LinkRelation::AheadOfGame, record)) = shown.opened.clone() => {
            let catch_up = gui.button(icon::ARROW_RIGHT, "link-catch-up", ButtonStyle::Primary);
            let catch_up = catch_up.queues(change_game(shown.key.clone(), move |game| {
                if game.relation_to(&record) == LinkRelation::AheadOfGame {
                    game.continue_from(&record);
                }
            }));
            vec![catch_up.changes(|shown: &mut ShownLinkGame| shown.opened = None)]
        }
        _ if game.unsent => vec![copy(ButtonStyle::Primary)],
        _ if game.is_over() => {
            let rematch = OpenLinkGame::New(Box::new(view.rules().clone()), game.side.opponent());
            vec![copy(ButtonStyle::Label), gui.button(icon::SWAP, "rematch", ButtonStyle::Primary).sends(rematch)]
        }
        _ if game.is_own_turn() => Vec::new(),
        _ => vec![copy(ButtonStyle::Label), gui.labelled(icon::CLIPBOARD_TEXT, "file-paste").sends(FileRequest::Paste)],
    };

    let say = |icon, colour, [title, detail]: [&str; 2]| {
        let [title, detail] = [title, detail].map(|id| words.with(id, args![name = name.as_str()]));
        Some(Status { icon, colour: Some(colour), title, detail })
    };
    let status = match shown.opened.as_ref().map(|&(relation, _)| relation) {
        Some(LinkRelation::AheadOfGame) => say(icon::LINK, look.warning, ["link-ahead", "link-ahead-detail"]),
        Some(LinkRelation::Conflicts) => say(icon::WARNING, look.warning, ["link-misfit", "link-misfit-detail"]),
        _ if game.is_over() => None,
        Some(LinkRelation::SentByPlayer) => say(icon::LINK, look.accent, ["link-own", "link-own-detail"]),
        Some(LinkRelation::AlreadyKnown) if !game.is_own_turn() => {
            say(icon::LINK, look.accent, ["link-old", "link-old-detail"])
        }
        _ if game.unsent => say(icon::ENVELOPE_SIMPLE, look.accent, ["link-send", "link-send-detail"]),
        _ => None,
    };
    let detail = match view.active.board.ending() {
        Some(ending) if game.unsent => Some(format!(
            "{} {}",
            words.how_it_ended(&game.record.game, ending),
            words.with("link-send-end", args![name = name])
        )),
        None if !game.is_own_turn() => Some(words.get("link-waiting")),
        _ => None,
    };
    StatusCard { status, detail, buttons }
}
