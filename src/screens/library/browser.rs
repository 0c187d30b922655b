//! The library's dialog: a search field, the filters, and the games that they find.

use super::{
    LibraryQuery,
    export::{Format, export},
    filters,
    list::{self, GameRow},
    search::SearchResults,
};
use crate::{
    screens::prelude::*,
    storage::{Collections, FileRequest},
    view::ShownPosition,
};

const LONGEST_SEARCH: usize = 100;

pub(super) fn show(
    panels: Panels,
    (search, results, collections): (Res<LibraryQuery>, Res<SearchResults>, Res<Collections>),
    (board, shown): (Res<Board>, Res<ShownPosition>),
) {
    panels.show_dialog(DialogFrame::new("library", 720.0).anchored(Anchor::Top), |ui, gui| {
        show_search_field(ui, gui, &search);
        filters::show(ui, gui, &search, &collections);
        show_position_switch(ui, gui, &search, board.game(), shown.plies);
        if collections.are_ready() && collections.opened.is_empty() {
            small_print(ui, gui.look, gui.words.get("library-none"));
        }
        if results.list.len() == 0 && !collections.are_ready() {
            ui.label(gui.words.get("library-reading"));
            return;
        }
        show_count(ui, gui, &search, &results);
        list::show(ui, results.list.len(), |ui, index, rect| show_game(ui, gui, &results, index, rect));
    });
}

fn show_search_field(ui: &mut Ui, gui: &Gui, search: &LibraryQuery) {
    let (row, id, label) = (next_row(ui, CONTROL), ui.id().with("search"), &gui.words.get("library-search"));
    let field = Field { id, label, text: &search.query.words, limit: LONGEST_SEARCH, is_multiline: false };
    if let Some(words) = field.show(ui, gui, row.with_max_x(row.right() - CONTROL - GAP)) {
        gui.change(|search: &mut LibraryQuery| search.query.words = words);
    }
    let open = gui.button(icon::FOLDER_OPEN, "file-open", ButtonStyle::Icon).sends(FileRequest::Open);
    open.show(ui, gui, row.with_min_x(row.right() - CONTROL));
}

/// The position is the one that was on the board when the switch was turned on. It stays while the player looks at the
/// games that were found.
fn show_position_switch(ui: &mut Ui, gui: &Gui, search: &LibraryQuery, game: &Game, plies: usize) {
    let on_board = (game.rules().clone(), *game.position_after(plies.min(game.plies().len())));
    let chosen = search.query.position.as_ref();
    let id =
        if chosen.is_none_or(|chosen| *chosen == on_board) { "library-position" } else { "library-earlier-position" };
    if switch(ui, gui.look, &gui.words.get(id), chosen.is_some()) {
        let position = chosen.is_none().then_some(on_board);
        gui.change(|search: &mut LibraryQuery| search.query.position = position);
    }
}

/// Draws the number of games, and the buttons that export them or, if some are ticked, only those.
fn show_count(ui: &mut Ui, gui: &Gui, search: &LibraryQuery, results: &SearchResults) {
    let (Gui { words, look, .. }, SearchResults { list, ticked }) = (gui, results);
    let count = match ticked.len() {
        0 => words.games(list.len()),
        some => words.with("library-ticked", args![ticked = words.number(some), games = words.games(list.len())]),
    };
    if list.len() == 0 {
        subheading(ui, look, count);
        let clear = gui.labelled(icon::X, "library-clear").changes(|search: &mut LibraryQuery| *search = default());
        button_grid(ui, gui, 1, (*search != LibraryQuery::default()).then_some(clear));
        return;
    }
    let row = next_row(ui, CONTROL);
    let (left, right) = match row.width() >= 560.0 {
        true => row.split_left_right_at_fraction(0.42),
        false => (row, next_row(ui, CONTROL)),
    };
    put_line(ui, left, Align2::LEFT_CENTER, &count, look.heading(1.2), look.accent);
    let formats = [("file-save", Format::OpenTafl), ("file-save-pgn", Format::Pgn)];
    if let Some(index) = button_row(ui, gui, right, formats.map(|(id, _)| gui.labelled(icon::DOWNLOAD_SIMPLE, id))) {
        gui.act(|commands| commands.run_system_cached_with(export, formats[index].1));
    }
}

fn show_game(ui: &Ui, gui: &Gui, results: &SearchResults, index: usize, rect: Rect) {
    let Some(game) = results.list.get(index) else {
        card(ui, gui.look, rect, gui.look.border);
        put_line(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &gui.words.get("library-damaged"),
            gui.look.small(),
            gui.look.warning,
        );
        return;
    };
    let is_ticked = results.ticked.contains(&index);
    let (icon, style) =
        if is_ticked { (icon::CHECK_SQUARE, ButtonStyle::Toggle(true)) } else { (icon::SQUARE, ButtonStyle::Bare) };
    let tick = gui.button(icon, "library-tick", style).changes(move |results: &mut SearchResults| {
        _ = if is_ticked { results.ticked.remove(&index) } else { results.ticked.insert(index) };
    });
    let ((title, about), verb) = (game.describe(gui.words), gui.words.get("library-open"));
    if (GameRow { record: &game.session.info.record, title, about, verb, buttons: vec![tick] }).show(ui, gui, rect) {
        gui.send(game);
    }
}
