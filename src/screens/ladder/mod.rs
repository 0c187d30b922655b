//! The ladder of the computer's eight levels, and the player's results against them. No level is ever locked.

mod dialog;
mod recording;
mod results;
mod table;

pub(crate) use results::{LadderGame, LadderResults, Verdict, level_above};

use crate::{
    screens::{learn_menu, prelude::*},
    settings::{GameOptions, Opponent},
    storage::add_saved_file,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_saved_file::<LadderResults>, recording::plugin)).add_dialog(Dialog::Ladder, dialog::show);
    learn_menu::add_rows(app, 2, menu_rows);
    learn_menu::add_suggestion(app, 2, suggestion);
}

fn menu_rows(panels: Panels, results: Res<LadderResults>) -> Vec<MenuRow> {
    let (gui, beaten) = (panels.gui(), results.levels_beaten());
    let detail = gui.words.with("learn-ladder", args![done = beaten]);
    vec![MenuRow::new(gui.labelled(icon::RANKING, "ladder").opens(Dialog::Ladder), detail)]
}

fn suggestion(panels: Panels, results: Res<LadderResults>, settings: Res<Settings>) -> Option<MenuRow> {
    let (gui, options) = (panels.gui(), next_game(&results, &settings));
    let (name, level) = (gui.words.level_name(options.level), options.level);
    let title = if results.is_empty() {
        gui.words.get("invitation")
    } else {
        gui.words.with("ladder-play", args![name = &name])
    };
    let detail = args![side = options.side.to_string(), name = name, level = level.number()];
    let button = Button::new("", title, ButtonStyle::Label).starts(options.session());
    Some(MenuRow { button, detail: gui.words.with("invitation-detail", detail), picture: RowPicture::Portrait(level) })
}

/// The game against the next opponent, with the side, rules and clock that the player chose last. A side that the player
/// has never tried is left to the new-game dialog, which warns if it is the hard one.
fn next_game(results: &LadderResults, settings: &Settings) -> GameOptions {
    let chosen = &settings.new_game;
    let level = results.next_level().unwrap_or(chosen.level);
    let is_tried = results.all().any(|result| result.side == chosen.side);
    let side = if is_tried { chosen.side } else { GameOptions::default().side };
    GameOptions { opponent: Opponent::Computer, level, side, ..chosen.clone() }
}
