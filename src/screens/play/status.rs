//! Whose turn it is and what they are after, a warning, a hint or the result; and the last move in words.

use tablut_engine::{Reply, Task};

use super::{match_score, result, view::GamePanelData};
use crate::{
    screens::{
        prelude::*,
        review::{self, EventRole},
    },
    theme::Colour,
};

pub(crate) struct Status {
    pub icon: &'static str,
    /// `None` unless it should catch the eye.
    pub colour: Option<Colour>,
    pub title: String,
    pub detail: String,
}

impl Status {
    /// Has a screen reader say it once.
    pub fn announce(&self, gui: &Gui) {
        gui.announce(&self.title, &self.title);
        announce_detail(gui, &self.detail);
    }

    /// Draws a card in `rect`, with the icon and the words in its part `room`.
    pub fn show(self, ui: &Ui, gui: &Gui, [rect, room]: [Rect; 2]) {
        let (look, indent) = (gui.look, if room.height() < 70.0 { 42.0 } else { 64.0 });
        card(ui, look, rect, self.colour.unwrap_or(look.border));
        let icon_colour = self.colour.unwrap_or(look.quiet_text);
        paint_icon(ui, look, room.left_center() + vec2(indent / 2.0, 0.0), self.icon, 1.7, icon_colour);
        let (room, ink) =
            (room.shrink2(vec2(8.0, 4.0)).with_min_x(room.left() + indent), self.colour.unwrap_or(look.text));
        put_titled(ui, look, room, (&self.title, ink), (&self.detail, look.quiet_text));
    }
}

/// A detail may count down, and is no news if only its digits have changed.
fn announce_detail(gui: &Gui, detail: &str) {
    gui.announce(detail.replace(|letter: char| letter.is_ascii_digit(), ""), detail);
}

/// The card with the state of the game. By default it says only what can be told from the board.
#[derive(Default)]
pub(crate) struct StatusCard {
    /// What to say in place of that.
    pub status: Option<Status>,
    /// What to say under the turn in place of the player's goal, or under the result in place of its cause.
    pub detail: Option<String>,
    pub buttons: Vec<Button>,
}

fn status(gui: &Gui, view: &GamePanelData, detail: Option<String>, is_roomy: bool) -> Status {
    let (words, shown, board) = (gui.words, &view.shown, &view.active.board);

    if !shown.is_present {
        let title = words.with("looking-back", args![shown = shown.plies, all = board.game().plies().len()]);
        let detail = words.get("looking-back-hint");
        return Status { icon: icon::CLOCK_COUNTER_CLOCKWISE, colour: None, title, detail };
    }
    // The turn and the warning of an open road are not announced here, since the move has said them.
    let answer = computer_status(gui, view).inspect(|answer| answer.announce(gui));
    detail.iter().for_each(|detail| announce_detail(gui, detail));
    match (answer, turn_status(gui, view, detail, is_roomy)) {
        // The warning stays the title.
        (Some(answer), turn) if turn.colour.is_some() && !view.active.paused.0 => {
            Status { detail: format!("{}. {}", answer.title, answer.detail), ..turn }
        }
        (answer, turn) => answer.unwrap_or(turn),
    }
}

/// What the computer was asked for, or has answered.
fn computer_status(gui: &Gui, view: &GamePanelData) -> Option<Status> {
    let (Gui { words, look, .. }, computer) = (gui, &view.computer);
    let opponent =
        view.active.seats.against_computer().map(|(_, level)| gui.words.level_name(level)).unwrap_or_default();
    let named = |id| words.with(id, args![name = opponent.as_str()]);
    let (icon, title, detail) = match (computer.busy_with, computer.refusal, computer.hint) {
        _ if view.active.paused.0 => (icon::PAUSE, words.get("paused"), words.get("paused-detail")),
        (Some(Task::Hint), ..) => (icon::LIGHTBULB, words.get("hint"), words.get("hint-coming")),
        (Some(Task::ConsiderDraw(_)), ..) => (icon::HANDSHAKE, named("thinking"), words.get("draw-offered")),
        (_, Some(Reply::TooEarly), _) => (icon::HANDSHAKE, named("draw-declined"), words.get("draw-too-early")),
        (_, Some(_), _) => (icon::HANDSHAKE, named("draw-declined"), words.get("draw-play-on")),
        (.., Some(hint)) => {
            let title = words.with("hint-move", args![from = hint.from.to_string(), to = hint.to.to_string()]);
            let reason = computer.hint_reason.map(|event| review::describe(words, event, EventRole::Hint));
            (icon::LIGHTBULB, title, reason.unwrap_or_else(|| words.get("hint-quiet")))
        }
        _ => return None,
    };
    Some(Status { icon, colour: Some(look.accent), title, detail })
}

/// Whose turn it is, or the warning of an open road. A roomy panel has a line of its own for the match.
fn turn_status(gui: &Gui, view: &GamePanelData, detail: Option<String>, is_roomy: bool) -> Status {
    let (Gui { words, look, .. }, ActiveSession { board, seats, .. }) = (gui, &view.active);
    let (shown, rules, side) = (&view.shown, view.rules(), view.shown.position.to_move());
    let is_waiting = !seats.is_local(side);
    let turn = match seats.computer(side) {
        Some(level) => words.with("thinking", args![name = gui.words.level_name(level)]),
        None if seats.own_side() == Some(side) => words.get("your-move"),
        None if seats.own_side().is_some() => words.with("waiting-for", args![name = view.name_of(words, side)]),
        None => words.about("to-move", side),
    };
    let (name, detail, for_onlooker) = match shown.roads(board.game().rules(), &view.settings).len() {
        0 => {
            let detail = match seats.own_side() {
                _ if let Some(Move { from, to }) = view.selection.premove.map(|queued| queued.chosen) => {
                    words.with("premove", args![from = from.to_string(), to = to.to_string()])
                }
                _ if let Some(detail) = detail => detail,
                _ if let Some(warning) = words.repetition_warning(board.game()) => warning,
                _ if !is_roomy && let Some(standing) = match_score::describe(words, &view.active) => standing,
                _ if let Some((made, goal)) = view.hold_out() => {
                    words.with("hard-side-goal", args![made = made, goal = goal, met = u8::from(made >= goal)])
                }
                Some(own) => gui.words.about_rules("goal", rules, own),
                None if seats.computer(side).is_some() => words.about("to-move", side),
                None => gui.words.about_rules("goal", rules, side),
            };
            let icon = if is_waiting { icon::HOURGLASS_MEDIUM } else { icon::SWORD };
            return Status { icon, colour: None, title: turn, detail };
        }
        1 => ("raichi", "raichi-detail", "raichi-seen"),
        _ => ("tuichu", "tuichu-detail", "tuichu-seen"),
    };
    let title = words.with(name, args![turn = turn]);
    let detail = gui.words.about_rules(if is_waiting { for_onlooker } else { detail }, rules, side);
    Status { icon: icon::WARNING, colour: Some(look.warning), title, detail }
}

impl StatusCard {
    pub(super) fn show(self, ui: &mut Ui, gui: &Gui, view: &GamePanelData, rect: Rect) {
        let (look, is_roomy) = (gui.look, rect.height() > 90.0);
        let (mut room, foot) = rect.split_top_bottom_at_y(rect.bottom() - if is_roomy { 28.0 } else { 23.0 });
        let buttons = room.shrink(10.0).with_min_y(room.bottom() - CONTROL - 10.0);
        room.max.y = if self.buttons.is_empty() { room.bottom() } else { buttons.top() };
        match (self.status, view.shown.ending) {
            (Some(status), _) => {
                status.announce(gui);
                status.show(ui, gui, [rect, room]);
            }
            (None, Some(ending)) => {
                card(ui, look, rect, look.border);
                let cause = self.detail.unwrap_or_else(|| gui.words.how_it_ended(view.active.board.game(), ending));
                result::show(ui, gui, view, cause, [rect, room]);
            }
            (None, None) => status(gui, view, self.detail, is_roomy).show(ui, gui, [rect, room]),
        }
        ui.painter().hline(foot.x_range().shrink(8.0), foot.top(), (1.0, look.border));
        let last_move = view.shown.last.map_or_else(|| gui.words.get("last-none"), |ply| gui.words.ply(&ply));
        put_line(ui, foot.shrink2(vec2(8.0, 0.0)), Align2::CENTER_CENTER, &last_move, look.small(), look.text);
        button_row(ui, gui, buttons, self.buttons);
    }
}
