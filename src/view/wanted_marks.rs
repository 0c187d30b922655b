//! Which marks belong on the board just now.

use tablut_rules::{Game, Move, Reason, Rules, Square, SquareSet};

use super::{ArrowKind, Mark, Overlay, ShownPosition};
use crate::{
    input::{Selection, premove_targets},
    settings::Settings,
};

pub(super) fn all(game: &Game, shown: &ShownPosition, selection: &Selection, settings: &Settings) -> Vec<Mark> {
    let mut marks = of_position(game, shown.plies, shown.roads(game.rules(), settings));
    mark_selection(&mut marks, game.rules(), shown, selection);
    marks
}

/// The marks of the position after that many plies: its last move, the roads to `goals`, and how it ends the game.
pub(super) fn of_position(game: &Game, plies: usize, goals: SquareSet) -> Vec<Mark> {
    let mut marks = Vec::new();
    if let Some(ply) = game.plies()[..plies].last() {
        let squares = [ply.played.from, ply.played.to];
        marks.extend(squares.map(Mark::LastMove).into_iter().chain(squares.map(Mark::LastMoveOutline)));
        marks.extend(ply.captures.iter().map(Mark::Fallen));
    }
    let from = game.position_after(plies).king();
    marks.extend(goals.iter().flat_map(|to| arrow(Move { from, to })));
    if let Some(outcome) = game.outcome().filter(|_| plies == game.plies().len()) {
        mark_ending(&mut marks, game, outcome.reason);
    }
    marks
}

/// With the arrow that is being drawn.
pub(super) fn of_overlay(overlay: &Overlay, selection: &Selection) -> Vec<Mark> {
    let gesture = selection.gesture.zip(selection.pointed).filter(|_| overlay.can_be_drawn_on);
    let drawing = gesture.map(|(gesture, to)| ArrowKind::Pen.draw(Move { from: gesture.from, to })).unwrap_or_default();
    overlay.marks.iter().copied().chain(drawing.into_iter().filter(|mark| !overlay.marks.contains(mark))).collect()
}

/// Adds arrows and circles. An arrow takes the place of a road between the same squares, whose tip would show through it.
pub(super) fn lay_over(marks: &mut Vec<Mark>, added: impl IntoIterator<Item = Mark>) {
    for mark in added {
        if let Mark::Arrow(_, from, to) = mark {
            marks.retain(|other| !arrow(Move { from, to }).contains(other));
        }
        marks.push(mark);
    }
}

fn arrow(Move { from, to }: Move) -> [Mark; 2] {
    [Mark::Road(from, to), Mark::RoadEnd(from, to)]
}

fn mark_selection(marks: &mut Vec<Mark>, rules: &Rules, shown: &ShownPosition, selection: &Selection) {
    let position = &shown.position;
    let can_pick_up = |square| shown.movable.contains(square) && selection.dragged().is_none();
    let hovered = selection.hovered().filter(|&square| can_pick_up(square) && selection.selected != Some(square));
    marks.extend(hovered.map(Mark::Hover));

    marks.extend(selection.keyed().map(Mark::Cursor));

    if let Some(Move { from, to }) = selection.premove.map(|queued| queued.chosen).filter(|_| shown.is_present) {
        marks.extend([Mark::Premove(from), Mark::Premove(to), Mark::PremovePath(from, to)]);
    }
    let Some(from) = selection.selected else { return };
    marks.push(Mark::Selected(from));
    if !position.side(position.to_move()).contains(from) {
        return marks.extend(premove_targets(rules, position, from).iter().map(Mark::Target));
    }
    marks.extend(rules.targets(position, from).iter().map(Mark::Target));
    if let Some(ply) = selection.hovered().and_then(|to| rules.play(position, Move { from, to }).ok()) {
        marks.push(Mark::Aim(ply.played.to));
        marks.extend(ply.captures.iter().map(Mark::WouldCapture));
        if ply.outcome.is_some_and(|outcome| outcome.reason == Reason::Capture) {
            marks.push(Mark::WouldCapture(position.king()));
        }
    }
}

fn mark_ending(marks: &mut Vec<Mark>, game: &Game, reason: Reason) {
    let (rules, position) = (game.rules(), game.position());
    let king = position.king();
    match reason {
        Reason::Escape => {
            marks.extend([Mark::Escaped(king), Mark::Glow(king)]);
            marks.extend(game.plies().last().into_iter().flat_map(|ply| arrow(ply.played)));
        }
        Reason::Capture => {
            marks.push(Mark::Enclosed(king));
            marks.extend(rules.king_captors(position).iter().flat_map(|at| [Mark::Captor(at), Mark::Link(at, king)]));
        }
        Reason::Encirclement => {
            let Some(ring) = rules.ring(position) else { return };
            marks.extend(ring.inside.iter().map(Mark::Enclosed));
            marks.extend(ring.wall.iter().map(Mark::Captor).chain(links(ring.wall, Mark::Link)));
        }
        Reason::EdgeFort => {
            let Some(fort) = rules.fort(position) else { return };
            marks.extend([Mark::Escaped(king), Mark::Glow(king)]);
            marks.extend(fort.wall.iter().map(Mark::Fort).chain(links(fort.wall, Mark::FortLink)));
        }
        Reason::NoMoves => marks.extend(position.side(position.to_move()).iter().map(Mark::Enclosed)),
        // The moves that brought the position round again: the pieces stand at the far ends.
        _ => {
            let back = game.plies().iter().rev().take(2).map(|ply| Move { from: ply.played.to, to: ply.played.from });
            marks.extend(back.flat_map(arrow));
        }
    }
}

/// Joins neighbours, and diagonal ones only where no third piece turns the corner between them.
fn links(wall: SquareSet, link: fn(Square, Square) -> Mark) -> impl Iterator<Item = Mark> {
    wall.iter().flat_map(move |from| {
        let in_wall = move |files, ranks| from.offset(files, ranks).filter(|&square| wall.contains(square));
        let diagonal = |files| in_wall(files, 1).filter(|_| in_wall(files, 0).or(in_wall(0, 1)).is_none());
        [in_wall(1, 0), in_wall(0, 1), diagonal(1), diagonal(-1)].into_iter().flatten().map(move |to| link(from, to))
    })
}
