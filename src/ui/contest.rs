//! How a match stands, in words.

use super::Model;
use crate::play::{Contest, Win};

/// `None` outside a match.
pub(super) fn standing(model: &Model) -> Option<String> {
    let Model { words, board, seats, papers, contest, .. } = model;
    let name = |seat| model.player_name(*seats, &papers.names, seat, true);
    let about = |id, seat, moves: usize, made: usize| {
        let is_you = seats.against_computer().is_some() && seats.is_person(seats.side_of(seat));
        let who = if is_you { "you" } else { "other" };
        words.with(
            id,
            [("who", who.into()), ("name", name(seat).into()), ("moves", moves.into()), ("made", made.into())],
        )
    };
    Some(match (*contest, contest.result(board, *seats)) {
        (Contest::Single, _) => return None,
        (_, Some(Some(seat))) => about("match-won", seat, 0, 0),
        (_, Some(None)) => words.get("match-drawn"),
        (Contest::FirstGame, _) => words.get("match-first"),
        (Contest::SecondGame(None), _) => words.get("match-level"),
        (Contest::SecondGame(Some(Win { seat, moves })), _) => {
            let made = board.moves_of(seat.other(), *seats);
            about(if made < moves { "match-to-beat" } else { "match-out-of-reach" }, seat, moves, made)
        }
    })
}
