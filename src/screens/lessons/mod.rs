//! The lessons: courses of short tasks that teach the game.

mod attempt;
mod course;
mod goal;
mod list;
mod notation;
mod panel;
mod progress;

use crate::screens::{
    learn_menu,
    prelude::*,
    tutor::{self, Attempt, LearningProgress},
};

pub(crate) use attempt::LessonAttempt;
use attempt::OpenLesson;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<LessonAttempt>, tutor::add_tutor::<LessonAttempt>, add_late_message::<OpenLesson>));
    app.add_systems(Update, open.in_set(FrameSet::OpenScreen));
    let record =
        record_progress.run_if(resource_exists_and_changed::<LessonAttempt>).after(tutor::judge_move::<LessonAttempt>);
    let systems = (panel::follow_shortcuts.in_set(FrameSet::Shortcuts), record.in_set(FrameSet::React));
    app.add_systems(Update, systems.in_set(Screen::Lesson));
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::Lesson));
    learn_menu::add_rows(app.add_dialog(Dialog::Lessons, list::show_dialog), 0, list::menu_rows);
    learn_menu::add_suggestion(app, 1, list::suggestion);
}

fn open(mut commands: Commands, mut requests: MessageReader<OpenLesson>) {
    for &OpenLesson { lesson, step } in requests.read() {
        let (attempt, session) = LessonAttempt::begin(lesson, step);
        commands.queue(enter(attempt, session));
    }
}

fn record_progress(attempt: Res<LessonAttempt>, mut progress: ResMut<LearningProgress>) {
    if attempt.is_finished() {
        progress.finish_lesson(attempt.lesson);
    }
}
