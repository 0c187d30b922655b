//! Announces what happens on the board. What a panel says, such as the result or a hint, that panel announces.

use bevy::prelude::*;
use tablut_rules::{Move, Side, Square};

use super::{Announcer, BoardText, board_text::list_of};
use crate::{
    game::{BoardId, MoveRefused, Occupant, Revision, Seats},
    i18n::{Words, args},
    input::{IgnoredPress, InputMode},
    settings::Settings,
    view::{LowTime, ShownPosition},
};

/// More new plies than this are not read out one by one.
const MOST_NEW_PLIES: usize = 4;

pub(super) fn announce_refusals(
    (mut refusals, mut ignored): (MessageReader<MoveRefused>, MessageReader<IgnoredPress>),
    (words, mode): (Res<Words>, Res<InputMode>),
    mut announcer: ResMut<Announcer>,
) {
    refusals.read().for_each(|refused| announcer.say(words.refusal(refused.reason)));
    let why_ignored = if *mode == InputMode::Disabled { "spoken-no-move-now" } else { "spoken-none-selected" };
    ignored.read().for_each(|_| announcer.say(words.get(why_ignored)));
}

/// The game and its position as they were in the frame before.
pub(super) struct LastShown {
    game: (BoardId, Seats),
    position: ShownPosition,
}

/// How far the game on the board had come in the frame before.
#[derive(Default)]
pub(super) struct LastProgress {
    board: BoardId,
    plies: usize,
    is_over: bool,
}

/// Compares the position on show with the one before, so it does not matter what has changed it.
pub(super) fn announce_position(
    (board, settings): (BoardText, Res<Settings>),
    mut announcer: ResMut<Announcer>,
    mut before: Local<Option<LastShown>>,
) {
    let (words, shown, game) = (&*board.words, &*board.shown, (board.board.id(), *board.seats));
    let before = before.replace(LastShown { game, position: shown.clone() });
    let sentences = match before.filter(|last| last.game == game && !announcer.is_added()).map(|last| last.position) {
        None => introduction(&board),
        Some(before) if (before.plies, before.position) == (shown.plies, shown.position) => return,
        Some(before) => change(&board, &before),
    };
    sentences.into_iter().for_each(|sentence| announcer.say(sentence));

    let roads = shown.roads(board.rules(), &settings);
    if !roads.is_empty() {
        announcer.say(words.with("spoken-raichi", args![count = roads.len(), squares = list_of(roads)]));
    }
    if shown.is_present && shown.ending.is_none() && !board.seats.has_tutor() {
        announcer.say(words.repetition_warning(board.board.game()).unwrap_or_default());
    }
    // The analysis board has no result card to say this.
    if shown.ending.is_some() && board.overlay.is_neutral {
        announcer.say(board.turn());
    }
}

/// What a sighted player takes in at the first glance at a board.
fn introduction(board: &BoardText) -> Vec<String> {
    let (words, rules, shown) = (&board.words, board.rules(), &board.shown);
    // This board may only be a stand-in for an online game that has yet to arrive.
    if board.seats.occupants == [Occupant::Remote; 2] && shown.plies == 0 {
        return Vec::new();
    }
    let mut sentences = vec![words.with("spoken-board", args![rules = words.rules_name(rules), size = rules.size()])];
    // Until an online game begins, its invitation names the side.
    let own_side = board.seats.own_side().filter(|_| *board.mode != InputMode::Disabled);
    sentences.extend(own_side.map(|side| words.about("online-your-side", side)));
    if board.seats.has_tutor() {
        sentences.extend(Side::BOTH.map(|side| board.pieces_of(side)));
    } else if *board.mode == InputMode::Move {
        sentences.extend(board.last_move());
        sentences.extend(shown.ending.is_none().then(|| board.turn()));
    }
    sentences
}

fn change(board: &BoardText, before: &ShownPosition) -> Vec<String> {
    let (words, shown, game) = (&board.words, &board.shown, board.board.game());
    let follows_on = before.is_present
        && (before.plies + 1..=before.plies + MOST_NEW_PLIES).contains(&shown.plies)
        && *game.position_after(before.plies) == before.position;
    if follows_on {
        return game.plies()[before.plies..shown.plies].iter().map(|ply| words.ply(ply)).collect();
    }
    let last = board.last_move();
    // A step back on the analysis board rewinds its game too, but takes nothing back.
    if shown.is_present && shown.plies < before.plies && !board.overlay.is_neutral {
        let last = last.filter(|_| !board.seats.has_tutor());
        return [words.get("spoken-taken-back")].into_iter().chain(last).chain([board.turn()]).collect();
    }
    let place = words.with("spoken-place", args![shown = shown.plies, all = game.plies().len()]);
    [place].into_iter().chain(last).collect()
}

/// The game goes on while the player looks back, and the position on show tells nothing of that.
pub(super) fn announce_while_looking_back(
    text: BoardText,
    mut announcer: ResMut<Announcer>,
    mut before: Local<LastProgress>,
) {
    let (board, plies) = (&text.board, text.board.game().plies());
    let now = LastProgress { board: board.id(), plies: plies.len(), is_over: board.ending().is_some() };
    let before = std::mem::replace(&mut *before, now);
    if text.shown.is_present || before.board != board.id() || announcer.is_added() {
        return;
    }
    plies.iter().skip(before.plies).for_each(|ply| announcer.say(text.words.ply(ply)));
    if let Some(ending) = board.ending().filter(|_| !before.is_over) {
        announcer.say(text.words.how_it_ended(board.game(), ending));
    }
}

/// The arrows and circles of a lesson or a hint. Those of the analysis board change too often to be announced.
pub(super) fn announce_marks(board: BoardText, mut announcer: ResMut<Announcer>, mut before: Local<Option<String>>) {
    let marks = board.marks().filter(|_| board.seats.has_tutor() && *board.mode == InputMode::Move);
    if std::mem::replace(&mut *before, marks.clone()) != marks {
        announcer.say(marks.unwrap_or_default());
    }
}

/// A piece that is taken up or put back.
pub(super) fn announce_selection(
    board: BoardText,
    mut announcer: ResMut<Announcer>,
    mut before: Local<Option<(Square, Revision)>>,
) {
    let (words, selection, revision) = (&board.words, &board.selection, board.board.revision());
    // Typing a move selects its piece too, and the player does not want to be interrupted.
    let selected = selection.selected.filter(|_| selection.typed.is_empty());
    match (std::mem::replace(&mut *before, selected.map(|square| (square, revision))), selected) {
        (earlier, Some(square)) if earlier.is_none_or(|(other, _)| other != square) => {
            announcer.say(words.with("spoken-taken-up", args![piece = board.square_with_moves(square)]));
        }
        (Some((_, then)), _) if selection.selected.is_none() && then == revision && selection.premove.is_none() => {
            announcer.say(words.get("spoken-none-selected"));
        }
        _ => {}
    }
}

/// A move that is queued, or that leaves the queue without being played.
pub(super) fn announce_premove(board: BoardText, mut announcer: ResMut<Announcer>, mut before: Local<Option<Move>>) {
    let queued = board.selection.premove.map(|queued| queued.chosen);
    let last_played = board.board.game().plies().last().map(|ply| ply.played);
    let (id, Move { from, to }) = match (std::mem::replace(&mut *before, queued), queued) {
        (earlier, Some(chosen)) if earlier != queued => ("spoken-premove", chosen),
        (Some(chosen), None) if last_played != Some(chosen) => ("spoken-premove-dropped", chosen),
        _ => return,
    };
    announcer.say(board.words.with(id, args![from = from.to_string(), to = to.to_string()]));
}

pub(super) fn announce_low_time(
    mut warnings: MessageReader<LowTime>,
    board: BoardText,
    mut announcer: ResMut<Announcer>,
) {
    for &LowTime(side) in warnings.read() {
        announcer.say(board.words.with("spoken-low-time", args![side = side.to_string(), time = board.time_of(side)]));
    }
}
