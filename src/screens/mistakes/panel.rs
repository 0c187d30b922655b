//! The panel of a mistake that is being tried again.

use super::attempt::MistakesAttempt;
use crate::screens::{
    prelude::*,
    review::{self, EventRole},
    tutor::{self, Feedback, TaskCard},
};

const CARD_HEIGHT: f32 = 290.0;

pub(super) fn show(panels: Panels, attempt: Res<MistakesAttempt>) {
    panels.show_panel(|ui, gui| {
        let mut space = Space::of(ui);
        header(
            ui,
            gui,
            space.top(CONTROL),
            &gui.words.get("mistakes"),
            vec![flip_button(gui).styled(ButtonStyle::Bare)],
        );
        task(gui.words, &attempt).show(ui, gui, space.top(CARD_HEIGHT.min(space.rect.height() - CONTROL - space.gap)));
        let is_done = attempt.feedback == Feedback::Done;
        let style = if is_done { ButtonStyle::Primary } else { ButtonStyle::Label };
        let onward = match attempt.task.next() {
            Some(next) => {
                gui.button(icon::ARROW_RIGHT, if is_done { "puzzle-next" } else { "puzzle-skip" }, style).sends(next)
            }
            None => gui.button(icon::CHART_LINE, "mistakes-leave", style).sends(Navigate::Back),
        };
        let help = if is_done { tutor::again_button(gui) } else { tutor::hint_button(gui, &*attempt) };
        tutor::task_buttons(ui, gui, space.top(CONTROL), vec![help, onward]);
    });
}

fn task<'a>(words: &Words, attempt: &'a MistakesAttempt) -> TaskCard<'a> {
    let MistakesAttempt { task, exercise, tried, .. } = attempt;
    let (played, mistake) = (task.played(), task.mistake());
    let answer = match exercise.feedback {
        Feedback::None if exercise.hints == 0 => None,
        Feedback::None | Feedback::Right => Some(words.with("puzzle-shown", args![step = exercise.hints + 1])),
        Feedback::Pending => Some(words.get("mistakes-checking")),
        Feedback::Wrong(_) if *tried == Some(played.played) => Some(review::explain(words, mistake, exercise.side)),
        Feedback::Wrong(Some((_, event))) => Some(review::describe(words, event, EventRole::Allowed)),
        Feedback::Wrong(None) => Some(words.get("mistakes-wrong")),
        Feedback::Done if *tried == Some(mistake.better) => Some(words.get("mistakes-best")),
        Feedback::Done => Some(words.with("mistakes-good", args![move = mistake.better.to_string()])),
    };
    // The card has one dot of progress, for this mistake. A dot for each mistake would leave no room for the caption.
    let parts = (usize::from(exercise.feedback == Feedback::Done), 1);
    let caption = words.with("mistakes-caption", args![number = task.index + 1, all = task.all.len()]);
    let text = words.with("mistakes-task", args![side = exercise.side.to_string(), move = played.to_string()]);
    TaskCard { id: egui::Id::new(task.index), exercise, caption, parts, text, answer }
}
