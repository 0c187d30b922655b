//! The new-game dialog: who plays, by which rules and with which clocks.

use super::{
    balance, hard_side,
    options::{LONGEST_NAME, choose},
    show_opponents, time_controls,
};
use crate::{
    screens::{ladder::LadderResults, prelude::*},
    settings::{GameOptions, Opponent},
};

pub(super) fn show(panels: Panels, settings: Res<Settings>, results: Res<LadderResults>, active: ActiveSession) {
    let (options, frame) = (&settings.new_game, DialogFrame::new("new-game", 460.0).anchored(Anchor::High));
    let (gui, is_in_progress) = (panels.gui(), active.is_own_game_in_progress());
    let keep = is_in_progress.then(|| gui.labelled("", "keep-playing").sends(DismissDialog));
    let play = gui.button(icon::PLAY, "new-game-confirm", ButtonStyle::Primary).starts(options.session());
    panels.show_form(DialogFrame { is_tall: true, ..frame }, keep.into_iter().chain([play]).collect(), |ui, gui| {
        show_opponents(ui, gui, options);
        if options.opponent == Opponent::Friend {
            button_grid(ui, gui, 1, [gui.labelled(icon::GLOBE, "online-elsewhere").opens(Dialog::Online)]);
        }
        let clock = (time_controls::describe(gui.words, options.clock), Dialog::TimeControls);
        rules_and_clock_tiles(ui, gui, (&options.rules, Dialog::RuleSets), Some(clock));
        if !hard_side::show(ui, gui, options, &results)
            && let Some(balance) = balance::in_words(gui.words, &options.rules)
        {
            ui.label(fitted(ui, &balance, gui.look.small(), gui.look.quiet_text, ui.available_width()));
        }
        names(ui, gui, options);
        if switch(ui, gui.look, &gui.words.get("match-switch"), options.is_match) {
            choose(gui, |options| options.is_match ^= true);
        }
        if is_in_progress {
            small_print(ui, gui.look, gui.words.get("new-game-question"));
        }
    });
}

/// A tile for the rules and, if it is described, one for the clock. Each leads to the dialog that is given with it.
pub(crate) fn rules_and_clock_tiles(
    ui: &mut Ui,
    gui: &Gui,
    (rules, rules_dialog): (&Rules, Dialog),
    clock: Option<(String, Dialog)>,
) {
    let (Gui { words, look, .. }, row) = (gui, next_row(ui, 52.0));
    let (left, right) = if clock.is_some() { halves(row) } else { (row, row) };
    let show = |rect: Rect, title: &str, value: String, dialog| {
        let title = words.get(title);
        let is_clicked = tile(ui, look, rect, &format!("{title}: {value}"), TileStyle::Plain);
        let (at, width) = (rect.left_center() + vec2(rect.height() + 2.0, -1.0), rect.width() - rect.height() - 8.0);
        paint_text(ui, at, Align2::LEFT_BOTTOM, fitted(ui, &title, look.small(), look.quiet_text, width));
        paint_text(ui, at, Align2::LEFT_TOP, fitted(ui, &value, look.strong(), look.text, width));
        if is_clicked {
            gui.open(dialog);
        }
    };
    let picture = |rect: Rect| Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(6.0);
    show(left, "sets-title", words.rules_name(rules), rules_dialog);
    small_board::show(ui, gui, picture(left), rules, &rules.start());
    if let Some((clock, dialog)) = clock {
        show(right, "clock-title", clock, dialog);
        paint_icon(ui, look, picture(right).center(), icon::TIMER, 1.9, look.quiet_text);
    }
}

fn names(ui: &mut Ui, gui: &Gui, options: &GameOptions) {
    match options.opponent {
        Opponent::Watch => {}
        Opponent::Computer => {
            let row = next_row(ui, CONTROL);
            show_own_name(ui, gui, options, row);
        }
        Opponent::Friend => {
            let (left, right) = halves(next_row(ui, CONTROL));
            show_name(ui, gui, options, Seat::First, &gui.words.about("name-of-side", Side::Defenders), left);
            show_name(ui, gui, options, Seat::Second, &gui.words.about("name-of-side", Side::Attackers), right);
        }
    }
}

/// The field for the player's own name, which is that of the first seat.
pub(crate) fn show_own_name(ui: &mut Ui, gui: &Gui, options: &GameOptions, rect: Rect) {
    show_name(ui, gui, options, Seat::First, &gui.words.get("name-own"), rect);
}

fn show_name(ui: &mut Ui, gui: &Gui, options: &GameOptions, seat: Seat, label: &str, rect: Rect) {
    let (id, text) = (ui.id().with(seat as usize), &options.names[seat as usize]);
    if let Some(typed) = (Field { id, label, text, limit: LONGEST_NAME, is_multiline: false }).show(ui, gui, rect) {
        choose(gui, move |options| options.names[seat as usize] = typed);
    }
}
