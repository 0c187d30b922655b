//! The screens and the dialogs. Each folder is a plugin with its own data, systems, panel, keys and saving.
//!
//! The folders `review` and `tutor` hold no screen of their own, but parts that several screens share.

pub(crate) mod analysis;
mod by_link;
mod editor;
mod ladder;
mod learn_menu;
pub(crate) mod lessons;
mod library;
mod mistakes;
mod new_game;
mod online;
mod play;
mod prelude;
mod puzzles;
mod review;
mod rules_page;
mod settings;
mod side_game;
mod tutor;

use crate::screens::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    // These are dialogs, which open over any screen.
    app.add_plugins((learn_menu::plugin, library::plugin, new_game::plugin, rules_page::plugin, settings::plugin));
    app.add_plugins((ladder::plugin, play::plugin, side_game::plugin, editor::plugin, analysis::plugin));
    app.add_plugins((tutor::plugin, lessons::plugin, mistakes::plugin));
    app.add_plugins((by_link::plugin, online::plugin));
    app.add_plugins(puzzles::plugin);
}
