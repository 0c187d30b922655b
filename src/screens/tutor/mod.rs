//! What lessons and puzzles share: a task on the board, a tutor who plays the other side, and the player's progress.

mod buttons;
mod card;
mod exercise;
mod progress;
mod systems;

use crate::{screens::prelude::*, storage::add_saved_file};

pub(crate) use buttons::{again_button, hint_button, task_buttons};
pub(crate) use card::TaskCard;
pub(crate) use exercise::{Attempt, Exercise, Feedback, hint_marks};
pub(crate) use progress::LearningProgress;
use systems::TutorAction;
pub(crate) use systems::{add_tutor, judge_move};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_saved_file::<LearningProgress>, add_late_message::<TutorAction>));
}
