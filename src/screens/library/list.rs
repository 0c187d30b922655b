//! A list of games of any length. Only the rows in sight are laid out, or even read.

use tablut_rules::Record;

use super::describe::{joined, result};
use crate::screens::prelude::*;

const HEIGHT: f32 = 84.0;

pub(super) fn show(ui: &mut Ui, count: usize, mut row: impl FnMut(&mut Ui, usize, Rect)) {
    let step = HEIGHT + GAP;
    let all = next_row(ui, step * count as f32);
    let index_at = |y: f32| ((y - all.top()) / step).max(0.0) as usize;
    // A row more at each end, for the Tab key to go to.
    let in_sight = index_at(ui.clip_rect().top()).saturating_sub(1)..count.min(index_at(ui.clip_rect().bottom()) + 2);
    for index in in_sight {
        let rect = Rect::from_min_size(all.min + vec2(0.0, step * index as f32), vec2(all.width(), HEIGHT));
        row(&mut ui.new_child(UiBuilder::new().max_rect(rect).id(ui.id().with(index))), index, rect);
    }
}

/// One game in the list, with a small picture of its last position.
pub(super) struct GameRow<'a> {
    pub record: &'a Record,
    /// Usually its players.
    pub title: String,
    /// What its second line says before the name of the rules.
    pub about: String,
    /// What a click on it does, in a word.
    pub verb: String,
    pub buttons: Vec<Button>,
}

impl GameRow<'_> {
    /// True if the row itself is clicked, and not one of its buttons.
    pub fn show(self, ui: &Ui, gui: &Gui, rect: Rect) -> bool {
        let (Gui { look, words, .. }, Self { record, title, .. }) = (gui, &self);
        let game = &record.game;
        let is_clicked = tile(ui, look, rect, &format!("{}: {title}", self.verb), TileStyle::Plain);
        let board = Rect::from_min_size(rect.min + Vec2::splat(6.0), Vec2::splat(HEIGHT - 12.0));
        small_board::show(ui, gui, board, game.rules(), game.position());

        let width = self.buttons.len() as f32 * (CONTROL + GAP);
        let buttons = Rect::from_min_size(rect.right_bottom() - vec2(width - GAP, CONTROL), vec2(width - GAP, CONTROL));
        let text = rect.shrink(8.0).with_min_x(board.right() + 10.0);
        let has_room = text.width() - width >= 200.0;
        let about = joined([self.about.clone(), words.rules_name(game.rules())]);
        let lines = [
            (title.clone(), look.strong(), look.text, text.width()),
            (about, look.small(), look.quiet_text, text.width() - if has_room { width } else { 0.0 }),
            (result(words, record, has_room), look.small(), look.text, text.width() - width),
        ];
        for (line, (content, font, colour, width)) in lines.into_iter().enumerate() {
            let at = text.left_top() + vec2(0.0, 10.0 + 22.0 * line as f32);
            put_text(ui, at, Align2::LEFT_CENTER, fitted(ui, &content, font, colour, width));
        }
        if text.width() > 380.0 {
            let at = text.right_top() + vec2(-4.0, 10.0);
            ui.painter().text(at, Align2::RIGHT_CENTER, self.verb, look.small(), look.accent.into());
        }
        button_row(ui, gui, buttons, self.buttons).is_none() && is_clicked
    }
}

/// A row with only a text and one button.
pub(super) fn plain_row(ui: &Ui, gui: &Gui, rect: Rect, text: &str, button: Button) {
    const WIDTH: f32 = 124.0;
    let look = gui.look;
    card(ui, look, rect, look.border);
    let text = shrunk(ui, text, look.small(), look.quiet_text, rect.size() - vec2(WIDTH + 32.0, 8.0));
    put_text(ui, rect.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, text);
    let centre = rect.right_center() - vec2(WIDTH / 2.0 + 10.0, 0.0);
    button.show(ui, gui, Rect::from_center_size(centre, vec2(WIDTH, CONTROL)));
}
