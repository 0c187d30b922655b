//! The rule sets to choose from, each with its board and how it differs.

use super::{balance, options::choose};
use crate::{screens::prelude::*, storage::HouseRules};

const HEIGHT: f32 = 148.0;
const BOARD: f32 = 100.0;
/// The default, the fair game for newcomers, and for each board those that most people play.
const POPULAR: [&str; 6] = ["classic", "market", "copenhagen", "tablut-w", "simple-tafl", "brandubh"];
/// The tabs: the popular rule sets, and then all those of each size of board.
const BOARDS: [Option<u8>; 4] = [None, Some(7), Some(9), Some(11)];

/// Reads the house rules again, since another window may have changed them.
pub(crate) fn reload_house_rules(mut house_rules: ResMut<HouseRules>) {
    house_rules.reload();
}

pub(super) fn show(panels: Panels, settings: Res<Settings>, house_rules: Res<HouseRules>) {
    // The way to the house rules comes first, since the tiles may fill more than the window.
    let edit = |ui: &mut Ui, gui: &Gui| {
        button_grid(ui, gui, 1, [gui.labelled(icon::SLIDERS_HORIZONTAL, "house-open").opens(Dialog::HouseRules)]);
    };
    if let Some(rules) = ask_for_rules(&panels, &house_rules, &settings.new_game.rules, edit) {
        choose(&panels.gui(), |options| options.rules = rules);
    }
}

/// Draws the dialog of rule sets, with `heading` at its top. A click on a rule set gives it, and dismisses the dialog.
pub(crate) fn ask_for_rules(
    panels: &Panels,
    house_rules: &HouseRules,
    in_force: &Rules,
    heading: impl FnOnce(&mut Ui, &Gui),
) -> Option<Rules> {
    let mut chosen = None;
    panels.show_dialog(DialogFrame::new("sets-title", 780.0).anchored(Anchor::Top), |ui, gui| {
        heading(ui, gui);
        chosen = show_rule_sets(ui, gui, house_rules, in_force).inspect(|_| gui.send(DismissDialog));
    });
    chosen
}

/// Draws a tile for each rule set of the chosen tab and for the house rules, and gives the one that is clicked.
fn show_rule_sets(ui: &mut Ui, gui: &Gui, house_rules: &HouseRules, in_force: &Rules) -> Option<Rules> {
    let Gui { words, look, .. } = gui;
    let board = choose_board(ui, gui, in_force);
    let built_in: Vec<Rules> = match board {
        None => {
            small_print(ui, look, words.with("sets-fair", args![rules = words.rules_name(&balance::fair_rules())]));
            POPULAR.into_iter().filter_map(Rules::named).collect()
        }
        Some(size) => {
            let mut of_size: Vec<Rules> = Rules::built_in().filter(|rules| rules.size() == size).collect();
            of_size.sort_by_key(|rules| !POPULAR.contains(&rules.name()));
            of_size
        }
    };
    let mut chosen = ui.push_id("built-in", |ui| show_tiles(ui, gui, &built_in, in_force)).inner;
    small_print(ui, look, words.get("sets-source"));

    let mut own: Vec<Rules> = house_rules.all().filter(|rules| !rules.is_built_in()).cloned().collect();
    own.extend((!in_force.is_built_in() && !own.contains(in_force)).then(|| in_force.clone()));
    own.retain(|rules| board.is_none_or(|size| rules.size() == size));
    if !own.is_empty() {
        subheading(ui, look, words.get("sets-own"));
        chosen = chosen.or(show_tiles(ui, gui, &own, in_force));
    }
    chosen
}

/// Draws the tabs, and gives the size of board of the chosen one. At first that is a tab with the rules in force.
fn choose_board(ui: &mut Ui, gui: &Gui, in_force: &Rules) -> Option<u8> {
    let first = (in_force.is_built_in() && !POPULAR.contains(&in_force.name())).then(|| in_force.size());
    let label = |tab: Option<u8>| match tab {
        None => gui.words.get("sets-first"),
        Some(size) => gui.words.with("sets-board", args![size = size]),
    };
    let first = BOARDS.iter().position(|&tab| tab == first).unwrap_or_default();
    BOARDS[dialog_tabs(ui, gui, first, BOARDS.map(|tab| Button::new("", label(tab), ButtonStyle::Label)))]
}

fn show_tiles(ui: &mut Ui, gui: &Gui, all: &[Rules], in_force: &Rules) -> Option<Rules> {
    let columns = if ui.available_width() >= 600.0 { 2 } else { 1 };
    let mut chosen = None;
    for (line, sets) in all.chunks(columns).enumerate() {
        for (column, (rules, rect)) in sets.iter().zip(cells(next_row(ui, HEIGHT), columns, GAP)).enumerate() {
            // Two house rules may have the same name.
            if show_one(&ui.new_child(UiBuilder::new().id_salt((line, column))), gui, rules, rules == in_force, rect) {
                chosen = Some(rules.clone());
            }
        }
    }
    chosen
}

fn show_one(ui: &Ui, gui: &Gui, rules: &Rules, is_chosen: bool, rect: Rect) -> bool {
    let (look, name) = (gui.look, gui.words.rules_name(rules));
    let is_clicked = tile(ui, look, rect, &name, TileStyle::Choice(is_chosen));
    let board = Rect::from_min_size(rect.min + vec2(8.0, (HEIGHT - BOARD) / 2.0), Vec2::splat(BOARD));
    small_board::show(ui, gui, board, rules, &rules.start());

    let text = rect.shrink(8.0).with_min_x(board.right() + 12.0);
    let title = put_line(ui, text, Align2::LEFT_TOP, &name, look.heading(1.15), look.accent);
    let detail = match rules.is_built_in() {
        true => gui.words.with("set-detail", args![name = rules.name()]),
        false => gui.words.about_rules("set-detail-house", rules, Side::Attackers),
    };
    let mut room = text.with_min_y(title.bottom() + 3.0);
    if let Some(mut balance) = balance::in_words(gui.words, rules) {
        if rules.is_built_in() {
            let games = gui.words.number(rules.recorded_games().unwrap_or_default() as usize);
            let players = args![name = rules.name(), games = games];
            balance = format!("{} {balance}", gui.words.with("set-players", players));
        }
        let balance = shrunk(ui, &balance, look.small(), look.quiet_text, vec2(room.width(), 0.5 * room.height()));
        room.max.y = put_text(ui, room.left_bottom(), Align2::LEFT_BOTTOM, balance).top() - 2.0;
    }
    put_wrapped(ui, room, Align2::LEFT_TOP, &detail, look.small(), look.text);
    is_clicked
}
