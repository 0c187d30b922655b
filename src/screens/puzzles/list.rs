//! Choosing a puzzle: the rows of the Learn menu, the dialog with its filters, and the grid of numbers.

use tablut_puzzles::{Grade, Motif, Puzzle};

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt},
    daily::{puzzle_of, today},
    filter::{PuzzleFilter, has_puzzles},
    names::{grade_name, motif_name, task_in_words},
};
use crate::screens::{prelude::*, tutor::LearningProgress};

pub(super) fn menu_rows(panels: Panels, progress: Res<LearningProgress>) -> Vec<MenuRow> {
    let (gui, all) = (&panels.gui(), Puzzle::wins_and_defences());
    let solved = all.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    let count = gui.words.with("learn-puzzles", args![done = solved, all = all.len()]);
    vec![
        MenuRow::new(gui.labelled(icon::PUZZLE_PIECE, "puzzles").opens(Dialog::Puzzles), count),
        daily_row(gui, &progress),
    ]
}

pub(super) fn daily_row(gui: &Gui, progress: &LearningProgress) -> MenuRow {
    let (words, daily) = (gui.words, puzzle_of(today()));
    let task = match progress.has_solved_daily(today()) {
        true => words.get("learn-daily-solved"),
        false => task_in_words(words, daily, daily.moves().into()),
    };
    let detail = format!("{task} {}", words.with("puzzle-streak", args![days = progress.streak()]));
    let button = gui.labelled("", "puzzle-daily").sends(OpenPuzzle(daily));
    MenuRow { button, detail: detail.trim_end().to_owned(), picture: RowPicture::Board(Box::new(daily.game())) }
}

/// A button that narrows the puzzles down to one value of a field. A second click takes that off again.
fn filter_button<T: Copy + PartialEq>(
    mut filter: PuzzleFilter,
    label: String,
    value: T,
    field: fn(&mut PuzzleFilter) -> &mut Option<T>,
) -> Button {
    let is_on = field(&mut filter).take() == Some(value);
    *field(&mut filter) = (!is_on).then_some(value);
    Button::new("", label, ButtonStyle::Tab(is_on)).does(move |commands| commands.insert_resource(filter))
}

pub(super) fn show_dialog(
    panels: Panels,
    (filter, progress): (Res<PuzzleFilter>, Res<LearningProgress>),
    attempt: Option<Res<PuzzleAttempt>>,
) {
    let open = attempt.filter(|_| panels.screen() == Screen::Puzzle).map(|attempt| attempt.puzzle);
    panels.show_dialog(DialogFrame::new("puzzles", 700.0).anchored(Anchor::Top), |ui, gui| {
        let (filter, is_wide) = (*filter, ui.available_width() >= 520.0);
        let first = filter.next(None, &progress).map(OpenPuzzle);
        button_grid(ui, gui, 1, [gui.button(icon::PLAY, "puzzle-start", ButtonStyle::Primary).sends_if(first)]);
        ui.spacing_mut().item_spacing.y = GAP;

        if is_wide || unfold_filters(ui, gui, filter) {
            show_filters(ui, gui, filter, is_wide);
        }
        show_count(ui, gui, filter, &progress);
        show_grid(ui, gui, filter, &progress, open);
    });
}

/// In a narrow dialog the filters would push the puzzles out of sight, so one button stands for them. True while it is on.
fn unfold_filters(ui: &mut Ui, gui: &Gui, filter: PuzzleFilter) -> bool {
    let memory = ui.id().with("unfolded");
    let was_on = ui.data(|data| data.get_temp(memory)).unwrap_or(false);
    let rules = Rules::built_in().nth(filter.rules).map(|rules| gui.words.rules_name(&rules)).unwrap_or_default();
    let label = gui.words.with("puzzle-filter-button", args![rules = rules]);
    let is_on = was_on
        != button_grid(ui, gui, 1, [Button::new(icon::SLIDERS_HORIZONTAL, label, ButtonStyle::Tab(was_on))]).is_some();
    ui.data_mut(|data| data.insert_temp(memory, is_on));
    is_on
}

fn show_filters(ui: &mut Ui, gui: &Gui, filter: PuzzleFilter, is_wide: bool) {
    let words = gui.words;
    small_print(ui, gui.look, words.get("puzzle-filters"));
    let grades = Grade::ALL.map(|grade| filter_button(filter, grade_name(words, grade), grade, |all| &mut all.grade));
    let sides = Side::BOTH.map(|side| filter_button(filter, words.about("side", side), side, |all| &mut all.side));
    let motifs = Motif::ALL.map(|motif| filter_button(filter, motif_name(words, motif), motif, |all| &mut all.motif));
    let tab = |label: String, chosen: PuzzleFilter| {
        let button = Button::new("", label, ButtonStyle::Tab(chosen == filter)).enabled(chosen.is_on_offer());
        button.does(move |commands| commands.insert_resource(chosen))
    };
    let rule_sets = Rules::built_in().enumerate().filter(|&(index, _)| has_puzzles(index));
    let rule_sets =
        rule_sets.map(|(index, rules)| tab(words.rules_name(&rules), PuzzleFilter { rules: index, ..filter }));
    let kinds = [("puzzle-wins", false), ("puzzle-defences", true)]
        .map(|(id, has_defences)| tab(words.get(id), PuzzleFilter { has_defences, ..filter }));
    button_grid(ui, gui, if is_wide { 4 } else { 2 }, rule_sets);
    button_grid(ui, gui, 2, kinds);
    ui.add_space(GAP);
    button_grid(ui, gui, if is_wide { 4 } else { 2 }, grades);
    button_grid(ui, gui, 2, sides);
    button_grid(ui, gui, if is_wide { 4 } else { 2 }, motifs);
}

/// How many are solved, the rating, and what the marks in the grid mean.
pub(super) fn show_count(ui: &mut Ui, gui: &Gui, filter: PuzzleFilter, progress: &LearningProgress) {
    let (solved, all) = (filter.puzzles().filter(|(_, puzzle)| progress.has_solved(puzzle)), filter.puzzles());
    let counts = args![solved = solved.count(), all = all.count(), rating = progress.rating().0.to_string()];
    small_print(ui, gui.look, gui.words.with("puzzle-standing", counts));
    let row = next_row(ui, 18.0);
    for ((id, is_alone), cell) in [("puzzle-mark-alone", true), ("puzzle-mark-helped", false)].into_iter().zip(cells(
        row.with_max_x(row.right().min(row.left() + 340.0)),
        2,
        GAP,
    )) {
        paint_solved_mark(ui, gui, cell.left_center() + vec2(5.0, 0.0), is_alone);
        put_line(
            ui,
            cell.with_min_x(cell.left() + 16.0),
            Align2::LEFT_CENTER,
            &gui.words.get(id),
            gui.look.small(),
            gui.look.quiet_text,
        );
    }
}

/// A dot for a puzzle that was solved at the first try, and a ring for one that took help.
fn paint_solved_mark(ui: &Ui, gui: &Gui, at: Pos2, is_alone: bool) {
    ui.painter().circle(at, 3.2, if is_alone { gui.look.accent } else { gui.look.button }, (1.3, gui.look.accent));
}

/// The puzzles' numbers, with a mark on those that are solved.
pub(super) fn show_grid(
    ui: &mut Ui,
    gui: &Gui,
    filter: PuzzleFilter,
    progress: &LearningProgress,
    open: Option<&Puzzle>,
) {
    let puzzles: Vec<_> = filter.puzzles().collect();
    let columns = (((ui.available_width() + GAP) / (CONTROL + GAP + 4.0)) as usize).max(1);

    ui.spacing_mut().item_spacing.y = GAP;
    for puzzles in puzzles.chunks(columns) {
        for (&(number, puzzle), rect) in puzzles.iter().zip(cells(next_row(ui, CONTROL), columns, GAP)) {
            let is_open = open.is_some_and(|open| open.id() == puzzle.id());
            if is_open && !gui.has_dialog() && has_changed(ui.ctx(), ui.id().with("puzzle in sight"), number) {
                ui.scroll_to_rect(rect.expand(CONTROL), None);
            }
            // The rows just out of sight are there for the keyboard to go to.
            if !ui.is_rect_visible(rect.expand(2.0 * CONTROL)) {
                continue;
            }
            let button = Button::new("", number.to_string(), ButtonStyle::Tab(is_open));
            let id = button.id(ui);
            button.sends(OpenPuzzle(puzzle)).show(ui, gui, rect);
            if progress.has_solved(puzzle) {
                let name = gui.words.with("puzzle-entry-solved", args![number = number.to_string()]);
                ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
                paint_solved_mark(ui, gui, rect.right_top() + vec2(-8.0, 8.0), progress.has_solved_alone(puzzle));
            }
        }
    }
}
