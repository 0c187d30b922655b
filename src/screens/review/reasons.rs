//! Puts into words what a move allows, misses or achieves.

use tablut_coach::{Event, Mistake};
use tablut_rules::Reason;

use crate::screens::prelude::*;

/// How an event is related to the move that the sentence is about. The language files get it as `$voice`.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum EventRole {
    /// The move lets the opponent bring it about.
    Allowed,
    /// A better move would have brought it about.
    Missed,
    /// The hinted move brings it about.
    Hint,
}

/// Whether a refutation does more than capture soldiers.
pub(crate) fn threatens_the_game((_, event): &(Move, Event)) -> bool {
    !matches!(event, Event::Captures { .. })
}

fn listed(squares: SquareSet) -> String {
    squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}

/// One or two sentences about a move.
pub(crate) fn describe(words: &Words, event: Event, role: EventRole) -> String {
    let say = |id, piece: Piece, squares: SquareSet| {
        let piece = ["attacker", "guard", "king"][piece as usize];
        words.with(id, args![voice = role.to_string(), piece = piece, count = squares.len(), squares = listed(squares)])
    };
    let forced = |moves: u32| {
        let id = match role {
            EventRole::Allowed => "why-allows-win",
            EventRole::Missed => "why-misses-win",
            EventRole::Hint => "why-wins",
        };
        words.with(id, args![count = moves])
    };
    match event {
        Event::Wins { moves: 0, .. } => words.get("why-repetition"),
        Event::Wins { reason, moves, king } => {
            let (at_once, ending) = match reason {
                Reason::Escape => ("why-open-road", "why-ends-escape"),
                Reason::Capture => ("why-king-taken", "why-ends-capture"),
                Reason::Encirclement => ("why-ring", "why-ends-ring"),
                Reason::EdgeFort => ("why-fort", "why-ends-fort"),
                _ => return forced(moves),
            };
            match (role, moves) {
                (EventRole::Allowed, 1) => say(at_once, Piece::King, king.into()),
                _ => format!("{} {}", forced(moves), say(ending, Piece::King, king.into())),
            }
        }
        Event::ForcedWin { moves } => forced(moves),
        Event::Captures { piece, squares } => say("why-captures", piece, squares),
        Event::OpensRoads { from, goals } => words.with(
            "why-opens",
            args![voice = role.to_string(), from = from.to_string(), count = goals.len(), squares = listed(goals)],
        ),
        Event::BlocksRoad { at } => say("why-blocks", Piece::Attacker, at.into()),
        Event::ClosesGap { at } => say("why-closes-gap", Piece::Attacker, at.into()),
        Event::PassesGap { piece, at } => say("why-passes-gap", piece, at.into()),
        Event::KingAdvances { to } => say("why-advances", Piece::King, to.into()),
        Event::SavesPiece { piece, square } => say("why-saves", piece, square.into()),
        Event::StopsThreat => words.get("why-stops-threat"),
        Event::Threatens { piece, square } => say("why-threatens", piece, square.into()),
    }
}

/// Why a move of `side` is a mistake.
pub(crate) fn explain(words: &Words, mistake: &Mistake, side: Side) -> String {
    match &mistake.why {
        Some(why) => describe(words, why.event, if why.is_missed { EventRole::Missed } else { EventRole::Allowed }),
        None => words.about("why-unknown", side),
    }
}
