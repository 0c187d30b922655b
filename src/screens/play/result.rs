//! The result of a finished game: who won and why, what it means for the player, and the best next step.

use super::{match_score, view::GamePanelData};
use crate::{
    screens::{
        ladder::{LadderGame, Verdict, level_above},
        prelude::*,
    },
    view::Mood,
};

/// Whether the player has held out for as long as the goal on the hard side asked.
fn has_met_goal(view: &GamePanelData) -> bool {
    view.hold_out().is_some_and(|(made, goal)| made >= goal)
}

/// The one button that a finished game puts forward.
pub(super) fn next_step(gui: &Gui, view: &GamePanelData) -> Button {
    let button = |icon, id| gui.button(icon, id, ButtonStyle::Primary);
    match view.active.seats.against_computer() {
        _ if view.is_side_game() => button(icon::ARROW_LEFT, "room-back").sends(Navigate::Back),
        _ if *view.active.stage == MatchStage::FirstGame => button(icon::SWAP, "match-next").starts(StartGame::Rematch),
        None => button(icon::SWAP, "rematch").starts(StartGame::Rematch),
        Some((side, level)) => match level_above(level).filter(|_| view.winner() == Some(side)) {
            Some(next) => {
                let label = gui.words.with("result-next", args![name = gui.words.level_name(next)]);
                Button::new(icon::ARROW_RIGHT, label, ButtonStyle::Primary).starts(StartGame::Again(next))
            }
            None => button(icon::ARROW_COUNTER_CLOCKWISE, "result-again").starts(StartGame::Again(level)),
        },
    }
}

/// A sentence on how the match stands, on a first win, or on the goal of the hard side.
fn meaning(words: &Words, view: &GamePanelData) -> Option<String> {
    if let Some(standing) = match_score::describe_result(words, &view.active) {
        return Some(standing);
    }
    let result = view.results.of(&view.active)?;
    let is_same_win =
        |other: &LadderGame| (other.level, other.side, other.verdict) == (result.level, result.side, Verdict::Won);
    match result.verdict {
        Verdict::Won if view.results.before(&view.active).any(is_same_win) => None,
        Verdict::Won => Some(
            words
                .with("result-first-win", args![name = words.level_name(result.level), side = result.side.to_string()]),
        ),
        _ => view.hold_out().map(|(made, goal)| {
            words.with("result-held-out", args![made = made, goal = goal, met = u8::from(made >= goal)])
        }),
    }
}

/// Paints the card of the result over all of `rect`, and its words into `room`. Both fade in with the end of the game.
pub(super) fn show(ui: &mut Ui, gui: &Gui, view: &GamePanelData, cause: String, [rect, room]: [Rect; 2]) {
    let (Gui { words, look, .. }, seats) = (gui, *view.active.seats);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    ui.set_opacity(view.finale.result_opacity);
    let is_bright = view.shown.mood == Some(Mood::Victory) || has_met_goal(view);
    if is_bright {
        bright_card(ui, look, rect);
    }

    let size = (room.height() - 12.0).min(60.0);
    let centre = room.left_center() + vec2(size / 2.0 + 10.0, 0.0);
    let title = match (view.winner(), seats.own_side()) {
        (None, _) => {
            paint_icon(ui, look, centre, icon::SCALES, size / 20.0, look.quiet_text);
            words.get("result-draw")
        }
        (Some(winner), Some(own)) if winner != own => {
            match seats.computer(winner) {
                Some(level) => paint_portrait(ui.painter(), gui.theme, level, centre, size),
                None => paint_piece(ui.painter(), gui.theme, emblem(winner), centre, 0.85 * size),
            }
            words.with("result-computer-wins", args![name = view.name_of(words, winner)])
        }
        (Some(winner), own) => {
            paint_icon(ui, look, centre, icon::TROPHY, size / 18.0, look.accent);
            if own.is_some() { words.get("result-you-win") } else { words.about("result-win", winner) }
        }
    };

    let text = room.shrink2(vec2(8.0, 3.0)).with_min_x(centre.x + size / 2.0 + 12.0);
    let detail = meaning(words, view).map_or(cause.clone(), |meaning| format!("{cause} {meaning}"));
    // An offer of a rematch adds a sentence, and the rest is not to be said again.
    [title.as_str()].into_iter().chain(detail.split_inclusive(". ")).for_each(|part| gui.announce(part.trim(), part));
    let font = look.heading(if room.height() > 80.0 { 1.6 } else { 1.2 });
    let title = fitted(ui, &title, font, if is_bright { look.accent } else { look.text }, text.width());
    put_pair(ui, text, title, |height| shrunk(ui, &detail, look.small(), look.text, vec2(text.width(), height)));
}
