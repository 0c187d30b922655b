//! What the player has chosen in the settings and in the new-game dialog.

mod explorer;
mod file;
mod new_game;
mod online;

pub(crate) use explorer::ExplorerOptions;
pub(crate) use file::{DEFAULT_THEME, Settings};
pub(crate) use new_game::{GameOptions, Opponent};
pub(crate) use online::OnlineOptions;
