//! The screen of the player's own game. A side game uses the same panel and keys, and a remote game uses their parts.

mod controls;
mod history;
mod keys;
mod match_score;
mod panel;
mod players;
mod questions;
mod remote_panel;
mod result;
mod status;
mod view;
mod welcome;

pub(super) use remote_panel::RemotePanel;
pub(super) use status::{Status, StatusCard};
pub(super) use view::GamePanelData;

use crate::{
    computer::ComputerStatus,
    screens::{learn_menu::is_welcome, prelude::*},
    view::{Mark, Overlay},
};

pub(super) fn plugin(app: &mut App) {
    add_game_systems(app, Screen::Game);
    app.add_systems(DrawPanels, welcome::show.run_if(is_welcome).in_set(PanelSet::Panel));
    app.add_dialog(Dialog::Resign, questions::resign).add_dialog(Dialog::AgreeDraw, questions::agree_draw);
    app.add_dialog(Dialog::OfferDraw, questions::offer_draw);
}

/// Gives a screen the panel, the keys and the hint of an ordinary game.
pub(super) fn add_game_systems(app: &mut App, screen: Screen) {
    let systems = (keys::follow_shortcuts.in_set(FrameSet::Shortcuts), show_hint.in_set(FrameSet::Overlay));
    app.add_systems(Update, systems.in_set(screen));
    app.add_systems(DrawPanels, panel::show.run_if(not(is_welcome)).in_set(PanelSet::Panel).in_set(screen));
}

/// Gives a screen the keys of a game against somebody at another screen.
pub(super) fn add_remote_keys(app: &mut App, screen: Screen) {
    app.add_systems(Update, keys::follow_remote_shortcuts.in_set(FrameSet::Shortcuts).in_set(screen));
}

fn show_hint(computer: Res<ComputerStatus>, cursor: Res<HistoryCursor>, mut overlay: ResMut<Overlay>) {
    let hint = computer.hint.filter(|_| !cursor.is_looking_back());
    let marks = hint.into_iter().flat_map(|Move { from, to }| [Mark::Hint(from, to), Mark::HintEnd(from, to)]);
    overlay.set_if_neq(Overlay { marks: marks.collect(), ..default() });
}
