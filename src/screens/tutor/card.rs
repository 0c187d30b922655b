//! The card that sets a lesson's or a puzzle's task, and answers the last try.

use super::{Exercise, Feedback};
use crate::screens::prelude::*;

const PAD: f32 = 14.0;

pub(crate) struct TaskCard<'a> {
    /// Tells this task from any other, so that a screen reader is told of each, even if their words are the same.
    pub id: egui::Id,
    pub exercise: &'a Exercise,
    pub caption: String,
    /// How many parts of it are done, of how many.
    pub parts: (usize, usize),
    pub text: String,
    /// What is said of the last try, or as a hint.
    pub answer: Option<String>,
}

impl TaskCard<'_> {
    pub fn show(self, ui: &Ui, gui: &Gui, rect: Rect) {
        let (look, feedback) = (gui.look, self.exercise.feedback);
        self.announce(gui);
        let is_finished = feedback == Feedback::Done && self.parts.0 == self.parts.1;
        let (icon, colour) = match feedback {
            _ if is_finished => (icon::TROPHY, look.accent),
            Feedback::Wrong(_) => (icon::X_CIRCLE, look.warning),
            Feedback::Right | Feedback::Done => (icon::CHECK_CIRCLE, look.accent),
            Feedback::Pending => (icon::HOURGLASS_MEDIUM, look.quiet_text),
            Feedback::None => (icon::LIGHTBULB, look.accent),
        };
        match is_finished {
            true => bright_card(ui, look, rect),
            false => card(ui, look, rect, if self.answer.is_some() { colour } else { look.border }),
        }
        let is_roomy = rect.height() > 220.0;
        let (head, mut body) = rect.split_top_bottom_at_y(rect.top() + if is_roomy { 52.0 } else { 34.0 });
        self.show_head(ui, gui, head.shrink2(vec2(PAD, 0.0)));

        // In a low card the answer to a finished task takes the task's place.
        let is_alone = feedback == Feedback::Done && !is_roomy;
        let room = vec2(body.width() - 2.0 * PAD - 34.0, body.height() * if is_alone { 1.0 } else { 0.5 } - 12.0);
        let answer = self.answer.as_ref().map(|answer| shrunk(ui, answer, look.body(), look.text, room));
        let answer_height = answer.as_ref().map_or(0.0, |answer| answer.size().y + 20.0);
        if !is_alone {
            let mut font = look.body();
            font.size += if is_roomy { 2.0 } else { 0.0 };
            let ink = if feedback == Feedback::Done { look.quiet_text } else { look.text };
            let text = shrunk(ui, &self.text, font, ink, body.size() - vec2(2.0 * PAD, 6.0 + answer_height));
            body.min.y = put_text(ui, body.left_top() + vec2(PAD, 0.0), Align2::LEFT_TOP, text).bottom() + 6.0;
        }
        // The answer comes right under the task, however tall the card is.
        if let Some(answer) = answer {
            ui.painter().hline(body.x_range().shrink(8.0), body.top(), (1.0, look.border));
            let at = body.left_top() + vec2(PAD, answer_height.min(body.height()) / 2.0);
            ui.painter().text(at, Align2::LEFT_CENTER, icon, look.icon(1.6), colour.into());
            put_text(ui, at + vec2(34.0, 0.0), Align2::LEFT_CENTER, answer);
        }
    }

    /// The answer comes first, because a right move may bring the next task with it.
    fn announce(&self, gui: &Gui) {
        self.answer.iter().for_each(|answer| gui.announce((self.id, self.exercise.tries, answer), answer));
        gui.announce(self.id, &self.text);
    }

    fn show_head(&self, ui: &Ui, gui: &Gui, rect: Rect) {
        const DOT: f32 = 14.0;
        let (look, (done, all), size) = (gui.look, self.parts, rect.height() * 0.62);
        let centre = rect.left_center() + vec2(size / 2.0, 0.0);
        paint_piece(ui.painter(), gui.theme, emblem(self.exercise.side), centre, size);
        let room = rect.width() - size - 12.0 - DOT * all as f32;
        let caption = fitted(ui, &self.caption, look.small(), look.quiet_text, room);
        put_text(ui, rect.left_center() + vec2(size + 8.0, 0.0), Align2::LEFT_CENTER, caption);
        for part in 0..all {
            let at = pos2(rect.right() - DOT * ((all - part) as f32 - 0.7), rect.center().y);
            let ink = if part <= done { look.accent } else { look.quiet_text };
            ui.painter().circle(at, 4.0, if part < done { look.accent } else { look.card }, (1.3, ink));
        }
    }
}
