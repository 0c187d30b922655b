//! Widgets, style and the dialog frame, in egui. It knows no screen: each of those draws its own panel with [`Panels`].

mod accessibility;
mod button;
mod button_row;
mod dialog;
mod double_tap;
mod field;
mod frame_state;
mod gui;
mod header;
pub(crate) mod icon;
mod menu_row;
pub(crate) mod move_list;
mod notices;
mod over_board;
mod pass;
mod qr_code;
pub(crate) mod small_board;
mod space;
mod style;
mod text;
mod textures;
mod widgets;
mod workarounds;

pub(crate) use accessibility::{ActionRequests, build_tree};
use bevy::prelude::*;
pub(crate) use button::{Button, ButtonStyle};
pub(crate) use button_row::{button_grid, button_row, fit_in_row};
pub(crate) use dialog::{AddDialog, Anchor, DialogFrame, dialog_tabs};
pub(crate) use field::Field;
pub(crate) use frame_state::PanelPass;
pub(crate) use gui::{ClickResult, Gui, Panels};
pub(crate) use header::{back_button, flip_button, header, rules_button, step_buttons};
pub(crate) use menu_row::{MenuRow, RowPicture};
pub(crate) use notices::show_theme_faults;
pub(crate) use pass::{draw_panels, window_plugin};
pub(crate) use qr_code::show_qr_code;
pub(crate) use space::{PLAYER_HEIGHT, ROOMY_GAP, ROOMY_HEIGHT, Space};
pub(crate) use text::*;
pub(crate) use textures::{emblem, paint_piece, paint_portrait, paint_preview};
pub(crate) use widgets::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pass::plugin, notices::plugin, over_board::plugin, accessibility::plugin));
}
