//! The window as a screen reader finds it: one AccessKit tree with the board, the panel or the dialog, and the
//! announcements. The desktop hands that tree to the system, and a browser's page turns it into HTML.

mod board_grid;
mod command_field;
mod controls;
mod requests;
mod tree;

use bevy::prelude::*;
pub(super) use controls::{Part, mark_as_heading};
pub(crate) use requests::ActionRequests;
pub(crate) use tree::build_tree;

use crate::{
    schedule::{DrawPanels, FrameSet, PanelSet},
    speech::Announcer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawPanels, command_field::show.in_set(PanelSet::Commands).run_if(resource_exists::<Announcer>));
}

/// The part that needs egui's own window.
pub(super) fn window_plugin(app: &mut App) {
    app.init_resource::<ActionRequests>().add_systems(Update, requests::forward_request.in_set(FrameSet::Receive));
}
