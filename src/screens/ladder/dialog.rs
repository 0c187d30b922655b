//! The ladder's dialog: each opponent with a portrait and the player's wins, and the table of results.

use tablut_engine::Level;

use super::{LadderResults, next_game, table};
use crate::{screens::prelude::*, settings::Opponent};

const HEIGHT: f32 = 76.0;
/// The width of the marks of one side.
const BADGE: f32 = 34.0;

pub(super) fn show(panels: Panels, results: Res<LadderResults>, settings: Res<Settings>, active: ActiveSession) {
    panels.show_dialog(DialogFrame::new("ladder", 820.0).anchored(Anchor::High), |ui, gui| {
        let (words, next) = (gui.words, next_game(&results, &settings));
        let label = words.with("ladder-play", args![name = words.level_name(next.level)]);
        let play = Button::new(icon::PLAY, label, ButtonStyle::Primary).starts(next.session());
        if active.is_own_game_in_progress() {
            small_print(ui, gui.look, words.get("new-game-question"));
        } else {
            gui.suggest_focus(ui, play.id(ui));
        }
        button_grid(ui, gui, 1, [play]);
        let columns = if ui.available_width() >= 660.0 { 2 } else { 1 };
        for levels in Level::ALL.chunks(columns) {
            for (&level, rect) in levels.iter().zip(cells(next_row(ui, HEIGHT), columns, ROOMY_GAP)) {
                show_opponent(ui, gui, &results, level, level == next.level, rect);
            }
        }
        small_print(ui, gui.look, words.get("ladder-marks"));
        table::show(ui, gui, &results);
    });
}

/// A click on it leads to the new-game dialog, with this opponent chosen.
fn show_opponent(ui: &Ui, gui: &Gui, results: &LadderResults, level: Level, is_next: bool, rect: Rect) {
    let Gui { look, words, .. } = gui;
    let name = words.with("player-computer", args![name = words.level_name(level), level = level.number()]);
    if tile(ui, look, rect, &name, if is_next { TileStyle::Suggested } else { TileStyle::Plain }) {
        gui.change(move |settings: &mut Settings| {
            (settings.new_game.opponent, settings.new_game.level) = (Opponent::Computer, level);
        });
        gui.open(Dialog::NewGame);
    }
    paint_portrait(ui.painter(), gui.theme, level, rect.left_center() + vec2(HEIGHT / 2.0, 0.0), HEIGHT - 12.0);
    let text = rect.shrink(4.0).with_min_x(rect.left() + HEIGHT + 2.0).with_max_x(rect.right() - 2.0 * BADGE - 8.0);
    let character = words.with("level-detail", args![level = level.number()]);
    put_titled(ui, look, text, (&name, look.text), (&character, look.quiet_text));
    let badges = rect.with_min_x(text.right() + 2.0).with_max_x(rect.right() - 6.0);
    for (side, cell) in [Side::Defenders, Side::Attackers].into_iter().zip(cells(badges, 2, 0.0)) {
        show_badge(ui, gui, results, level, side, cell);
    }
}

/// A side's piece, and under it a star for a win without help, a tick for any other, and a dot for none.
fn show_badge(ui: &Ui, gui: &Gui, results: &LadderResults, level: Level, side: Side, rect: Rect) {
    let (look, words) = (gui.look, gui.words);
    let best = results.wins_against(level).filter(|win| win.side == side).map(|win| win.unaided).max();
    let mut painter = ui.painter().clone();
    painter.set_opacity(if best.is_some() { 1.0 } else { 0.45 });
    paint_piece(&painter, gui.theme, emblem(side), rect.center() - vec2(0.0, 12.0), 26.0);
    let mark = rect.center() + vec2(0.0, 16.0);
    match best {
        Some(is_unaided) => {
            paint_icon(ui, look, mark, if is_unaided { icon::STAR } else { icon::CHECK_CIRCLE }, 1.3, look.accent)
        }
        None => _ = painter.circle_filled(mark, 2.5, look.quiet_text),
    }
    let wins = best.map_or(0, |is_unaided| 1 + u8::from(is_unaided));
    let meaning =
        words.with("ladder-badge", args![name = words.level_name(level), side = side.to_string(), wins = wins]);
    explain_picture(ui, rect, ui.id().with((level.number(), side)), &meaning);
}
