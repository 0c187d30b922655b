//! Reads a table with one game in each row, as spreadsheets and data tools save it.

use super::reader::Reader;
use crate::{
    RecordError, RecordFault,
    record::{
        error::excerpt,
        notation::{
            results,
            tags::{AMBIGUOUS_RESULT_TAG, is_opening_tag},
            words::{begins_with_move, side_named},
        },
        scanning::{
            scanner::{Scanner, Token},
            title::{holds_a_move, looks_like_moves},
        },
    },
};

/// The first game of a table is looked for in this many lines.
const MOST_LINES_ABOVE: usize = 60;

/// How a table's cells are divided, and which columns hold the moves and the result.
#[derive(Clone)]
pub(super) struct Layout {
    delimiter: char,
    /// The number of the first line that holds a game.
    first_row: usize,
    /// The names of the columns in lower case, if there is a header.
    header: Vec<String>,
    /// Whether the header leaves no doubt that this is a table, and not a list of moves with commas.
    pub is_certain: bool,
    moves: usize,
    result: Option<usize>,
}

/// Splits a row at the delimiters that are not in quotation marks.
fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    row.split(ends_cell).map(|cell| cell.trim().trim_matches('"').trim()).collect()
}

fn lower_case(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_lowercase()).collect()
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && cell.bytes().skip(1).all(|byte| b"0123456789.".contains(&byte))
}

/// Returns whether a cell is empty, or has a data tool's word for that.
fn is_empty(cell: &str) -> bool {
    ["", "-", "?", "*", "na", "n/a", "nan", "null", "none"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

fn result_column(row: &[&str], moves: usize) -> Option<usize> {
    (0..row.len()).rev().find(|&column| column != moves && results::parse(row[column]).is_some())
}

/// Returns whether the moves of a row run over several cells, as they do in a list of moves with commas.
fn has_a_move_a_cell(row: &[&str], moves: usize) -> bool {
    let mut neighbours = [moves.wrapping_sub(1), moves + 1].into_iter().filter_map(|column| row.get(column));
    let is_single = !row[moves].contains(' ');
    neighbours
        .any(|cell| begins_with_move(cell) || is_single && looks_like_moves(cell) && results::parse(cell).is_none())
}

impl Layout {
    /// Returns the layout of a text, if it may be a table of games.
    pub fn of(text: &str) -> Option<Self> {
        let lines: Vec<&str> = text.lines().take(MOST_LINES_ABOVE).collect();
        let first = lines.iter().position(|line| holds_a_move(line))?;
        let has_tags = || text.lines().any(|line| line.trim_start().starts_with(['[', '{']));
        let layout = ['\t', ';', ',', '|'].into_iter().find_map(|delimiter| Self::with(delimiter, &lines, first));
        layout.filter(|_| !has_tags())
    }

    fn with(delimiter: char, lines: &[&str], first: usize) -> Option<Self> {
        let row = cells(lines[first], delimiter);
        let moves = row.iter().position(|cell| holds_a_move(cell)).filter(|_| row.len() > 1)?;
        let result = result_column(&row, moves);
        let has_counts = row[moves..].windows(2).any(|pair| pair.iter().all(|cell| is_number(cell)));

        // Rows without a proper move may stand above that one. The header is the line above them.
        let is_a_game = |row: &[&str]| {
            result.and_then(|column| results::parse(row.get(column)?)).is_some()
                || row.get(moves).is_some_and(|cell| cell.contains('-') && looks_like_moves(cell))
        };
        let (mut first_row, mut header) = (first, Vec::new());
        for (index, line) in
            lines[..first].iter().enumerate().rev().filter(|(_, line)| line.contains(char::is_alphanumeric))
        {
            let above = cells(line, delimiter);
            if !is_a_game(&above) {
                header = if above.len() > moves.max(1) { lower_case(&above) } else { header };
                break;
            }
            first_row = index;
        }
        let named = |names: &[&str]| header.iter().position(|name| names.contains(&name.as_str()));
        let has_header = named(&["moves"]).is_some()
            || header.len() > 1 && header[1..].iter().all(|name| is_number(name)) && header[0].len() <= 1;
        // A list of one game may have a header too, and a row for each turn.
        let is_a_turn =
            row[moves].split_whitespace().count() <= 2 && (moves == 0 || row[0].trim_end_matches('.') == "1");
        let is_certain = has_header && (!is_a_turn || named(&["game", "id"]).is_some());
        let has_index = moves > 0 && is_number(row[0]) && !is_a_turn;
        let is_table = is_certain || result.is_some() || has_counts || has_index;
        let result = named(&["result", "winner", "outcome"]).or(result);
        (is_table && !has_a_move_a_cell(&row, moves)).then_some(Self {
            delimiter,
            first_row: first_row + 1,
            header,
            is_certain,
            moves,
            result,
        })
    }

    pub fn read_line(&self, reader: &mut Reader, line: usize, whole: &str) -> Result<(), RecordError> {
        let row = cells(whole, self.delimiter);
        if !whole.contains(char::is_alphanumeric) || row.len() == self.header.len() && lower_case(&row) == self.header {
            return Ok(());
        }
        let is_here = |&column: &usize| row.get(column).is_some_and(|cell| begins_with_move(cell));
        let moves = [self.moves].into_iter().chain(0..row.len()).find(is_here).unwrap_or(self.moves);
        let is_plain_title =
            || matches!(Scanner::new(whole, line).next(), Some((_, Token::Unknown(_) | Token::TurnNumber(_))));
        // Only a header shows that the lines above it are a title, and not mistyped moves.
        if line < self.first_row && !self.header.is_empty() && is_plain_title() {
            reader.games.current.add_title(line, whole);
            Ok(())
        } else if line < self.first_row || row.len() <= moves.max(1) || has_a_move_a_cell(&row, moves) {
            reader.read(Scanner::new(whole, line))
        } else {
            self.read_row(reader, line, &row, moves)
        }
    }

    fn read_row(&self, reader: &mut Reader, line: usize, row: &[&str], moves: usize) -> Result<(), RecordError> {
        let in_place =
            self.result.filter(|&column| moves == self.moves && row.get(column).is_some_and(|cell| !is_empty(cell)));
        let is_result = |&column: &usize| results::parse(row[column]).is_some();
        let result =
            in_place.filter(is_result).or_else(|| result_column(row, moves)).or(in_place).map(|column| row[column]);
        let has_moves = !is_empty(row[moves]);
        if !has_moves && result.is_none() && !row.iter().any(|cell| holds_a_move(cell)) {
            return Ok(());
        }
        for (name, cell) in self.header.iter().zip(row).filter(|(_, cell)| !is_empty(cell)) {
            // Columns that are named after the sides may hold counts of captures, and not the players.
            let player = side_named(name).map(|side| side.to_string());
            let is_tag = if player.is_some() { !is_number(cell) } else { is_opening_tag(name) && name != "result" };
            let name = player
                .unwrap_or_else(|| if name == "rules" && !cell.contains(':') { "variant" } else { name }.to_owned());
            if is_tag && reader.games.current.header.tag(&name).is_none() {
                reader.games.current.header.add_tag(line, &name, cell.replace("\"\"", "\""))?;
            }
        }
        reader.read(Scanner::of_moves(if has_moves { row[moves] } else { "" }, line))?;
        match result.map(|cell| (cell, results::parse(cell))) {
            Some((_, Some(ending))) => reader.games.current.end(ending, reader.games.options)?,
            Some((cell, None)) if is_number(cell) => {
                reader.games.current.header.add_tag(line, AMBIGUOUS_RESULT_TAG, cell.to_owned())?;
            }
            Some((cell, None)) => return Err(RecordFault::NotAResult(excerpt(cell)).at(line)),
            None => {}
        }
        reader.finish_row(line)
    }
}
