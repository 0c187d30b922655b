//! The puzzle file. `docs/puzzles.md` has the format.

use std::{error::Error, fmt};

use tablut_rules::{Game, Move, Rules, Side};

use crate::{Danger, Puzzle, proof::DANGER_MOVES};

/// The first line of a file of wins: what it is, and the version.
pub const HEADER: &str = "tablut-puzzles 1";
/// The same for defences.
pub const DEFENCES_HEADER: &str = "tablut-defences 1";
/// The longest win that a file may claim. It bounds the recursion of a proof.
const MOST_MOVES: u8 = 9;

/// The error for a text that is not a valid puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line of the text, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for ReadError {}

/// Reads a file. Its moves are checked to be legal, but nothing is proved.
pub fn read(text: &str) -> Result<Vec<Puzzle>, ReadError> {
    let uncommented = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut lines = (1..).zip(uncommented).filter(|(_, text)| !text.is_empty());
    let (line, first) = lines.next().unwrap_or((1, ""));
    let cause = || format!("a puzzle file of this version begins with \"{HEADER}\" or \"{DEFENCES_HEADER}\"");
    let mut read_line = reader_after(first).ok_or_else(|| ReadError { line, cause: cause() })?;
    let mut puzzles = Vec::new();
    for (line, text) in lines {
        // A header may come again, so that files can simply be concatenated.
        match reader_after(text) {
            Some(reader) => read_line = reader,
            None => puzzles.push(read_line(text).map_err(|cause| ReadError { line, cause })?),
        }
    }
    Ok(puzzles)
}

type LineReader = fn(&str) -> Result<Puzzle, String>;

/// If this line is a header, returns the function that reads the lines below it.
fn reader_after(text: &str) -> Option<LineReader> {
    let readers: [(&str, LineReader); 2] = [(HEADER, read_win), (DEFENCES_HEADER, read_defence)];
    readers.into_iter().find(|(header, _)| text.split_whitespace().eq(header.split(' '))).map(|(_, reader)| reader)
}

fn next_word<'a>(words: &mut impl Iterator<Item = &'a str>, what: &str) -> Result<&'a str, String> {
    words.next().ok_or_else(|| format!("{what} is missing"))
}

/// Reads the fields that every line begins with: the start, and a number of moves up to `most_moves`.
fn read_start<'a>(words: &mut impl Iterator<Item = &'a str>, most_moves: u8) -> Result<(Game, u8), String> {
    let name = next_word(words, "the rule set")?;
    let rules = Rules::named(name).ok_or_else(|| format!("there is no rule set {name:?}"))?;
    let setup = next_word(words, "the position")?.parse().map_err(|cause| format!("the position: {cause}"))?;
    let side = next_word(words, "the side to move")?;
    let to_move = Side::BOTH.into_iter().find(|known| known.to_string().eq_ignore_ascii_case(side));
    let to_move = to_move.ok_or_else(|| format!("the side to move is attackers or defenders, not {side:?}"))?;
    let start = Game::from_setup(rules, &setup, to_move).map_err(|cause| format!("the position: {cause}"))?;
    let length = next_word(words, "the number of moves")?;
    let moves = length.parse().ok().filter(|moves| (1..=most_moves).contains(moves));
    Ok((start, moves.ok_or_else(|| format!("a win takes 1 to {most_moves} moves, not {length:?}"))?))
}

fn read_defence(text: &str) -> Result<Puzzle, String> {
    let mut words = text.split_whitespace();
    let (start, moves) = read_start(&mut words, DANGER_MOVES)?;
    match *read_moves(words)? {
        [holding, ref threat @ ..] if (1..2 * usize::from(DANGER_MOVES)).contains(&threat.len()) => {
            Puzzle::defence(&start, holding, Danger { threat: threat.to_vec(), moves })
        }
        _ => Err(format!("a defence has the move that holds, and then a threat of 1 to {DANGER_MOVES} moves")),
    }
}

fn read_win(text: &str) -> Result<Puzzle, String> {
    let mut parts = text.split(',').map(str::split_whitespace);
    let mut words = parts.next().into_iter().flatten();
    let (start, moves) = read_start(&mut words, MOST_MOVES)?;
    let rivals = match next_word(&mut words, "the number of rivals")? {
        "?" => None,
        count => Some(count.parse().map_err(|_| format!("the rivals are a number or \"?\", not {count:?}"))?),
    };

    let (plies, mut line) = (2 * usize::from(moves - 1), read_moves(words)?);
    if line.len() != plies {
        return Err(format!("a win in {moves} has {plies} plies before its last move, not {}", line.len()));
    }
    let mut lines = vec![line.clone()];
    for words in parts {
        let ending = read_moves(words)?;
        if ending.is_empty() || ending.len() > plies || !ending.len().is_multiple_of(2) {
            return Err(format!("after a comma come pairs of move and reply, {plies} plies at most"));
        }
        line.truncate(plies - ending.len());
        line.extend(ending);
        lines.push(line.clone());
    }
    Puzzle::new(&start, lines, rivals)
}

fn read_moves<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Move>, String> {
    words.map(|word| word.parse().map_err(|cause| format!("{word:?}: {cause}"))).collect()
}

/// Writes a puzzle as one line of a puzzle file, for the header of its kind.
pub fn line(puzzle: &Puzzle) -> String {
    let (rules, start) = (puzzle.solved.rules().name(), puzzle.solved.start());
    if let Some(Danger { threat, moves }) = &puzzle.danger {
        let plies: String = puzzle.solution().iter().chain(threat).map(|chosen| format!(" {chosen}")).collect();
        return format!("{rules} {start} {} {moves}{plies}", puzzle.side());
    }
    let rivals = puzzle.rivals.map_or("?".to_owned(), |count| count.to_string());
    let mut before: &[Move] = &[];
    let endings = puzzle.lines.iter().map(|line| {
        let shared = 2 * line.chunks(2).zip(before.chunks(2)).take_while(|(turn, earlier)| turn == earlier).count();
        before = line;
        line[shared..].iter().map(|chosen| format!(" {chosen}")).collect::<String>()
    });
    format!("{rules} {start} {} {} {rivals}{}", puzzle.side(), puzzle.moves(), endings.collect::<Vec<_>>().join(","))
}
