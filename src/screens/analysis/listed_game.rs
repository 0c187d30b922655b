//! The card of a game from the library: who played it, the way back to the list, and the games before and after it.

use crate::screens::{library::ListedGame, prelude::*};

pub(super) const HEIGHT: f32 = 52.0;

pub(super) fn show(ui: &Ui, gui: &Gui, game: &ListedGame, rect: Rect) {
    let Gui { look, words, .. } = gui;
    let (left, right) = rect.split_left_right_at_x(rect.right() - 2.0 * CONTROL - GAP);
    let left = left.with_max_x(left.right() - GAP);
    if tile(ui, look, left, &words.get("library-back"), TileStyle::Plain) {
        gui.open(Dialog::Library);
    }
    let (title, about) = game.describe_with_result(words);
    let title = fitted(ui, &title, look.strong(), look.text, left.width() - 20.0);
    let about = fitted(ui, &about, look.small(), look.quiet_text, left.width() - 20.0);
    put_pair(ui, left.shrink2(vec2(10.0, 0.0)), title, |_| about);

    let steps = [
        (icon::CARET_UP, "library-previous", -1, game.index > 0),
        (icon::CARET_DOWN, "library-next", 1, game.index + 1 < game.list.len()),
    ];
    let buttons = steps.map(|(icon, id, _, exists)| gui.button(icon, id, ButtonStyle::Icon).enabled(exists));
    if let Some(other) = button_row(ui, gui, right, buttons).and_then(|index| game.neighbour(steps[index].2)) {
        gui.send(other);
    }
}
