//! A lesson's panel, and the key that goes on.

use super::{LessonAttempt, OpenLesson, course::Course, list};
use crate::{
    screens::{
        prelude::*,
        review::{self, EventRole},
        tutor::{self, Attempt, Feedback, LearningProgress, TaskCard},
    },
    settings::GameOptions,
};

const CARD_HEIGHT: f32 = 250.0;

/// What it takes to lead back to the player's own game, or to start one.
type OwnGame<'w> = (ActiveSession<'w>, Res<'w, Settings>);

pub(super) fn show(panels: Panels, (attempt, progress): (Res<LessonAttempt>, Res<LearningProgress>), own: OwnGame) {
    panels.show_panel(|ui, gui| {
        let (mut space, exercise) = (Space::of(ui), &attempt.exercise);
        let has_list = space.rect.height() >= 560.0;
        let list = gui.button(icon::LIST_NUMBERS, "lessons", ButtonStyle::Bare).opens(Dialog::Lessons);
        let icons = vec![if has_list { rules_button(gui) } else { list }];
        header(ui, gui, space.top(CONTROL), &gui.words.get(&attempt.lesson.title), icons);
        let height = if has_list { CARD_HEIGHT } else { space.rect.height() - CONTROL - space.gap };
        task(gui.words, &attempt).show(ui, gui, space.top(height));

        let buttons = if exercise.feedback == Feedback::Done {
            vec![tutor::again_button(gui), next_button(gui.words, &attempt, &own)]
        } else {
            vec![tutor::hint_button(gui, &*attempt)]
        };
        tutor::task_buttons(ui, gui, space.top(CONTROL), buttons);
        space.top(6.0);
        if has_list {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(space.rect));
            scroll(&mut ui, |ui| list::show(ui, gui, &progress, Some(attempt.lesson)));
        }
    });
}

fn task<'a>(words: &Words, attempt: &'a LessonAttempt) -> TaskCard<'a> {
    let (step, exercise) = (attempt.step(), &attempt.exercise);
    let answer = match exercise.feedback {
        Feedback::None | Feedback::Pending => None,
        Feedback::Right => Some(words.get("lesson-right")),
        Feedback::Wrong(punishment) => Some(
            punishment.map_or(words.get(&step.wrong), |(_, event)| review::describe(words, event, EventRole::Allowed)),
        ),
        Feedback::Done => Some(words.get(&step.done)),
    };
    let counts = args![number = attempt.lesson.number(), all = attempt.lesson.course.lessons().count()];
    let caption = words.with("lesson-caption", counts.into_iter().chain(args![side = exercise.side.to_string()]));
    let parts = (attempt.index + usize::from(exercise.feedback == Feedback::Done), attempt.lesson.steps.len());
    TaskCard {
        id: egui::Id::new((&attempt.lesson.id, attempt.index)),
        exercise,
        caption,
        parts,
        text: words.get(&step.say),
        answer,
    }
}

/// Leads to the next step or the next lesson. After the last of a course it starts a game under that lesson's rules,
/// unless one is in progress.
fn next_button(words: &Words, attempt: &LessonAttempt, (active, settings): &OwnGame) -> Button {
    let is_done = attempt.exercise.feedback == Feedback::Done;
    let button = |id| Button::new(icon::ARROW_RIGHT, words.get(id), ButtonStyle::Primary).enabled(is_done);
    match attempt.lesson.next() {
        _ if !attempt.is_finished() => {
            button("lesson-go-on").sends(OpenLesson { lesson: attempt.lesson, step: attempt.index + 1 })
        }
        Some(lesson) => button("lesson-next").sends(OpenLesson { lesson, step: 0 }),
        None if active.is_own_game_in_progress() => button("room-leave").sends(Navigate::Home),
        None => {
            let (names, rules) = (settings.new_game.names.clone(), active.board.game().rules().clone());
            let id = if attempt.lesson.course == Course::Basics { "lesson-play" } else { "lesson-play-these" };
            button(id).starts(GameOptions { names, rules, ..default() }.session())
        }
    }
}

pub(super) fn follow_shortcuts(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    (words, attempt, own): (Res<Words>, Res<LessonAttempt>, OwnGame),
) {
    for _ in shortcuts.read().filter(|shortcut| matches!(shortcut, Shortcut::Next)) {
        next_button(&words, &attempt, &own).press(&mut commands);
    }
}
