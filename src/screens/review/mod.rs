//! The review of a game on the screen: its graph, its cards and its words. `tablut_coach` works it out. The analysis board
//! shows it, and the tutor and the hint borrow its words.

mod cards;
mod graph;
mod reasons;
mod summary;

pub(crate) use cards::{severity_colour, show_mistake, show_progress};
pub(crate) use graph::show_graph;
pub(crate) use reasons::{EventRole, describe, explain, threatens_the_game};
pub(crate) use summary::show_summary;
