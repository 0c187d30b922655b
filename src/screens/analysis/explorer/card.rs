//! The opening explorer's card: a row for each move, with a bar of how it scored, and then some of the games.

use tablut_library::{Continuation, Score};

use super::Explorer;
use crate::{
    screens::{
        analysis::actions::AnalysisAction,
        library::{LibraryQuery, ListedGame},
        prelude::*,
    },
    storage::{Collections, FileRequest},
};

const MOVE_WIDTH: f32 = 74.0;
const COUNT_WIDTH: f32 = 56.0;

pub(crate) fn show(ui: &mut Ui, gui: &Gui, explorer: &Explorer, collections: &Collections, rect: Rect) {
    card(ui, gui.look, rect, gui.look.border);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(4.0)).id_salt("explorer"));
    // Each position has a list of its own, which starts at its top.
    let position = explorer.search.query.position.as_ref().map(|(_, position)| position);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        match explorer.search.collections.as_deref() {
            _ if !collections.are_ready() => remark(ui, gui, "library-reading"),
            Some([]) if collections.opened.is_empty() => show_invitation(ui, gui),
            _ => return show_findings(ui, gui, explorer),
        }
        None
    };
    let hovered = ui.push_id(position, |ui| scroll(ui, contents)).inner;
    if hovered != explorer.hovered && !gui.has_dialog() {
        gui.change(move |explorer: &mut Explorer| explorer.hovered = hovered);
    }
}

fn remark(ui: &mut Ui, gui: &Gui, id: &str) {
    egui::Frame::new().inner_margin(6).show(ui, |ui| small_print(ui, gui.look, gui.words.get(id)));
}

/// Says where to get a collection.
fn show_invitation(ui: &mut Ui, gui: &Gui) {
    remark(ui, gui, "library-none");
    let open = gui.labelled(icon::FOLDER_OPEN, "file-open").sends(FileRequest::Open);
    let own = gui.labelled("", "explorer-own").changes(|settings: &mut Settings| settings.explorer.own_games = true);
    button_grid(ui, gui, 2, [open, own]);
}

/// Gives the move that the pointer is on.
fn show_findings(ui: &mut Ui, gui: &Gui, explorer: &Explorer) -> Option<Move> {
    let (Gui { look, words, .. }, found) = (gui, &explorer.found);
    let head = next_row(ui, CONTROL);
    let (title, sources) = head.split_left_right_at_x(head.right() - CONTROL);
    let count = words.with("explorer-count", args![games = words.games(found.score.games)]);
    put_line(ui, title.shrink2(vec2(8.0, 0.0)), Align2::LEFT_CENTER, &count, look.strong(), look.text);
    let choose = gui.button(icon::SLIDERS_HORIZONTAL, "explorer-sources", ButtonStyle::Bare);
    choose.opens(Dialog::ExplorerSources).show(ui, gui, sources);
    if found.games.is_empty() {
        remark(ui, gui, "explorer-empty");
        return None;
    }

    let mut hovered = None;
    for continuation in &found.moves {
        let row = next_row(ui, move_list::row_height(ui));
        hovered = hovered.or(show_move(ui, gui, continuation, row).then_some(continuation.chosen));
    }
    let line = next_row(ui, 2.0 * GAP);
    ui.painter().hline(line.x_range(), line.center().y, (1.0, look.border));
    for game in &explorer.games {
        let row = next_row(ui, CONTROL);
        show_game(ui, gui, game, &explorer.search, row);
    }
    let all = gui.button(icon::BOOKS, "explorer-all", ButtonStyle::Quiet).opens(Dialog::Library);
    let search = explorer.search.clone();
    button_grid(ui, gui, 1, [all.changes(|present: &mut LibraryQuery| *present = search)]);
    hovered
}

/// A click plays the move. True while the pointer or the keyboard's focus is on it.
fn show_move(ui: &Ui, gui: &Gui, continuation: &Continuation, rect: Rect) -> bool {
    let (Gui { look, words, .. }, &Continuation { chosen, score, .. }) = (gui, continuation);
    let [attackers, defenders, draws] =
        [score.attackers, score.defenders, score.draws].map(|count| words.number(count));
    let (name, games) = (chosen.to_string(), words.games(score.games));
    let label = args![move = &name, games = games, attackers = attackers, defenders = defenders, draws = draws];
    let label = words.with("explorer-move", label);
    let response = clickable_row(ui, look, rect, ui.id().with(&name), &label);
    let is_pointed_at = response.hovered() || response.has_focus();

    let (start, count) = (rect.left_center(), words.number(score.games));
    paint_text(
        ui,
        start + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        fitted(ui, &name, look.body(), look.text, MOVE_WIDTH - 8.0),
    );
    let count = fitted(ui, &count, look.small(), look.quiet_text, COUNT_WIDTH - 4.0);
    paint_text(ui, start + vec2(MOVE_WIDTH + COUNT_WIDTH, 0.0), Align2::RIGHT_CENTER, count);
    let bar = Rect::from_center_size(rect.center(), vec2(rect.width() - 16.0, 18.0));
    paint_score(ui, gui, score, is_pointed_at, bar.with_min_x(rect.left() + MOVE_WIDTH + COUNT_WIDTH + 10.0));
    if response.clicked() {
        gui.send(AnalysisAction::Play(chosen));
    }
    is_pointed_at
}

/// The defenders' wins are at the left, as in the bar of winning chances. Draws and unfinished games are in the middle.
/// Each part shows its share, or its number of games if `shows_counts`.
fn paint_score(ui: &Ui, gui: &Gui, score: Score, shows_counts: bool, bar: Rect) {
    let (look, pieces) = (gui.look, &gui.theme.style.pieces);
    let parts = [
        (score.defenders, pieces.defender),
        (score.games - score.defenders - score.attackers, look.button_hover),
        (score.attackers, pieces.attacker),
    ];
    let mut left = bar.left();
    for (games, fill) in parts {
        let (share, fill) = (games as f32 / score.games as f32, Color32::from(fill));
        let part = Rect::from_x_y_ranges(left..=left + share * bar.width(), bar.y_range());
        ui.painter_at(part).rect_filled(bar, 4, fill);
        let ink = if fill.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
        let text = match shows_counts {
            true => gui.words.number(games),
            false => gui.words.percent(share),
        };
        let text = ui.painter().layout_no_wrap(text, look.caption(), ink);
        if text.size().x + 4.0 <= part.width() {
            paint_text(ui, part.center(), Align2::CENTER_CENTER, text);
        }
        left = part.right();
    }
    ui.painter().rect_stroke(bar, 4, (1.0, look.quiet_text), StrokeKind::Inside);
}

/// A click opens the game at this position. The library then has the list that it is from.
fn show_game(ui: &Ui, gui: &Gui, game: &ListedGame, search: &LibraryQuery, rect: Rect) {
    let (title, about) = game.describe_with_result(gui.words);
    let label = format!("{}: {title}", gui.words.get("library-open"));
    if clickable_row(ui, gui.look, rect, ui.id().with(game.index), &label).clicked() {
        let search = search.clone();
        gui.change(|present: &mut LibraryQuery| *present = search);
        gui.send(game.clone());
    }
    put_titled(ui, gui.look, rect.shrink2(vec2(8.0, 0.0)), (&title, gui.look.text), (&about, gui.look.quiet_text));
}
