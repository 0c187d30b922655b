//! The next game's clocks: none, a preset, or any time and increment.

use std::num::NonZeroU16;

use super::options::choose;
use crate::screens::prelude::*;

/// Minutes, and seconds of increment.
const PRESETS: [(u16, u16); 5] = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];
const MINUTES: [u16; 22] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180];
const INCREMENTS: [u16; 16] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60, 90];

fn control(minutes: u16, increment: u16) -> Option<TimeControl> {
    Some(TimeControl { seconds: NonZeroU16::new(minutes.saturating_mul(60))?, increment })
}

pub(crate) fn describe(words: &Words, control: Option<TimeControl>) -> String {
    let Some(TimeControl { seconds, increment }) = control else { return words.get("clock-none") };
    let minutes = (f64::from(seconds.get()) / 0.6).round() / 100.0;
    words.with("clock-control", args![minutes = minutes, seconds = increment])
}

pub(super) fn show(panels: Panels, settings: Res<Settings>) {
    show_clock_dialog(&panels, |ui, gui| {
        let chosen = settings.new_game.clock;
        if let Some(clock) = show_time_controls(ui, gui, Some(chosen)) {
            choose(gui, move |options| options.clock = clock);
        }
        small_print(ui, gui.look, gui.words.get("clock-detail"));
    });
}

/// Draws the frame that the dialogs for a local and an online game's clock share.
pub(crate) fn show_clock_dialog(panels: &Panels, body: impl FnOnce(&mut Ui, &Gui)) {
    let done = panels.gui().button("", "done", ButtonStyle::Primary).sends(DismissDialog);
    panels.show_form(DialogFrame::new("clock-title", 460.0), vec![done], body);
}

/// Draws the presets and the steppers, and gives the clock that a click leads to. `chosen` is `None` if the clock in
/// force is of another kind than these.
pub(crate) fn show_time_controls(
    ui: &mut Ui,
    gui: &Gui,
    chosen: Option<Option<TimeControl>>,
) -> Option<Option<TimeControl>> {
    let all: Vec<_> =
        [None].into_iter().chain(PRESETS.map(|(minutes, increment)| control(minutes, increment))).collect();
    let buttons =
        all.iter().map(|&clock| Button::new("", describe(gui.words, clock), ButtonStyle::Tab(Some(clock) == chosen)));
    let preset =
        button_grid(ui, gui, if ui.available_width() >= 380.0 { 3 } else { 2 }, buttons).map(|index| all[index]);
    ui.add_space(4.0);

    let (minutes, increment) = chosen.flatten().map_or((0, 0), |clock| (clock.seconds.get() / 60, clock.increment));
    let labels = ["clock-minutes", "clock-less-time", "clock-more-time"];
    let time = stepper(ui, gui, labels, minutes, &MINUTES).map(|minutes| control(minutes, increment));
    let labels = ["clock-increment", "clock-less-increment", "clock-more-increment"];
    let bonus = stepper(ui, gui, labels, increment, &INCREMENTS).map(|increment| control(minutes.max(1), increment));
    preset.or(time).or(bonus)
}

/// A number with a minus and a plus button. Gives the one among `steps` that a click leads to.
fn stepper(ui: &mut Ui, gui: &Gui, [title, less, more]: [&str; 3], value: u16, steps: &[u16]) -> Option<u16> {
    let (look, row) = (gui.look, next_row(ui, CONTROL));
    let cell =
        |from_right: f32| row.with_min_x(row.right() - CONTROL).translate(vec2((1.0 - from_right) * CONTROL, 0.0));
    put_line(ui, row.with_max_x(cell(3.4).left()), Align2::LEFT_CENTER, &gui.words.get(title), look.body(), look.text);
    put_line(ui, cell(2.1), Align2::CENTER_CENTER, &value.to_string(), look.strong(), look.text);
    let step = |icon, id, next: Option<&u16>, rect| {
        let is_clicked = gui.button(icon, id, ButtonStyle::Icon).enabled(next.is_some()).show(ui, gui, rect);
        next.copied().filter(|_| is_clicked)
    };
    let down = step(icon::MINUS, less, steps.iter().rfind(|&&step| step < value), cell(3.2));
    step(icon::PLUS, more, steps.iter().find(|&&step| step > value), cell(1.0)).or(down)
}
