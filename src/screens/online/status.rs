//! What the status card says of an online game: the connection first, then what the opponent asks, and then the turn.

use std::time::Duration;

use tablut_online::{Command, EndReason, GameView, OfferKind};

use super::{OnlineCommand, view::OnlinePanelData};
use crate::{
    net::{Connection, LinkKind, OpenOnline},
    screens::{
        play::{Status, StatusCard},
        prelude::*,
    },
    view::clock_text,
};

/// An answer that comes sooner than this is not worth a word.
const SLOW_ANSWER: Duration = Duration::from_millis(600);

pub(super) fn card(gui: &Gui, view: &OnlinePanelData, game: &GameView) -> StatusCard {
    let Some(connection) = view.connection() else { return default() };
    if let Some(status) = connection_status(gui, connection, view.game.is_over()) {
        return StatusCard { status: Some(status), ..default() };
    }
    if !game.is_ongoing() {
        return ending_card(gui, view, game);
    }
    let asked = game.you.and_then(|own| opponent_card(gui, view, connection, own.opponent()));
    asked.unwrap_or_else(|| StatusCard { detail: detail(gui, view, connection, game), ..default() })
}

/// `None` while the connection is good. A winning move is not called a win before the server has taken it.
pub(super) fn connection_status(gui: &Gui, connection: &Connection, looks_over: bool) -> Option<Status> {
    let (Gui { words, look, .. }, has_move) = (gui, connection.has_move_on_its_way());
    if !connection.is_connected() {
        gui.keep_topics();
        let detail = words.get(match has_move {
            true => "online-move-kept",
            false if connection.is_over_limit => "online-over-limit",
            false => "online-reconnecting-detail",
        });
        return Some(Status {
            icon: icon::WIFI_SLASH,
            colour: Some(look.warning),
            title: words.get("online-reconnecting"),
            detail,
        });
    }
    let waited = connection.sending_for()?;
    if waited < SLOW_ANSWER && !(looks_over && has_move) {
        gui.redraw_after(SLOW_ANSWER - waited);
        return None;
    }
    gui.keep_topics();
    let title = words.get(if has_move { "online-sending-move" } else { "online-sending" });
    Some(Status { icon: icon::PAPER_PLANE_RIGHT, colour: None, title, detail: words.get("online-sending-detail") })
}

/// The opponent has left, or has made an offer.
fn opponent_card(gui: &Gui, view: &OnlinePanelData, connection: &Connection, side: Side) -> Option<StatusCard> {
    let (Gui { words, look, .. }, game) = (gui, connection.view()?);
    let named = |id| words.with(id, args![name = view.game.name_of(words, side)]);
    let button = |id, style, command| gui.button("", id, style).sends(OnlineCommand(command));
    let card = |icon, title, detail, buttons| {
        Some(StatusCard {
            status: Some(Status { icon, colour: Some(look.accent), title, detail }),
            detail: None,
            buttons,
        })
    };

    let claim_in =
        game.players.of(side)?.claim_in_ms.map(|wait| Duration::from_millis(wait).saturating_sub(connection.age()));
    if claim_in == Some(Duration::ZERO) {
        let buttons = vec![
            button("online-claim-draw", ButtonStyle::Label, Command::ClaimDraw),
            button("online-claim-win", ButtonStyle::Primary, Command::ClaimWin),
        ];
        return card(icon::SIGN_OUT, named("online-left"), words.get("online-claim"), buttons);
    }
    if let Some(offer) = game.offers.iter().find(|offer| offer.by == side) {
        let kind = offer.kind;
        let (icon, title) = match kind {
            OfferKind::Draw => (icon::HANDSHAKE, "online-offers-draw"),
            _ => (icon::ARROW_U_UP_LEFT, "online-asks-take-back"),
        };
        let buttons = vec![
            button("online-decline", ButtonStyle::Label, Command::Decline { kind }),
            button("online-accept", ButtonStyle::Primary, Command::Offer { kind }),
        ];
        return card(icon, named(title), words.get("online-move-declines"), buttons);
    }
    let claim_in = claim_in?;
    gui.redraw_after(Duration::from_nanos(claim_in.subsec_nanos().into()));
    let detail = words.with(
        "online-claim-in",
        args![time = clock_text(claim_in.as_secs_f64().ceil().max(1.0)).trim_end_matches(".0")],
    );
    let title = if game.is_your_turn() {
        format!("{}. {}", named("online-left"), words.get("your-move"))
    } else {
        named("online-left")
    };
    card(icon::SIGN_OUT, title, detail, Vec::new())
}

/// What is said under whose turn it is, if there is anything more pressing than the goal.
fn detail(gui: &Gui, view: &OnlinePanelData, connection: &Connection, game: &GameView) -> Option<String> {
    let words = gui.words;
    let has_offered = |kind| game.you.is_some() && game.offered_by(kind) == game.you;
    let is_away = |side| game.players.of(side).is_some_and(|player| !player.present);
    Some(match game.you {
        _ if let Some(refusal) = connection.refusal => words.get(refusal.message_id()),
        None if view.seats.is_joining(&game.id) => words.get("online-joining"),
        None if matches!(view.shown.link.kind, LinkKind::Join(_)) => words.get("online-seat-taken"),
        _ if has_offered(OfferKind::Draw) => words.get("draw-offered"),
        _ if has_offered(OfferKind::TakeBack) => words.get("online-take-back-asked"),
        _ if let Some(seconds) = connection.seconds_for_move() => {
            gui.redraw_after(Duration::from_secs(60));
            let minutes = (seconds / 60.0) as u64;
            words.with(
                "online-time-for-move",
                args![days = minutes / 1440, hours = minutes / 60 % 24, minutes = minutes % 60],
            )
        }
        Some(own) if is_away(own.opponent()) => {
            words.with("online-presence", args![name = view.game.name_of(words, own.opponent()), present = 0])
        }
        _ => return None,
    })
}

fn ending_card(gui: &Gui, view: &OnlinePanelData, game: &GameView) -> StatusCard {
    let (words, ending) = (gui.words, view.game.active.board.ending());
    let cause = match (game.reason, game.result.winner()) {
        (Some(EndReason::Aborted), _) => words.get("online-aborted-detail"),
        (Some(EndReason::Abandoned), Some(winner)) => {
            words.with("online-abandoned", args![name = view.game.name_of(words, winner.opponent())])
        }
        (Some(EndReason::Abandoned), None) => words.get("online-abandoned-draw"),
        (Some(EndReason::TooLong), _) => words.get("online-too-long"),
        _ => ending.map(|ending| words.how_it_ended(view.game.active.board.game(), ending)).unwrap_or_default(),
    };
    let offered_by = game.offered_by(OfferKind::Rematch).filter(|_| game.next.is_none());
    let refusal = view.connection().and_then(|connection| connection.refusal);
    let detail = match offered_by {
        _ if let Some(refusal) = refusal => format!("{cause} {}", words.get(refusal.message_id())),
        Some(side) if Some(side) == game.you => format!("{cause} {}", words.get("online-rematch-offered")),
        Some(side) => {
            format!("{cause} {}", words.with("online-wants-rematch", args![name = view.game.name_of(words, side)]))
        }
        None => cause,
    };
    let aborted =
        Status { icon: icon::PROHIBIT, colour: None, title: words.get("online-aborted"), detail: detail.clone() };
    let is_aborted = game.reason == Some(EndReason::Aborted);

    let (kind, is_half) = (OfferKind::Rematch, *view.game.active.stage == MatchStage::FirstGame && !is_aborted);
    let rematch = |style| gui.button(icon::SWAP, if is_half { "match-next" } else { "rematch" }, style);
    let button = match (&game.next, game.you) {
        (Some(next), _) => Some(
            gui.button(icon::ARROW_RIGHT, "online-next-game", ButtonStyle::Primary)
                .sends(OpenOnline(view.shown.link_to(next))),
        ),
        (None, None) => None,
        (None, own) if own == offered_by => {
            Some(rematch(ButtonStyle::Tab(true)).sends(OnlineCommand(Command::Decline { kind })))
        }
        (None, _) => Some(rematch(ButtonStyle::Primary).sends(OnlineCommand(Command::Offer { kind }))),
    };
    StatusCard { status: is_aborted.then_some(aborted), detail: Some(detail), buttons: Vec::from_iter(button) }
}
