//! The library's filters. Each is a button that shows its value, and unfolds its choices below.

use std::ops::RangeInclusive;

use tablut_library::{EndingKind, GameResult, Order, Query, are_same_game};
use tablut_rules::Reason;

use super::{
    LibraryQuery,
    describe::{self, collection_name},
    list,
};
use crate::{
    screens::prelude::*,
    storage::{Collections, DeleteCollection},
};

/// The id of the message beside which a [`ClickResult`] says that a collection is deleted.
const DELETED: &str = "library-deleted";

/// The filter offers no more rule sets than this, though a file could bring other house rules with every game.
const MOST_RULES: usize = 100;

const RESULTS: [GameResult; 4] =
    [GameResult::Attackers, GameResult::Defenders, GameResult::Draw, GameResult::Unfinished];
/// Each with its key in the message `library-ending-name`.
const ENDINGS: [(EndingKind, &str); 11] = [
    (EndingKind::ByRule(Reason::Escape), "escape"),
    (EndingKind::ByRule(Reason::Capture), "capture"),
    (EndingKind::ByRule(Reason::EdgeFort), "fort"),
    (EndingKind::ByRule(Reason::Encirclement), "ring"),
    (EndingKind::ByRule(Reason::Repetition), "repetition"),
    (EndingKind::ByRule(Reason::NoMoves), "stuck"),
    (EndingKind::Resignation, "resignation"),
    (EndingKind::Timeout, "time"),
    (EndingKind::Agreement, "agreement"),
    (EndingKind::Forfeit, "forfeit"),
    (EndingKind::Unstated, "unstated"),
];
/// In plies.
const LENGTHS: [RangeInclusive<usize>; 5] = [0..=20, 21..=40, 41..=60, 61..=100, 101..=usize::MAX];
/// Each with its key in the message `library-order-name`.
const ORDERS: [(Order, &str); 7] = [
    (Order::Original, "original"),
    (Order::Newest, "newest"),
    (Order::Oldest, "oldest"),
    (Order::Shortest, "shortest"),
    (Order::Longest, "longest"),
    (Order::Player(Side::Attackers), "attackers"),
    (Order::Player(Side::Defenders), "defenders"),
];

struct Filter {
    /// The id of its name.
    name: &'static str,
    /// What it is set to. `None` while it lets every game through.
    value: Option<String>,
    choices: Vec<Button>,
}

impl Filter {
    /// A filter for one field of the query. The first choice is the one that lets every game through.
    fn of_field<T: PartialEq + Send + Sync + 'static>(
        name: &'static str,
        (present, set): (&T, fn(&mut Query, T)),
        choices: impl IntoIterator<Item = (T, String)>,
    ) -> Self {
        let mut filter = Self { name, value: None, choices: Vec::new() };
        for (value, label) in choices {
            let is_chosen = value == *present;
            if is_chosen && !filter.choices.is_empty() {
                filter.value = Some(label.clone());
            }
            let choose = move |search: &mut LibraryQuery| set(&mut search.query, value);
            filter.choices.push(Button::new("", label, ButtonStyle::Choice(is_chosen)).changes(choose));
        }
        filter
    }
}

/// Puts "Any" before the choices of an optional field.
fn or_any<T>(
    words: &Words,
    choices: impl IntoIterator<Item = (T, String)>,
) -> impl Iterator<Item = (Option<T>, String)> {
    [(None, words.get("library-any"))].into_iter().chain(choices.into_iter().map(|(value, label)| (Some(value), label)))
}

/// The choices of the first are drawn by [`show_collections`].
fn filters(words: &Words, search: &LibraryQuery, collections: &Collections) -> [Filter; 6] {
    let (query, chosen) = (&search.query, search.chosen(collections));
    let collection = search.collections.as_ref().map(|_| match &chosen[..] {
        [only] => collection_name(words, only),
        several => words.with("library-several", args![count = several.len()]),
    });
    let mut rules: Vec<&Rules> = Vec::from_iter(&query.rules);
    for played in chosen.iter().flat_map(|collection| collection.games.rules()).take(MOST_RULES) {
        rules.extend((!rules.iter().any(|known| are_same_game(known, played))).then_some(played));
    }
    let mut rules: Vec<_> = rules.into_iter().map(|rules| (rules.clone(), words.rules_name(rules))).collect();
    rules.sort_by(|(_, one), (_, other)| one.cmp(other));
    let results = RESULTS.map(|result| (result, describe::result_name(words, result)));
    let endings = ENDINGS.map(|(ending, key)| (ending, words.with("library-ending-name", args![ending = key])));
    let lengths = LENGTHS.map(|plies| (plies.clone(), length_name(words, &plies)));
    let orders = ORDERS.map(|(order, key)| (order, words.with("library-order-name", args![order = key])));
    [
        Filter { name: "library-collection", value: collection, choices: Vec::new() },
        Filter::of_field("library-rules", (&query.rules, |query, to| query.rules = to), or_any(words, rules)),
        Filter::of_field("library-result", (&query.result, |query, to| query.result = to), or_any(words, results)),
        Filter::of_field("library-ending", (&query.ending, |query, to| query.ending = to), or_any(words, endings)),
        Filter::of_field("library-length", (&query.plies, |query, to| query.plies = to), or_any(words, lengths)),
        Filter::of_field("library-order", (&query.order, |query, to| query.order = to), orders),
    ]
}

fn length_name(words: &Words, plies: &RangeInclusive<usize>) -> String {
    match (plies.start().div_ceil(2), *plies.end()) {
        (0, last) => words.with("library-up-to", args![moves = last / 2]),
        (first, usize::MAX) => words.with("library-over", args![moves = first - 1]),
        (first, last) => words.with("library-between", args![first = first, last = last / 2]),
    }
}

pub(super) fn show(ui: &mut Ui, gui: &Gui, search: &LibraryQuery, collections: &Collections) {
    let (memory, columns) = (ui.id().with("unfolded"), if ui.available_width() >= 480.0 { 3 } else { 2 });
    let mut unfolded: Option<usize> = ui.data(|data| data.get_temp(memory)).flatten();
    let mut filters = filters(gui.words, search, collections);
    for (row, indices) in [0, 1, 2, 3, 4, 5].chunks(columns).enumerate() {
        let cells = cells(next_row(ui, CONTROL), columns, GAP);
        for (&index, cell) in indices.iter().zip(cells) {
            let Filter { name, value, .. } = &filters[index];
            let icon = if unfolded == Some(index) { icon::CARET_UP } else { icon::CARET_DOWN };
            let label = value.clone().unwrap_or_else(|| gui.words.get(name));
            let button = Button::new(icon, label, ButtonStyle::Tab(value.is_some()));
            if button.show(&ui.new_child(UiBuilder::new().id_salt(index)), gui, cell) {
                unfolded = Some(index).filter(|_| unfolded != Some(index));
            }
        }
        if let Some(index) = unfolded.filter(|index| index / columns == row) {
            let choices = std::mem::take(&mut filters[index].choices);
            let frame = gui.look.floating_frame().shadow(default()).fill(gui.look.card.into()).inner_margin(8);
            let contents = |ui: &mut Ui| match index {
                0 => show_collections(ui, gui, search, collections),
                _ => show_choices(ui, gui, columns, choices),
            };
            unfolded = unfolded.filter(|_| !ui.push_id("choices", |ui| frame.show(ui, contents).inner).inner);
        }
    }
    ui.data_mut(|data| data.insert_temp(memory, unfolded));
}

/// True when one is chosen.
fn show_choices(ui: &mut Ui, gui: &Gui, columns: usize, choices: Vec<Button>) -> bool {
    let (mut is_chosen, mut choices) = (false, choices.into_iter().enumerate().peekable());
    while choices.peek().is_some() {
        for (cell, (index, choice)) in cells(next_row(ui, CONTROL), columns, GAP).zip(choices.by_ref()) {
            // Two house rules may have the same name.
            is_chosen |= choice.show(&ui.new_child(UiBuilder::new().id_salt(index)), gui, cell);
        }
    }
    is_chosen
}

/// Draws a row for each collection, to choose or to delete it. True when one is chosen.
fn show_collections(ui: &mut Ui, gui: &Gui, search: &LibraryQuery, collections: &Collections) -> bool {
    let choice = |label, ids: Option<Vec<String>>| {
        let style = ButtonStyle::Choice(search.collections == ids);
        Button::new("", label, style).changes(|search: &mut LibraryQuery| search.collections = ids)
    };
    let mut is_chosen = button_grid(ui, gui, 1, [choice(gui.words.get("library-all"), None)]).is_some();
    for collection in collections.all() {
        let label = describe::joined([
            collection_name(gui.words, collection),
            gui.words.games(collection.games.entries().len()),
        ]);
        let delete = (!collection.is_own()).then(|| delete_button(gui, &collection.id, ButtonStyle::Bare));
        let buttons = [choice(label, Some(vec![collection.id.clone()]))].into_iter().chain(delete);
        is_chosen |= ui.push_id(&collection.id, |ui| button_grid(ui, gui, 2, buttons)).inner == Some(0);
    }
    for (id, fault) in &collections.damaged {
        let (rect, delete) = (next_row(ui, 2.0 * CONTROL), delete_button(gui, id, ButtonStyle::Label));
        list::plain_row(&ui.new_child(UiBuilder::new().id_salt(id)), gui, rect, &fault.describe(gui.words), delete);
    }
    gui.show_click_result(ui, DELETED, gui.look.accent);
    is_chosen
}

fn delete_button(gui: &Gui, id: &str, style: ButtonStyle) -> Button {
    let said = gui.words.get(DELETED);
    gui.button(icon::TRASH, "games-delete", style)
        .sends(DeleteCollection(id.to_owned()))
        .changes(|search: &mut LibraryQuery| search.collections = None)
        .changes(|result: &mut ClickResult| result.0 = Some((DELETED, said)))
}
