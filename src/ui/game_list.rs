//! A list of games of any length. Only the rows in sight are laid out, or even read.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};
use tablut_rules::{Record, Side};

use super::{
    Command, Model, small_board,
    widgets::{Button, CONTROL, GAP, button_row, fitted, next_row, put_text, shortened, tile},
};
use crate::review::is_analysis;

const HEIGHT: f32 = 84.0;

pub(super) fn show(
    ui: &mut Ui,
    count: usize,
    mut row: impl FnMut(&mut Ui, usize, Rect) -> Option<Command>,
) -> Option<Command> {
    let step = HEIGHT + GAP;
    let all = next_row(ui, step * count as f32);
    let index_at = |y: f32| ((y - all.top()) / step).max(0.0) as usize;
    // A row more at each end, for the Tab key to go to.
    let in_sight = index_at(ui.clip_rect().top()).saturating_sub(1)..count.min(index_at(ui.clip_rect().bottom()) + 2);
    in_sight.fold(None, |command, index| {
        let rect = Rect::from_min_size(all.min + vec2(0.0, step * index as f32), vec2(all.width(), HEIGHT));
        row(&mut ui.new_child(UiBuilder::new().max_rect(rect).id(ui.id().with(index))), index, rect).or(command)
    })
}

pub(super) struct Row<'a> {
    pub record: &'a Record,
    /// By side.
    pub players: [String; 2],
    pub date: String,
    /// What a click on it does, in a word.
    pub verb: String,
    pub buttons: Vec<Button>,
}

impl Row<'_> {
    /// `None` if nothing was clicked, and `Some(None)` for the row itself.
    pub fn show(self, ui: &Ui, model: &Model, rect: Rect) -> Option<Option<Command>> {
        let (Model { look, words, .. }, game) = (model, &self.record.game);
        let [attackers, defenders] = self.players.map(|name| shortened(&name, 18).into());
        let players = words.with("list-players", [("attackers", attackers), ("defenders", defenders)]);
        let is_clicked = tile(ui, look, rect, &format!("{}: {players}", self.verb), false);
        let board = Rect::from_min_size(rect.min + Vec2::splat(6.0), Vec2::splat(HEIGHT - 12.0));
        small_board::show(ui, model, board, game.rules(), game.position());

        let width = self.buttons.len() as f32 * (CONTROL + GAP);
        let buttons = Rect::from_min_size(rect.right_bottom() - vec2(width - GAP, CONTROL), vec2(width - GAP, CONTROL));
        let text = rect.shrink(8.0).with_min_x(board.right() + 10.0);
        let has_room = text.width() - width >= 200.0;
        let kind = if is_analysis(self.record) { words.get("analysis") } else { String::new() };
        let about = [kind, shortened(&self.date, 12), model.rules_name(game.rules())];
        let about = about.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        let lines = [
            (players, look.strong(), look.text, text.width()),
            (about, look.small(), look.quiet_text, text.width() - if has_room { width } else { 0.0 }),
            (result(model, self.record, has_room), look.small(), look.text, text.width() - width),
        ];
        for (line, (content, font, colour, width)) in lines.into_iter().enumerate() {
            let at = text.left_top() + vec2(0.0, 10.0 + 22.0 * line as f32);
            put_text(ui, at, Align2::LEFT_CENTER, fitted(ui, &content, font, colour.into(), width));
        }
        if text.width() > 380.0 {
            ui.painter().text(
                text.right_top() + vec2(-4.0, 10.0),
                Align2::RIGHT_CENTER,
                self.verb,
                look.small(),
                look.accent.into(),
            );
        }
        button_row(ui, look, buttons, self.buttons).map(Some).or(is_clicked.then_some(None))
    }
}

pub(super) fn result(model: &Model, record: &Record, has_room: bool) -> String {
    let winner = record.game.outcome().map(|outcome| outcome.winner).or(record.declaration.map(|end| end.winner()));
    let result = match winner {
        Some(Some(Side::Attackers)) => "attackers",
        Some(Some(Side::Defenders)) => "defenders",
        Some(None) => "draw",
        None => "open",
    };
    let result = model.words.with("list-result", [("result", result.into())]);
    let moves = record.game.plies().len().div_ceil(2);
    if has_room {
        model.words.with("list-length", [("result", result.into()), ("moves", moves.into())])
    } else {
        result
    }
}
