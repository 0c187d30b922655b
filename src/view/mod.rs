//! The board in the window: entities that mirror `Board`, their pictures and their animation.

mod animation;
pub(crate) mod art;
mod artwork;
mod camera;
mod clock;
pub(crate) mod export;
mod mark;
mod marks;
mod overlay;
mod painter;
mod pieces;
mod preview;
mod root;
mod shown;
mod squares;
mod wanted_marks;

pub(crate) use animation::{Celebrate, Finale, Spark};
use bevy::prelude::*;
pub(crate) use camera::plugin as camera_plugin;
pub(crate) use clock::{LowTime, clock_text};
pub(crate) use mark::{ArrowKind, Mark};
pub(crate) use overlay::Overlay;
pub(crate) use pieces::BoardPiece;
pub(crate) use preview::preview;
use root::{BoardRoot, depth};
pub(crate) use shown::{Mood, ShownPosition};
pub(crate) use squares::BoardSquare;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>().add_plugins((root::plugin, art::plugin, shown::plugin, squares::plugin));
    app.add_plugins((pieces::plugin, marks::plugin, animation::plugin, clock::plugin));
}
