//! Whose turn it is and what they are after, a warning, or the result with its reason; and the last move in words.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use tablut_rules::{Declaration, Piece, Reason};

use super::{
    Model, icon,
    widgets::{card, fitted, put_text},
};
use crate::{play::Ending, theme::Colour};

struct Status {
    icon: &'static str,
    /// For what should catch the eye.
    colour: Option<Colour>,
    title: String,
    detail: String,
}

fn of_ending(model: &Model, ending: Ending) -> Status {
    let words = model.words;
    let detail = match ending {
        Ending::ByRule(outcome) => match outcome.reason {
            Reason::Escape => words.get("ended-escape"),
            Reason::Capture => words.get("ended-capture"),
            Reason::Encirclement => words.get("ended-encirclement"),
            Reason::NoMoves => words.about("ended-no-moves", model.shown.position.to_move()),
            _ => words.get("ended-repetition"),
        },
        Ending::Declared(Declaration::Resigned(side)) => words.about("ended-resignation", side),
        Ending::Declared(Declaration::AgreedDraw) => words.get("ended-agreement"),
        Ending::Declared(_) => words.get("ended-as-recorded"),
    };
    let (icon, title) = match ending.winner() {
        Some(side) => (icon::TROPHY, words.about("result-win", side)),
        None => (icon::SCALES, words.get("result-draw")),
    };
    Status { icon, colour: Some(model.look.accent), title, detail }
}

fn status(model: &Model) -> Status {
    let Model { words, shown, board, look, .. } = model;
    if let Some(ending) = shown.ending {
        return of_ending(model, ending);
    }
    if !shown.is_present {
        let title =
            words.with("looking-back", [("shown", shown.plies.into()), ("all", board.game().plies().len().into())]);
        return Status {
            icon: icon::CLOCK_COUNTER_CLOCKWISE,
            colour: None,
            title,
            detail: words.get("looking-back-hint"),
        };
    }
    let side = shown.position.to_move();
    let turn = words.about("to-move", side);
    let (name, detail) = match shown.roads(board.game().rules(), model.settings).len() {
        0 => {
            let detail = if board.game().occurrences() > 1 { words.get("repeated") } else { words.about("goal", side) };
            return Status { icon: icon::SWORD, colour: None, title: turn, detail };
        }
        1 => ("raichi", "raichi-detail"),
        _ => ("tuichu", "tuichu-detail"),
    };
    let title = words.with(name, [("turn", turn.into())]);
    Status { icon: icon::WARNING, colour: Some(look.warning), title, detail: words.about(detail, side) }
}

fn last_move(model: &Model) -> String {
    let Model { words, shown, .. } = model;
    let Some(ply) = shown.last else { return words.get("last-none") };
    let piece = match ply.position.piece_at(ply.played.to) {
        Some(Piece::King) => "king",
        Some(Piece::Defender) => "guard",
        _ => "attacker",
    };
    let [from, to] = [ply.played.from, ply.played.to].map(|square| square.to_string());
    let moved = words.with("last-move", [("piece", piece.into()), ("from", from.into()), ("to", to.into())]);
    let mut victims: Vec<String> = ply.captures.iter().map(|square| square.to_string()).collect();
    if ply.outcome.is_some_and(|outcome| outcome.reason == Reason::Capture) {
        victims.push(words.get("last-the-king"));
    }
    let Some(last) = victims.pop() else { return moved };
    let arguments = [("move", moved.into()), ("others", victims.join(", ").into()), ("last", last.into())];
    words.with(if victims.is_empty() { "last-takes-one" } else { "last-takes-several" }, arguments)
}

pub(super) fn show(ui: &Ui, model: &Model, rect: Rect) {
    let (look, status) = (model.look, status(model));
    card(ui, look, rect, status.colour.unwrap_or(look.border));
    let (rect, foot) = rect.split_top_bottom_at_y(rect.bottom() - rect.height() * 0.28);
    ui.painter().hline(foot.x_range().shrink(8.0), foot.top(), (1.0, look.border));
    let last = fitted(ui, &last_move(model), look.small(), look.text.into(), foot.width() - 16.0);
    put_text(ui, foot.center(), Align2::CENTER_CENTER, last);

    let indent = if rect.height() < 70.0 { 42.0 } else { 64.0 };
    let icon_colour = status.colour.unwrap_or(look.quiet_text);
    ui.painter().text(
        rect.left_center() + vec2(indent / 2.0, 0.0),
        Align2::CENTER_CENTER,
        status.icon,
        look.icon(1.7),
        icon_colour.into(),
    );

    let width = rect.width() - indent - 8.0;
    let title = fitted(ui, &status.title, look.strong(), status.colour.unwrap_or(look.text).into(), width);
    let mut font = look.small();
    let detail = loop {
        let detail = ui.painter().layout(status.detail.clone(), font.clone(), look.quiet_text.into(), width);
        if title.size().y + detail.size().y + 8.0 <= rect.height() || font.size <= 9.0 {
            break detail;
        }
        font.size -= 1.0;
    };
    let corner = rect.left_center() + vec2(indent, -(title.size().y + detail.size().y + 2.0) / 2.0);
    let title = put_text(ui, corner, Align2::LEFT_TOP, title);
    put_text(ui, title.left_bottom() + vec2(0.0, 2.0), Align2::LEFT_TOP, detail);
}
