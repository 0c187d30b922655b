//! The panel's buttons, in groups, and when each may be pressed.

use super::view::GamePanelData;
use crate::{
    computer::AskComputer,
    screens::{new_game::hold_out_goal, prelude::*},
    settings::{GameOptions, Opponent},
    storage::saved_game,
};

/// Learn, Online, Games and Settings.
pub(super) fn menu_buttons(gui: &Gui, view: &GamePanelData, [learn, others]: [ButtonStyle; 2]) -> Vec<Button> {
    // The theme's faults are listed in the settings until they are mended.
    let (gear, settings) =
        if view.themes.faults.is_empty() { (icon::GEAR_SIX, others) } else { (icon::WARNING, ButtonStyle::Alarm) };
    vec![
        gui.button(icon::GRADUATION_CAP, "learn", learn).opens(Dialog::Learn),
        online_button(gui, view, others),
        gui.button(icon::FOLDER_SIMPLE, "games", others).opens(Dialog::Games).enabled(!view.is_side_game()),
        gui.button(gear, "settings", settings).opens(Dialog::Settings),
    ]
}

/// It stands out while an online game waits for the player's move.
fn online_button(gui: &Gui, view: &GamePanelData, style: ButtonStyle) -> Button {
    let (id, style) =
        if view.connections.await_move() { ("online-waiting", ButtonStyle::Toggle(true)) } else { ("online", style) };
    gui.button(icon::GLOBE, id, style).opens(Dialog::Online)
}

/// Undo, Redo or Review, and Hint or Pause.
pub(super) fn assistance_buttons(gui: &Gui, view: &GamePanelData, style: ButtonStyle) -> Vec<Button> {
    let hint = view.local_seat_to_move().map(AskComputer::Hint);
    vec![
        gui.button(icon::ARROW_U_UP_LEFT, "undo", style).sends_if(view.active.undo()),
        match is_for_review(view) {
            true => gui.button(icon::CHART_LINE, "review", style).sends_if(view.review()),
            false => gui.button(icon::ARROW_U_UP_RIGHT, "redo", style).sends_if(view.active.redo()),
        },
        match (view.active.paused.0 && !view.is_over(), view.active.seats.has_no_local_player()) {
            (true, _) => gui.button(icon::PLAY, "resume", style).sends_if(view.pause_or_resume()),
            (false, true) => gui.button(icon::PAUSE, "pause", style).sends_if(view.pause_or_resume()),
            (false, false) => gui.button(icon::LIGHTBULB, "hint", style).sends_if(hint).sends(HistoryStep::PRESENT),
        },
    ]
}

/// Whether it is a finished game, or somebody else's record as it was opened. Neither has anything to redo.
fn is_for_review(view: &GamePanelData) -> bool {
    let (board, record) = (&view.active.board, &view.active.info.record);
    let is_as_opened = || saved_game::is_foreign(record) && record.game.plies() == board.game().plies();
    !board.game().plies().is_empty() && board.next_redo().is_none() && (view.is_over() || is_as_opened())
}

/// There are none in a game that is only watched.
pub(super) fn draw_and_resign_buttons(gui: &Gui, view: &GamePanelData, style: ButtonStyle) -> Vec<Button> {
    if view.active.seats.has_no_local_player() {
        return Vec::new();
    }
    let draw = if view.active.seats.against_computer().is_some() { Dialog::OfferDraw } else { Dialog::AgreeDraw };
    vec![
        gui.button(icon::HANDSHAKE, "offer-draw", style).opens(draw).enabled(view.local_seat_to_move().is_some()),
        gui.button(icon::FLAG, "resign", style).opens(Dialog::Resign).enabled(!view.is_over()),
    ]
}

/// New game or, in a side game, Back. Once a game is over, its result card has the button that matters most.
pub(super) fn new_game_button(gui: &Gui, view: &GamePanelData, style_when_over: ButtonStyle) -> Option<Button> {
    match (view.is_side_game(), view.is_over()) {
        (true, true) => None,
        (true, false) => Some(gui.labelled(icon::ARROW_LEFT, "room-back").sends(Navigate::Back)),
        (false, true) => Some(gui.button(icon::PLUS, "new-game", style_when_over).opens(Dialog::NewGame)),
        (false, false) => Some(gui.labelled("", "new-game").opens(Dialog::NewGame)),
    }
}

/// Another game against the same level, on the other side. If that is the hard side, it leads to the dialog that says so.
pub(super) fn swap_sides_button(gui: &Gui, view: &GamePanelData, style: ButtonStyle) -> Option<Button> {
    let is_single = view.is_over() && *view.active.stage == MatchStage::Single && !view.is_side_game();
    let (own, level) = view.active.seats.against_computer().filter(|_| is_single)?;
    let (button, side, rules) = (gui.button(icon::SWAP, "swap-sides", style), own.opponent(), view.rules().clone());
    if hold_out_goal(view.results.all(), &rules, (side, level)).is_none() {
        return Some(button.starts(StartGame::Rematch));
    }
    let (opponent, clock) = (Opponent::Computer, view.active.clocks.control);
    let options =
        GameOptions { opponent, side, level, rules, clock, is_match: false, ..view.settings.new_game.clone() };
    Some(button.changes(|settings: &mut Settings| settings.new_game = options).opens(Dialog::NewGame))
}
