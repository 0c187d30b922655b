//! Reads a start position and the side to move, in OpenTafl's notation or in that of other programs.

use super::words::{first_word, side_named, skip_separators, split_off_word, words};
use crate::{PositionError, Setup, Side};

/// A position as a record gives it, with the side to move if that follows.
pub(crate) type StatedPosition = (Result<Setup, PositionError>, Option<Side>);

/// Reads a position string. One with `a`, `d` and `k` for its pieces has the top rank first, as in chess.
pub(crate) fn parse(text: &str) -> Result<Setup, PositionError> {
    if text.contains(['t', 'T']) || !text.contains(['a', 'd', 'A', 'D', 'k']) {
        return text.parse();
    }
    let ours = |letter: char| match letter.to_ascii_lowercase() {
        'a' => 't',
        'd' => 'T',
        'k' => 'K',
        _ => letter,
    };
    text.trim().rsplit('/').flat_map(|row| row.chars().map(ours).chain(['/'])).collect::<String>().parse()
}

impl Setup {
    /// Reads a position string in OpenTafl's notation, or a board as [`to_fen`](Self::to_fen) writes it.
    pub fn read(text: &str) -> Result<Self, PositionError> {
        parse(text)
    }

    /// Writes the board as playtafl.org does, with `a`, `d` and `k` for the pieces and the top rank first.
    pub fn to_fen(&self) -> String {
        let theirs = self.to_string().replace('t', "a").replace('T', "d").replace('K', "k");
        theirs.trim_matches('/').rsplit('/').collect::<Vec<_>>().join("/")
    }
}

/// Splits off a position such as `/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ defenders to move`.
pub(crate) fn split_off(text: &str) -> Option<(StatedPosition, &str)> {
    let position = first_word(text);
    if position.matches('/').count() < 4 || !position.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'/') {
        return None;
    }
    let rest = skip_separators(&text[position.len()..]);
    let (word, after_side) = split_off_word(rest);
    let side = match word.as_str() {
        "a" | "b" => Some(Side::Attackers),
        "d" | "w" => Some(Side::Defenders),
        name => side_named(name),
    };
    let (to, after_to) = split_off_word(after_side);
    let (verb, after_verb) = split_off_word(after_to);
    let rest = match side {
        Some(_) if to == "to" && matches!(verb.as_str(), "move" | "play") => after_verb,
        Some(_) => after_side,
        None => rest,
    };
    Some(((parse(position), side), rest))
}

/// Returns the side to move according to a line such as `White to play and win` or `Turn: defenders`.
pub(crate) fn side_to_move(line: &str) -> Option<Side> {
    let line = line.to_ascii_lowercase();
    let words: Vec<&str> = words(&line).filter(|word| !matches!(*word, "the" | "s" | "is" | "are")).take(40).collect();
    (0..words.len()).find_map(|at| match words[at..] {
        [side, "to", "move" | "play", ..] | [side, "turn", ..] if let Some(side) = side_named(side) => Some(side),
        ["move" | "turn" | "side", side] => side_named(side),
        [side] | [side, "move" | "moves"] | [side, "move" | "moves", "first"] if at == 0 => side_named(side),
        _ => None,
    })
}
