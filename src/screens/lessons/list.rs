//! The list of all lessons, and the row of the Learn menu that leads to it.

use super::{
    LessonAttempt, OpenLesson,
    course::{Course, Lesson},
};
use crate::screens::{prelude::*, tutor::LearningProgress};

pub(super) fn menu_rows(panels: Panels, progress: Res<LearningProgress>) -> Vec<MenuRow> {
    let (gui, counts) = (panels.gui(), args![done = progress.lessons_finished(), all = Lesson::all().len()]);
    let button = gui.labelled(icon::GRADUATION_CAP, "lessons");
    let button = match progress.next_lesson(Course::Basics).filter(|_| progress.lessons_finished() == 0) {
        Some(lesson) => button.sends(OpenLesson { lesson, step: 0 }),
        None => button.opens(Dialog::Lessons),
    };
    vec![MenuRow::new(button, gui.words.with("learn-lessons", counts))]
}

/// The next lesson stays on offer until the first course is done.
pub(super) fn suggestion(panels: Panels, progress: Res<LearningProgress>) -> Option<MenuRow> {
    let (gui, lesson) = (panels.gui(), progress.next_lesson(Course::Basics)?);
    let id = if progress.lessons_finished() == 0 { "invitation-learn" } else { "welcome-go-on" };
    let (all, title) = (lesson.course.lessons().count(), gui.words.get(&lesson.title));
    let detail = args![number = lesson.number(), all = all, title = title];
    let button = gui.labelled(icon::GRADUATION_CAP, id).sends(OpenLesson { lesson, step: 0 });
    Some(MenuRow::new(button, gui.words.with("welcome-lesson", detail)))
}

pub(super) fn show_dialog(panels: Panels, progress: Res<LearningProgress>, attempt: Option<Res<LessonAttempt>>) {
    let open = attempt.filter(|_| panels.screen() == Screen::Lesson).map(|attempt| attempt.lesson);
    panels.show_dialog(DialogFrame::new("lessons", 440.0).anchored(Anchor::High), |ui, gui| {
        show(ui, gui, &progress, open)
    });
}

/// Draws a tab for each course, and gives the chosen one. At first that is the course of the open lesson, or else the
/// first that is not finished.
fn choose_course(ui: &mut Ui, gui: &Gui, progress: &LearningProgress, open: Option<&Lesson>) -> Course {
    let first = open.or_else(|| Course::ALL.into_iter().find_map(|(course, _)| progress.next_lesson(course)));
    let memory = ui.id().with(first.map(|lesson| &lesson.id));
    let chosen = ui.data(|data| data.get_temp(memory)).or(first.map(|lesson| lesson.course)).unwrap_or_default();
    let tabs = Course::ALL.map(|(course, id)| gui.button("", id, ButtonStyle::Tab(course == chosen)));
    if let Some(index) = button_grid(ui, gui, tabs.len(), tabs) {
        ui.data_mut(|data| data.insert_temp(memory, Course::ALL[index].0));
    }
    chosen
}

/// `open` is the lesson on the board. It is marked, and scrolled into sight.
pub(super) fn show(ui: &mut Ui, gui: &Gui, progress: &LearningProgress, open: Option<&Lesson>) {
    let look = gui.look;
    ui.spacing_mut().item_spacing.y = 4.0;
    for lesson in choose_course(ui, gui, progress, open).lessons() {
        let (rect, title) = (next_row(ui, CONTROL), gui.words.get(&lesson.title));
        let is_open = open.is_some_and(|open| open.id == lesson.id);
        let is_finished = progress.has_finished(lesson);
        let label = gui.words.with("lesson-entry", args![title = title.as_str(), done = u8::from(is_finished)]);
        let is_clicked = tile(ui, look, rect, &label, TileStyle::Choice(is_open));
        if is_open && has_changed(ui.ctx(), ui.id().with("lesson in sight"), lesson.id.clone()) {
            ui.scroll_to_rect(rect.expand(CONTROL), None);
        }

        let (painter, at) = (ui.painter(), rect.left_center());
        painter.text(at + vec2(30.0, 0.0), Align2::RIGHT_CENTER, lesson.number(), look.small(), look.quiet_text.into());
        let title = fitted(ui, &title, look.body(), look.text, rect.width() - 84.0);
        paint_text(ui, at + vec2(42.0, 0.0), Align2::LEFT_CENTER, title);
        if is_finished {
            paint_icon(ui, look, rect.right_center() - vec2(22.0, 0.0), icon::CHECK_CIRCLE, 1.3, look.accent);
        }
        if is_clicked {
            gui.send(OpenLesson { lesson, step: 0 });
        }
    }
}
