//! Why a hinted move is good.

use tablut_puzzles::shortest_win;
use tablut_rules::{Game, Move, Piece, Ply, Position, Reason, Rules};

use crate::{
    Event,
    proof::{defence, play_out, proved_moves},
    refutation::{has_decisive_move, saved_by, threatened},
};

/// Returns the weightiest thing that a move achieves, from the rules and the prover alone. It returns `None` for a quiet
/// move, and for an illegal one.
pub fn purpose(game: &Game, chosen: Move) -> Option<Event> {
    let (rules, before, mut after) = (game.rules(), game.position(), game.clone());
    let (ply, side) = (after.play(chosen).ok()?, before.to_move());
    if let Some(outcome) = ply.outcome {
        return Event::win(&ply, 1).filter(|_| outcome.winner == Some(side));
    }
    let saves = |square| Event::SavesPiece { piece: side.soldier(), square };
    forced_win(game, &after, chosen)
        .or_else(|| Event::blocked_road(rules, before, &ply))
        .or_else(|| stopped_threat(rules, before, &ply))
        .or_else(|| Event::capture(&ply))
        .or_else(|| Event::open_roads(rules, &ply))
        .or_else(|| threat_to_king(rules, &ply))
        .or_else(|| saved_by(rules, before, &ply).iter().next().map(saves))
        .or_else(|| Event::closed_gap(rules, before, &ply))
        .or_else(|| Event::passed_gap(rules, before, &ply))
        .or_else(|| Event::king_advance(rules, before, &ply))
        .or_else(|| threat_to_soldier(rules, before, &ply))
}

fn forced_win(game: &Game, after: &Game, chosen: Move) -> Option<Event> {
    let shortest = shortest_win(game, proved_moves(game))?;
    let moves = (shortest.max(2)..=proved_moves(game)).find(|&moves| defence(after, moves - 1).is_none())?.into();
    Event::win(play_out(game, &[chosen], game.position().to_move(), moves)?.last()?, moves)
}

fn stopped_threat(rules: &Rules, before: &Position, ply: &Ply) -> Option<Event> {
    (has_decisive_move(rules, &before.passed()) && !has_decisive_move(rules, &ply.position))
        .then_some(Event::StopsThreat)
}

fn threat_to_king(rules: &Rules, ply: &Ply) -> Option<Event> {
    let again = ply.position.passed();
    let mut outcomes = rules.moves(&again).filter_map(|next| rules.play_legal(&again, next).outcome);
    let threat = Event::Threatens { piece: Piece::King, square: again.king() };
    outcomes.any(|outcome| outcome.reason == Reason::Capture).then_some(threat)
}

fn threat_to_soldier(rules: &Rules, before: &Position, ply: &Ply) -> Option<Event> {
    let square = (threatened(rules, &ply.position.passed()) - threatened(rules, before)).iter().next()?;
    Some(Event::Threatens { piece: ply.piece.side().opponent().soldier(), square })
}
