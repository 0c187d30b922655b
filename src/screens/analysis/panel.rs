//! Shares out the analysis board's panel. A low one shows one of its parts at a time.

use bevy::ecs::system::SystemParam;
use tablut_rules::MoveTree;

use super::{
    Analysis,
    actions::AnalysisAction,
    explorer::{self, Explorer},
    lines, listed_game,
    reviewed_line::ReviewedLine,
    tree,
};
use crate::{
    screens::{
        mistakes::OpenMistakes,
        prelude::*,
        review,
        side_game::{self, OpenSideGame},
    },
    storage::Collections,
    view::ShownPosition,
};
use tablut_engine::Lines;

const LONGEST_COMMENT: usize = 10_000;
const GRAPH_HEIGHT: f32 = 76.0;
const SUMMARY_HEIGHT: f32 = 150.0;
const COMMENT_HEIGHT: f32 = 52.0;
/// The least heights of the list of moves and of the opening explorer.
const TREE_HEIGHT: f32 = 90.0;
const EXPLORER_HEIGHT: f32 = 170.0;

#[derive(Clone, Copy, PartialEq)]
enum PanelPart {
    Review,
    Lines,
    Explorer,
    Moves,
    Comment,
}

/// The resources that the parts of the panel read.
#[derive(SystemParam)]
pub(super) struct AnalysisPanelData<'w> {
    analysis: Res<'w, Analysis>,
    board: Res<'w, Board>,
    shown: Res<'w, ShownPosition>,
    settings: Res<'w, Settings>,
    explorer: Res<'w, Explorer>,
    collections: Res<'w, Collections>,
}

impl AnalysisPanelData<'_> {
    /// A review needs the explorer's room.
    fn shows_explorer(&self) -> bool {
        self.settings.explorer.shown && self.analysis.review.is_none()
    }

    /// Takes room at the top of `space` for the card of a game from the library.
    fn show_listed_game(&self, ui: &Ui, gui: &Gui, space: &mut Space) {
        if let Some(game) = &self.analysis.listed {
            listed_game::show(ui, gui, game, space.top(listed_game::HEIGHT));
        }
    }
}

pub(super) fn show(panels: Panels, view: AnalysisPanelData) {
    panels.show_panel(|ui, gui| {
        let space = Space::of(ui);
        let review = if view.analysis.review.is_some() { GRAPH_HEIGHT + SUMMARY_HEIGHT + 2.0 * space.gap } else { 0.0 };
        let listed = if view.analysis.listed.is_some() { listed_game::HEIGHT + space.gap } else { 0.0 };
        let cards = lines_height(ui, &view.analysis) + review + listed + COMMENT_HEIGHT + TREE_HEIGHT;
        let least = 3.0 * CONTROL + cards + 5.0 * space.gap;
        if space.rect.height() >= least { roomy(ui, gui, &view, space) } else { compact(ui, gui, &view, space) }
    });
}

/// A review has one line for each position, and needs the room of the others.
fn lines_height(ui: &Ui, analysis: &Analysis) -> f32 {
    lines::height(ui, if analysis.review.is_some() { 1 } else { Lines::MOST })
}

fn roomy(ui: &mut Ui, gui: &Gui, view: &AnalysisPanelData, mut space: Space) {
    let analysis = &*view.analysis;
    let title = gui.words.get(if analysis.review.is_some() { "review" } else { "analysis" });
    let is_exploring = view.shows_explorer();
    let explore =
        gui.button(icon::COMPASS, "explorer", if is_exploring { ButtonStyle::Toggle(true) } else { ButtonStyle::Bare });
    let explore = explore.changes(move |settings: &mut Settings| settings.explorer.shown = !is_exploring);
    let icons = analysis.review.is_none().then_some(explore).into_iter();
    let icons = icons.chain([rules_button(gui), menu_button(gui, ButtonStyle::Bare)]);
    header(ui, gui, space.top(CONTROL), &title, icons.collect());
    view.show_listed_game(ui, gui, &mut space);
    lines::show(ui, gui, analysis, &view.board, space.top(lines_height(ui, analysis)));
    if let Some(review) = &analysis.review {
        let rect = space.top(GRAPH_HEIGHT + SUMMARY_HEIGHT + space.gap);
        show_review(ui, gui, view, review, Space { rect, ..space });
    }
    let [last, second_last] = [CONTROL; 2].map(|height| space.bottom(height));
    if !is_exploring {
        let comment = space.bottom(COMMENT_HEIGHT);
        tree::show(ui, gui, analysis, &view.shown, space.rect);
        show_comment(ui, gui, analysis, comment);
    } else {
        // The explorer takes the comment's place and, in a low window, that of the moves too.
        if space.rect.height() >= TREE_HEIGHT + EXPLORER_HEIGHT {
            tree::show(ui, gui, analysis, &view.shown, space.top(TREE_HEIGHT.max(0.28 * space.rect.height())));
        }
        explorer::card::show(ui, gui, &view.explorer, &view.collections, space.rect);
    }
    button_row(ui, gui, second_last, steps(gui, analysis).into_iter().chain(next_mistake_button(gui, analysis)));
    button_row(ui, gui, last, [flip_button(gui), pen_button(gui, analysis), main_button(gui, view)]);
}

fn compact(ui: &mut Ui, gui: &Gui, view: &AnalysisPanelData, mut space: Space) {
    let (analysis, top) = (&*view.analysis, space.top(CONTROL));
    back_button(gui).show(ui, gui, top.with_max_x(top.left() + CONTROL));
    let part = choose_part(ui, gui, view, top.shrink2(vec2(CONTROL + space.gap, 0.0)));
    menu_button(gui, ButtonStyle::Icon).show(ui, gui, top.with_min_x(top.right() - CONTROL));

    let last = space.bottom(CONTROL);
    match (part, &analysis.review) {
        (PanelPart::Review, Some(review)) => show_review(ui, gui, view, review, space),
        (PanelPart::Review | PanelPart::Lines, _) => lines::show(ui, gui, analysis, &view.board, space.rect),
        (PanelPart::Explorer, _) => explorer::card::show(ui, gui, &view.explorer, &view.collections, space.rect),
        (PanelPart::Moves, _) => {
            view.show_listed_game(ui, gui, &mut space);
            tree::show(ui, gui, analysis, &view.shown, space.rect);
        }
        (PanelPart::Comment, _) => show_comment(ui, gui, analysis, space.rect),
    }
    let [_, previous, next, _] = steps(gui, analysis);
    let third = next_mistake_button(gui, analysis).filter(|_| !analysis.has_pen);
    let third = third.unwrap_or_else(|| pen_button(gui, analysis));
    button_row(ui, gui, last, [previous, next, third, main_button(gui, view)]);
}

/// Draws a tab for each part, and gives the chosen one.
fn choose_part(ui: &Ui, gui: &Gui, view: &AnalysisPanelData, rect: Rect) -> PanelPart {
    let (analysis, has_review) = (&view.analysis, view.analysis.review.is_some());
    let mut parts = vec![
        (PanelPart::Review, icon::CHART_LINE, "review"),
        (PanelPart::Lines, icon::CPU, "analysis-tab-lines"),
        (PanelPart::Explorer, icon::COMPASS, "analysis-tab-explorer"),
        (PanelPart::Moves, icon::LIST_NUMBERS, "analysis-moves"),
        (PanelPart::Comment, icon::CHAT_TEXT, "analysis-tab-notes"),
    ];
    parts.retain(|&(part, ..)| part != if has_review { PanelPart::Explorer } else { PanelPart::Review });
    // It is chosen afresh for each analysis, and when a review begins or ends. Only the explorer stays chosen.
    let memory = ui.id().with((analysis.info.id, has_review));
    let first = if analysis.listed.is_some() && !has_review { PanelPart::Moves } else { parts[0].0 };
    let chosen = if view.shows_explorer() {
        PanelPart::Explorer
    } else {
        ui.data(|data| data.get_temp(memory)).unwrap_or(first)
    };
    let tabs = parts.iter().map(|&(part, icon, id)| gui.button(icon, id, ButtonStyle::Captioned(Some(part == chosen))));
    if let Some(part) = button_row(ui, gui, rect, tabs).map(|index| parts[index].0) {
        if !has_review {
            gui.change(move |settings: &mut Settings| settings.explorer.shown = part == PanelPart::Explorer);
        }
        if part != PanelPart::Explorer {
            ui.data_mut(|data| data.insert_temp(memory, part));
        }
    }
    chosen
}

fn show_review(ui: &mut Ui, gui: &Gui, view: &AnalysisPanelData, review: &ReviewedLine, mut space: Space) {
    let (analysis, card) = (&view.analysis, space.bottom((space.rect.height() * 0.66).min(SUMMARY_HEIGHT)));
    let marker = analysis.tree.way_back(analysis.node).find_map(|node| review.ply_of(&analysis.tree, node));
    let pressed = review::show_graph(ui, gui, review, marker, space.rect).map(|plies| review.nodes[plies]);
    if let Some(node) = pressed.filter(|&node| node != analysis.node) {
        gui.send(AnalysisAction::GoTo(node));
    }
    match (review.progress(), analysis.reviewed_ply().zip(analysis.mistake())) {
        (Some(share), _) => {
            let cancel =
                gui.button(icon::X, "review-cancel", ButtonStyle::Icon).sends(AnalysisAction::SetReview(false));
            review::show_progress(ui, gui, share, cancel, card);
        }
        (None, Some((plies, mistake))) => {
            let is_on = analysis.demonstration.is_some();
            let (icon, id) = if is_on { (icon::STOP, "review-go-back") } else { (icon::PLAY, "review-show") };
            let show_me = gui.button(icon, id, ButtonStyle::Captioned(None)).sends(AnalysisAction::Demonstrate(!is_on));
            review::show_mistake(ui, gui, (review.game(), plies), mistake, show_me, card);
        }
        (None, None) => review::show_summary(ui, gui, review, analysis.own_side(), card),
    }
}

fn show_comment(ui: &mut Ui, gui: &Gui, analysis: &Analysis, rect: Rect) {
    let (id, label) = (ui.id().with((analysis.info.id, analysis.node)), &gui.words.get("analysis-comment-hint"));
    let field = Field { id, label, text: analysis.comment().text, limit: LONGEST_COMMENT, is_multiline: true };
    if let Some(text) = field.show(ui, gui, rect) {
        gui.send(AnalysisAction::SetComment(text));
    }
}

fn menu_button(gui: &Gui, style: ButtonStyle) -> Button {
    gui.button(icon::DOTS_THREE, "analysis-more", style).opens(Dialog::AnalysisMenu)
}

pub(super) fn pen_button(gui: &Gui, analysis: &Analysis) -> Button {
    let pen = gui.button(icon::PENCIL_SIMPLE, "analysis-pen", ButtonStyle::Toggle(analysis.has_pen));
    pen.sends(AnalysisAction::SetPen(!analysis.has_pen))
}

fn steps(gui: &Gui, analysis: &Analysis) -> [Button; 4] {
    let can_step = (analysis.node != MoveTree::ROOT, !analysis.tree.children(analysis.node).is_empty());
    step_buttons(gui, can_step, AnalysisAction::Browse)
}

/// `None` without a review.
fn next_mistake_button(gui: &Gui, analysis: &Analysis) -> Option<Button> {
    let is_ready = analysis.review.as_ref()?.progress().is_none();
    let button = gui.button(icon::WARNING, "review-next", ButtonStyle::Icon).enabled(is_ready);
    Some(button.sends_if(analysis.next_mistake().map(AnalysisAction::GoTo)))
}

/// Leads to a side game. In a review the player tries a marked move again, or else plays on as the side to move.
/// At the end of a reviewed game it leads to the player's mistakes as puzzles.
fn main_button(gui: &Gui, view: &AnalysisPanelData) -> Button {
    let (analysis, mut game) = (&view.analysis, view.analysis.line());
    let (button, is_mistake) = (|icon, id| gui.button(icon, id, ButtonStyle::Primary), analysis.mistake().is_some());
    let Some(review) = &analysis.review else {
        return side_game::play_from(button(icon::PLAY, "play-from-here"), game.outcome().is_none().then_some(game));
    };
    let is_at_end = game.outcome().is_some() || review.nodes.last() == Some(&analysis.node);
    if let Some(puzzles) = OpenMistakes::of(review, analysis.own_side()).filter(|_| is_at_end && !is_mistake) {
        return button(icon::PUZZLE_PIECE, "mistakes-learn").sends(puzzles);
    }
    if is_mistake || game.outcome().is_some() {
        game.undo();
    }
    let (own, level) = analysis.seats.against_computer().unzip();
    let side = own.filter(|_| !is_mistake).unwrap_or(game.position().to_move());
    let seats = Seats::against(Occupant::Computer(level.unwrap_or(view.settings.new_game.level)), side);
    let again = button(icon::PLAY, "review-again").enabled(game.outcome().is_none());
    again.sends(OpenSideGame(Box::new(Session { seats, ..Session::new(game) })))
}
