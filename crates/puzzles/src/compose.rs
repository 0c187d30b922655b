//! Turns a position into a puzzle, if it makes a good one.

use std::cmp::Reverse;

use tablut_rules::{Game, Move, Ply, Position, Rules, Side};

use crate::{
    Answer, Danger, Puzzle,
    proof::{DANGER_MOVES, moves_to_lose},
    prover::Prover,
    puzzle::{game_from, passed},
};

/// The most lines that a puzzle may accept. With more, the solver can hardly go wrong, and the file grows.
const MOST_LINES: usize = 6;
const MOST_RIVALS: usize = 2;

/// Makes a puzzle from a game's current position, ignoring the moves that led to it.
///
/// Returns `None` if no win is forced within `most_moves`, if two first moves win equally fast, if there are too many
/// lines, if the loser would end the game himself, or if the search would try more than `budget` of the solver's moves.
pub fn compose(game: &Game, most_moves: u8, budget: u64) -> Option<Puzzle> {
    let (rules, position) = (game.rules(), game.position());
    let start = game_from(rules, position)?;
    let mut prover = Prover::new(&start, budget);
    let moves = start.outcome().is_none().then(|| prover.shortest_win(position, most_moves))??;
    let fastest: Vec<Move> = prover.winning_moves(position, moves).take(2).collect();
    if moves > 1 && fastest.len() > 1 {
        return None;
    }
    let lines = lines_from(rules, &mut prover, position, moves, &fastest).filter(|_| !prover.is_spent())?;
    Puzzle::new(&start, lines, None).ok()
}

/// Makes a defence from a game's current position, ignoring the moves that led to it.
///
/// Returns `None` unless the opponent threatens a win, `holding` stops it, and every other move loses. Some move must
/// lose only later than at once, or there would be nothing to think about.
pub fn compose_defence(game: &Game, holding: Move) -> Option<Puzzle> {
    let (rules, position) = (game.rules(), game.position());
    let start = game_from(rules, position)?;
    let passed = passed(&start).filter(|passed| passed.outcome().is_none())?;
    let mut prover = Prover::new(&passed, u64::MAX);
    let threat_moves = prover.shortest_win(passed.position(), DANGER_MOVES)?;
    let moves = moves_to_lose(&start, holding).ok().filter(|&moves| moves > 1)?;
    let threat = winning_line(rules, &mut prover, passed.position(), threat_moves)?;
    Puzzle::defence(&start, holding, Danger { threat, moves }).ok()
}

/// Returns one line of a win that takes all of `moves`, to the end of the game.
fn winning_line(rules: &Rules, prover: &mut Prover, position: &Position, moves: u8) -> Option<Vec<Move>> {
    let chosen = prover.winning_moves(position, moves).next()?;
    if moves == 1 {
        return Some(vec![chosen]);
    }
    let after = rules.play_legal(position, chosen).position;
    prover.with_position(&after, |prover| {
        let (reply, _) = longest_defence(rules, prover, &after, moves - 1)?;
        let ending =
            prover.with_position(&reply.position, |prover| winning_line(rules, prover, &reply.position, moves - 1))?;
        Some([vec![chosen, reply.played], ending].concat())
    })
}

/// Counts the puzzle's rivals: the other first moves that win one move later. The count stays unknown if there are more
/// than two, or if `budget` runs out.
pub fn count_rivals(puzzle: Puzzle, budget: u64) -> Puzzle {
    let (game, moves) = (puzzle.game(), puzzle.moves());
    let mut prover = Prover::new(&game, budget);
    let others = game.rules().moves(game.position()).filter(|&chosen| puzzle.answer(&[], chosen) == Answer::Wrong);
    let count =
        others.filter(|&chosen| prover.move_wins(game.position(), chosen, moves + 1)).take(MOST_RIVALS + 1).count();
    Puzzle { rivals: (count <= MOST_RIVALS && !prover.is_spent()).then_some(count), ..puzzle }
}

fn lines_from(
    rules: &Rules,
    prover: &mut Prover,
    position: &Position,
    moves: u8,
    accepted: &[Move],
) -> Option<Vec<Vec<Move>>> {
    if moves == 1 {
        return Some(vec![Vec::new()]);
    }
    let mut lines = Vec::new();
    for &chosen in accepted {
        let after = rules.play_legal(position, chosen).position;
        prover.with_position(&after, |prover| {
            let (reply, next) = longest_defence(rules, prover, &after, moves - 1)?;
            let endings = prover.with_position(&reply.position, |prover| {
                lines_from(rules, prover, &reply.position, moves - 1, &next)
            })?;
            lines.extend(endings.into_iter().map(|ending| [vec![chosen, reply.played], ending].concat()));
            (lines.len() <= MOST_LINES).then_some(())
        })?;
    }
    Some(lines)
}

/// Chooses the defence to store. Among the replies after which the win still takes all of `moves`, it takes one that
/// leaves the fewest winning moves. Returns that reply and those moves.
fn longest_defence(rules: &Rules, prover: &mut Prover, position: &Position, moves: u8) -> Option<(Ply, Vec<Move>)> {
    let mut longest = Vec::new();
    for reply in rules.moves(position) {
        if prover.ends_the_game(position, reply) {
            continue;
        }
        let ply = rules.play_legal(position, reply);
        prover.with_position(&ply.position, |prover| {
            if prover.shortest_win(&ply.position, moves - 1).is_none() {
                longest.push((ply, prover.winning_moves(&ply.position, moves).collect::<Vec<_>>()));
            }
        });
    }
    longest.into_iter().min_by_key(|(reply, ways)| (ways.len(), Reverse(defence_rank(rules, reply))))
}

/// Ranks a reply by how natural a defence it looks: it opens or blocks a road, captures, or stays near the king.
fn defence_rank(rules: &Rules, reply: &Ply) -> (isize, usize, Reverse<u8>) {
    let (king, to) = (reply.position.king(), reply.played.to);
    let roads = rules.king_roads(&reply.position).len() as isize;
    let distance = king.file().abs_diff(to.file()) + king.rank().abs_diff(to.rank());
    (if reply.piece.side() == Side::Defenders { roads } else { -roads }, reply.captures.len(), Reverse(distance))
}
