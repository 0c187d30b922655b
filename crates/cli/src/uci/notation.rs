//! Moves and positions as both ends of taflzero's dialect of UCI write them.

use anyhow::{Context, Result, bail};
use tablut_rules::{Game, Move, Rules, Setup, Side};

use crate::lines::printable;

/// What stands after `bestmove` when there is no move to give.
pub const NO_MOVE: &str = "(none)";
/// The beginning of a line that says why a command was refused.
pub const ERROR: &str = "info string error: ";

/// Returns the rules that the dialect takes for granted. It has no way to name others.
pub fn usual_rules() -> Rules {
    Rules::named("copenhagen").expect("Copenhagen is built in")
}

pub fn read_move(text: &str) -> Result<Move> {
    text.parse().ok().with_context(|| format!("\"{}\" is not a move such as h1h3", printable(text)))
}

/// Writes moves such as `h1h3`, with spaces between them.
pub fn write_moves(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|Move { from, to }| format!("{from}{to}")).collect::<Vec<_>>().join(" ")
}

/// Parses what follows `position`. `start` has the rules, and is what `startpos` stands for.
pub fn read_position(text: &str, start: &Game) -> Result<Game> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = match parts.next().unwrap_or_default() {
        ["startpos"] => start.clone(),
        ["fen", board, side] => {
            let side = Side::BOTH.into_iter().find(|&known| side_letter(known) == *side);
            Game::from_setup(start.rules().clone(), &Setup::read(board)?, side.context("the side to move is a or d")?)?
        }
        _ => bail!("it takes \"startpos\" or \"fen BOARD SIDE\", and then \"moves\" before any moves"),
    };
    for (ply, text) in (1..).zip(parts.next().unwrap_or_default()) {
        let chosen = read_move(text).with_context(|| format!("ply {ply}"))?;
        game.play_recorded(chosen).with_context(|| format!("ply {ply}, {text}"))?;
    }
    // The host is the referee, and it may not end a game at a repetition or a fort where we would.
    game.play_on();
    Ok(game)
}

/// Writes the `position` command for a game. Any start but Copenhagen's is spelt out, so that an engine cannot take it
/// for its own.
pub fn write_position(game: &Game, usual_rules: &Rules) -> String {
    let start = *game.start();
    let mut line = match game.rules().size() == usual_rules.size() && start == usual_rules.start() {
        true => "position startpos".to_owned(),
        false => format!("position fen {} {}", Setup::from(start).to_fen(), side_letter(start.to_move())),
    };
    if !game.plies().is_empty() {
        line += &format!(" moves {}", write_moves(game.plies().iter().map(|ply| ply.played)));
    }
    line
}

const fn side_letter(side: Side) -> &'static str {
    match side {
        Side::Attackers => "a",
        Side::Defenders => "d",
    }
}
