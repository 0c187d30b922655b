//! The panel when no game is in progress: a greeting, and what to do next.

use super::{controls, panel, view::GamePanelData};
use crate::screens::{learn_menu::Rows, prelude::*, tutor::LearningProgress};

const ROW_HEIGHT: f32 = 88.0;
const MOST_ROWS: usize = 3;

pub(super) fn show(panels: Panels, view: GamePanelData, progress: Res<LearningProgress>, mut rows: ResMut<Rows>) {
    let is_back = u8::from(*progress != LearningProgress::default() || !view.results.is_empty());
    let mut rows = rows.take_suggestions();
    rows.truncate(MOST_ROWS);
    rows.iter_mut().take(1).for_each(|first| first.button.style = ButtonStyle::Primary);
    panels.show_panel(|ui, gui| {
        let (mut space, greeting) = (Space::of(ui), gui.words.with("welcome", args![back = is_back]));
        let (last, new_game) = (space.bottom(CONTROL), gui.labelled("", "new-game").opens(Dialog::NewGame));
        // It is all drawn from the top down, because Tab and a screen reader follow that order.
        if ui.max_rect().height() >= ROOMY_HEIGHT {
            panel::show_head(ui, gui, &view, space.top(CONTROL));
            let (friend, friend_room) = (gui.words.get("invitation-friend"), space.bottom(40.0));
            let height = space.rect.height() - rows.len() as f32 * (ROW_HEIGHT + space.gap);
            show_greeting(ui, gui, &greeting, space.top(height));
            show_rows(ui, gui, rows, space);
            put_wrapped(ui, friend_room, Align2::CENTER_CENTER, &friend, gui.look.small(), gui.look.quiet_text);
            let opponents = gui.labelled(icon::RANKING, "ladder").opens(Dialog::Ladder);
            button_row(ui, gui, last, [opponents, new_game, flip_button(gui)]);
        } else {
            put_line(ui, space.top(30.0), Align2::CENTER_CENTER, &greeting, gui.look.heading(1.4), gui.look.accent);
            show_rows(ui, gui, rows, space);
            let menus = controls::menu_buttons(gui, &view, [ButtonStyle::Icon; 2]);
            button_row(ui, gui, last, menus.into_iter().chain([new_game]));
        }
    });
}

/// The three kinds of piece, the greeting and the game in one sentence.
fn show_greeting(ui: &mut Ui, gui: &Gui, greeting: &str, rect: Rect) {
    const TEXT_HEIGHT: f32 = 112.0;
    let look = gui.look;
    card(ui, look, rect, look.border);
    let size = (rect.height() - TEXT_HEIGHT - 40.0).clamp(0.0, 96.0);
    let inner = Rect::from_center_size(rect.center(), vec2(rect.width() - 36.0, size + TEXT_HEIGHT));
    let mut space = Space { rect: inner, gap: ROOMY_GAP };
    let pieces = space.top(size).center();
    for (piece, offset, share) in
        [(Piece::Attacker, -0.85, 0.62), (Piece::Defender, 0.85, 0.62), (Piece::King, 0.0, 1.0)]
    {
        paint_piece(ui.painter(), gui.theme, piece, pieces + vec2(offset * size, 0.0), share * size);
    }
    put_line(ui, space.top(38.0), Align2::CENTER_CENTER, greeting, look.heading(1.8), look.accent);
    let text = gui.words.get("welcome-detail");
    ui.new_child(UiBuilder::new().max_rect(space.rect)).vertical_centered(|ui| small_print(ui, look, text));
}

fn show_rows(ui: &Ui, gui: &Gui, rows: Vec<MenuRow>, mut space: Space) {
    let height = ROW_HEIGHT.min((space.rect.height() + space.gap) / rows.len() as f32 - space.gap);
    rows.into_iter().for_each(|row| row.show(ui, gui, space.top(height)));
}
