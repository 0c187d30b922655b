//! Checks everything that a puzzle claims.

use tablut_rules::{Game, Move};

use crate::{Danger, Puzzle, prover::Prover, puzzle::passed, shortest_win};

/// In a defence, every wrong move loses within this many of the opponent's moves, and the right one does not.
pub(crate) const DANGER_MOVES: u8 = 3;

/// Returns how many other first moves win one move later, if they have been counted.
pub fn rivals(puzzle: &Puzzle) -> Option<usize> {
    puzzle.rivals
}

/// Proves by exhaustive search that a puzzle's length, accepted moves, replies and rivals are right. The error
/// describes the first claim that is false.
pub fn prove(puzzle: &Puzzle) -> Result<(), String> {
    if let Some(danger) = &puzzle.danger {
        return prove_defence(&puzzle.game(), puzzle.solution()[0], danger);
    }
    let (mut game, moves) = (puzzle.game(), puzzle.moves());
    let fastest = prove_tree(puzzle, &mut game, moves)?;
    if let Some(claimed) = puzzle.rivals {
        let found = winning_moves(&game, moves + 1).len() - fastest;
        if found != claimed {
            return Err(format!("{found} other first moves win one move later, not {claimed}"));
        }
    }
    Ok(())
}

fn prove_defence(start: &Game, holding: Move, danger: &Danger) -> Result<(), String> {
    let found = moves_to_lose(start, holding)?;
    if found != danger.moves {
        return Err(format!("the other moves lose within {found}, not {}", danger.moves));
    }
    let (first, moves) = (danger.threat[0], danger.threat.len().div_ceil(2) as u8);
    let is_forced = passed(start).is_some_and(|passed| winning_moves(&passed, moves).contains(&first));
    if is_forced { Ok(()) } else { Err(format!("{first} does not threaten a win in {moves}")) }
}

/// Proves that only `holding` holds, and returns the most moves that the opponent needs to win after any other.
pub(crate) fn moves_to_lose(start: &Game, holding: Move) -> Result<u8, String> {
    let (mut game, opponent) = (start.clone(), start.position().to_move().opponent());
    let mut loses_in = |chosen: Move| {
        let moves = match game.play(chosen).ok()?.outcome {
            Some(outcome) => (outcome.winner == Some(opponent)).then_some(0),
            None => shortest_win(&game, DANGER_MOVES),
        };
        game.undo();
        moves
    };
    let mut most = 0;
    for other in start.rules().moves(start.position()).filter(|&other| other != holding) {
        most = most.max(loses_in(other).ok_or_else(|| format!("{other} holds too"))?);
    }
    loses_in(holding).map_or(Ok(most), |moves| Err(format!("{holding} loses in {moves}")))
}

fn winning_moves(game: &Game, moves: u8) -> Vec<Move> {
    Prover::new(game, u64::MAX).winning_moves(game.position(), moves).collect()
}

/// Proves the part of the puzzle that follows the moves of `game`, and returns how many moves are accepted next.
///
/// A move that wins within `moves` wins against every reply. So a stored reply is a longest defence if the win still
/// takes all the moves that are left.
fn prove_tree(puzzle: &Puzzle, game: &mut Game, moves: u8) -> Result<usize, String> {
    let played: Vec<Move> = game.plies().iter().map(|ply| ply.played).collect();
    let flaw = |cause: String| match played.is_empty() {
        true => Err(cause),
        false => Err(format!("after{}, {cause}", played.iter().map(|ply| format!(" {ply}")).collect::<String>())),
    };
    if game.outcome().is_some() {
        return flaw("the game is over".to_owned());
    }
    if let Some(shorter) = shortest_win(game, moves - 1) {
        return flaw(format!("there is a win in {shorter}, shorter than {moves}"));
    }
    let winning = winning_moves(game, moves);
    if moves == 1 {
        return if winning.is_empty() { flaw("no move wins".to_owned()) } else { Ok(winning.len()) };
    }
    if let Some((stored, _)) = puzzle.turns(&played).find(|(stored, _)| !winning.contains(stored)) {
        return flaw(format!("{stored} does not force a win in {moves}"));
    }
    if let ([], [one, other, ..]) = (&*played, &*winning) {
        return flaw(format!("both {one} and {other} win in {moves}"));
    }
    for &chosen in &winning {
        let mut replies = puzzle.turns(&played).filter(|&(stored, _)| stored == chosen).map(|(_, reply)| reply);
        let Some(reply) = replies.next() else { return flaw(format!("{chosen} wins as fast, but is not accepted")) };
        if replies.any(|other| other != reply) {
            return flaw(format!("{chosen} has two replies"));
        }
        for ply in [chosen, reply] {
            game.play(ply).map_err(|cause| format!("{ply}: {cause}"))?;
        }
        prove_tree(puzzle, game, moves - 1)?;
        game.undo();
        game.undo();
    }
    Ok(winning.len())
}
