//! What the very next move can do, as far as the rules alone can say.

use tablut_rules::{Move, Ply, Position, Rules, Side, SquareSet};

use crate::Event;

/// Returns the reply to `ply` that does the most harm at once: a win, or else tuichu, or else a capture. Among captures
/// it prefers one of the piece that has just moved.
pub fn refutation(rules: &Rules, ply: &Ply) -> Option<(Move, Event)> {
    let replies = rules.moves(&ply.position).filter(|_| ply.outcome.is_none());
    let harmful = replies.filter_map(|reply| Some((reply, harm(rules, &ply.position, reply)?)));
    harmful.max_by_key(|(_, event)| match event {
        Event::Captures { squares, .. } => (0, squares.contains(ply.played.to), squares.len()),
        Event::OpensRoads { .. } => (1, false, 0),
        _ => (2, false, 0),
    })
}

fn harm(rules: &Rules, position: &Position, chosen: Move) -> Option<Event> {
    let (side, ply) = (position.to_move(), rules.play_legal(position, chosen));
    // Two roads are of no use to a king who can be taken first.
    let is_tuichu = || {
        let mut answers = rules.moves(&ply.position).map(|answer| rules.play_legal(&ply.position, answer));
        rules.king_roads(&ply.position).len() > 1 && answers.all(|answer| answer.outcome.is_none())
    };
    if ply.outcome.is_some_and(|outcome| outcome.winner == Some(side)) {
        Event::win(&ply, 1)
    } else if side == Side::Defenders && is_tuichu() {
        Event::open_roads(rules, &ply)
    } else {
        Event::capture(&ply)
    }
}

/// Returns whether the side to move can win or make tuichu.
pub(crate) fn has_decisive_move(rules: &Rules, position: &Position) -> bool {
    let mut events = rules.moves(position).filter_map(|chosen| harm(rules, position, chosen));
    events.any(|event| !matches!(event, Event::Captures { .. }))
}

/// Returns the soldiers that the side to move can take.
pub(crate) fn threatened(rules: &Rules, position: &Position) -> SquareSet {
    rules.moves(position).flat_map(|chosen| rules.play_legal(position, chosen).captures).collect()
}

/// Returns the mover's soldiers that could have been taken before `ply` and no longer can, by where they stood.
pub(crate) fn saved_by(rules: &Rules, before: &Position, ply: &Ply) -> SquareSet {
    let still = threatened(rules, &ply.position);
    let moved_into_danger = SquareSet::from(ply.played.from).only_if(still.contains(ply.played.to));
    threatened(rules, &before.passed()) - still - moved_into_danger
}
