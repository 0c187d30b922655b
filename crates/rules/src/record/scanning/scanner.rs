//! Cuts the text of a record into tags, turn numbers, moves and results.

use super::{
    brackets::{self, Enclosed},
    title,
};
use crate::{
    Declaration, Move, SquareSet,
    moves::{is_dash, split_off_piece},
    record::{
        notation::{
            positions::{self, StatedPosition},
            results::{self, Ending, StatedResult},
            tags::{split_tag, states_rules},
            words::{self, ends_word, first_line, first_word, is_separator, nearby, side_named, split_off_word},
        },
        opentafl_rules::rules_string,
    },
};

/// What a record says that a move has done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub captures: SquareSet,
    /// Whether the move is marked `++`, which for the attackers means that they have taken the king.
    pub wins: bool,
}

#[derive(Debug)]
pub(crate) enum Token<'a> {
    /// A tag or a comment.
    Enclosed(Enclosed<'a>),
    TurnNumber(u32),
    Move(Move, Claim),
    /// Where an OpenTafl variation's turn belongs, such as `7a.1.1a.`.
    Address(&'a str),
    /// The start of a PGN variation. After `(` it replaces the last move, and after `(*` it follows that move.
    Open {
        follows: bool,
    },
    Close,
    /// A result, with its text.
    Ending(Ending, &'a str),
    /// The last three columns of a game in aagenielsen.dk's CSV: two counts of captures, and the result.
    RowEnd(Option<StatedResult>),
    Position(StatedPosition),
    /// An OpenTafl rules string on a line of its own.
    RulesString(&'a str),
    /// The rest of a line after `#` or `//`, or in PGN after `;` or `%`.
    LineComment(&'a str),
    /// A line with nothing like a move in it, such as a title.
    Prose(&'a str),
    Unknown(&'a str),
}

type Split<'a> = Option<(Token<'a>, &'a str)>;

/// An iterator over the tokens of a text, each with its line number.
#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    rest: &'a str,
    /// The length in bytes of the text after its heading.
    body: usize,
    line: usize,
    at_line_start: bool,
    follows_empty_line: bool,
    /// Whether a PGN tag has been seen, after which `;`, `%` and `*` mean what they do in PGN.
    is_pgn: bool,
    /// Whether an OpenTafl tag has stated the rules, after which a comment may look like a PGN tag.
    is_opentafl: bool,
    has_seen_a_move: bool,
    /// How many variations in parentheses are open.
    depth: usize,
}

fn split_off_address(text: &str) -> Split<'_> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, 'a' | 'b' | 'A' | 'B' | '.'));
    let address = &text[..text.len() - rest.len()];
    let is_address = address.starts_with(|c: char| c.is_ascii_digit())
        && (address.ends_with("a.") || address.ends_with("A."))
        && address.matches('.').count() >= 3;
    is_address.then_some((Token::Address(address), rest))
}

fn split_off_ending(text: &str) -> Split<'_> {
    let (ending, rest) = results::split_off(text)?;
    Some((Token::Ending(ending, &text[..text.len() - rest.len()]), rest))
}

fn split_off_row_end(text: &str) -> Split<'_> {
    let after_count = |text| first_word(text).parse::<u16>().is_ok().then(|| split_off_word(text).1);
    let second =
        after_count(text).filter(|second| text[..text.len() - second.len()].contains([',', ';', '\t', '|']))?;
    let (result, rest) = split_off_word(after_count(second)?);
    let stated_result = match result.as_str() {
        "" => None,
        "ongoing" => Some(StatedResult::Ongoing),
        "draw" => Some(StatedResult::Drawn),
        side => Some(StatedResult::WonBy(side_named(side)?)),
    };
    (rest.is_empty() || rest.starts_with('\n')).then_some((Token::RowEnd(stated_result), rest))
}

/// Splits off a move with the captures and the marks that follow it.
fn split_off_marked_move(text: &str) -> Split<'_> {
    let (played, mut rest) = words::split_off_move(text)?;
    let mut captures = SquareSet::EMPTY;
    while let Some(marked) = rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×', '/'])
        && let Some((square, after)) = split_off_piece(marked.trim_start_matches(' '))
    {
        captures |= square;
        rest = after;
    }
    let claim = Claim { captures, wins: rest.starts_with("++") };
    let rest = rest.trim_start_matches(|c| is_dash(c) || matches!(c, '+' | '#' | '!' | '?' | '.' | '*'));
    ends_word(rest).then_some((Token::Move(played, claim), rest))
}

/// Splits off a turn number. If `may_continue`, dots after a space count as part of it, as in `1. ... e4-g4`.
fn split_off_turn_number(text: &str, may_continue: bool) -> Split<'_> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_digits.len()].parse().ok()?;
    let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
    let stands_apart = rest.len() < after_digits.len() || first_word(rest).is_empty();
    // `1...` introduces the second move of a turn, and so begins no game.
    let continues = ["..", "…"]
        .iter()
        .any(|dots| after_digits.starts_with(dots) || may_continue && rest.trim_start_matches(' ').starts_with(dots));
    stands_apart.then_some((Token::TurnNumber(if continues { 0 } else { number }), rest))
}

/// Splits off the words before a game on its first line, as in `My game: 1. d1-d3`.
fn split_off_introduction(text: &str) -> Split<'_> {
    let (words, rest) = first_line(nearby(text)).rsplit_once(": ")?;
    let is_introduction = words.contains(char::is_alphabetic) && !title::looks_like_moves(words);
    let begins_game =
        (words::begins_with_move(rest) || positions::split_off(rest).is_some()) && !words.contains(['[', '{']);
    (is_introduction && begins_game).then(|| (Token::Prose(words), &text[words.len() + 1..]))
}

impl<'a> Scanner<'a> {
    /// Scans whole lines, of which the first has the number `line`.
    pub fn new(text: &'a str, line: usize) -> Self {
        let body = text.len() - title::length_of_heading(text);
        Self { body, at_line_start: true, has_seen_a_move: false, ..Self::of_moves(text, line) }
    }

    /// Scans a part of a line that must hold moves, and so can be no title.
    pub fn of_moves(text: &'a str, line: usize) -> Self {
        Self {
            rest: text,
            body: text.len(),
            line,
            at_line_start: false,
            follows_empty_line: false,
            is_pgn: false,
            is_opentafl: false,
            has_seen_a_move: true,
            depth: 0,
        }
    }

    fn advance_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        let line_ends = passed.bytes().filter(|&byte| byte == b'\n').count();
        self.line += line_ends;
        self.at_line_start |= line_ends > 0;
        self.follows_empty_line = line_ends > 1;
        self.rest = rest;
    }

    fn split_off_enclosed(&self) -> Option<(Enclosed<'a>, &'a str)> {
        match brackets::split_off(self.rest)? {
            (Enclosed::PgnTag { .. }, _) if self.is_opentafl && !self.follows_empty_line => {
                self.rest[1..].split_once(']').map(|(content, rest)| (Enclosed::Square(content), rest))
            }
            found => Some(found),
        }
    }

    fn split_off_line_comment(&self) -> Split<'a> {
        let text = self.rest;
        let is_more_moves = |rest: &str| words::begins_with_move(nearby(rest));
        let of_pgn = || text.strip_prefix([';', '%']).filter(|rest| self.is_pgn && !is_more_moves(rest));
        let rest = text.strip_prefix('#').or_else(|| text.strip_prefix("//")).or_else(of_pgn)?;
        let remark = first_line(rest);
        Some((Token::LineComment(remark), &rest[remark.len()..]))
    }

    /// Splits off what can only stand at the start of a line, and is neither a title nor a result.
    fn split_off_line(&self) -> Split<'a> {
        let (text, line) = (self.rest, first_line(self.rest));
        let position = || positions::split_off(text).map(|(position, rest)| (Token::Position(position), rest));
        let rules = || Some((Token::RulesString(rules_string(line)?), &text[line.len()..]));
        split_off_address(text).or_else(position).or_else(rules)
    }

    fn split_off_parenthesis(&self) -> Split<'a> {
        if let Some(rest) = self.rest.strip_prefix(')').filter(|_| self.depth > 0) {
            return Some((Token::Close, rest));
        }
        let inside = self.rest.strip_prefix('(').filter(|_| self.has_seen_a_move || self.is_pgn)?;
        if let Some(rest) = inside.strip_prefix('*') {
            return Some((Token::Open { follows: true }, rest));
        }
        // The search stops at the next `(`, so that reading takes linear time.
        let (aside, rest) = inside.split_at(inside.find(['(', ')', '{']).unwrap_or(inside.len()));
        // If a long text begins with a comment, it is a variation, and this `)` may be part of that comment.
        let start = aside.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || ".$".contains(c));
        let may_be_in_comment = nearby(aside) != aside && start.starts_with(['[', '#', ';', '%', '/']);
        let Some(rest) = rest.strip_prefix(')').filter(|_| !may_be_in_comment) else {
            return Some((Token::Open { follows: false }, inside));
        };
        match split_off_ending(aside) {
            Some((ending, "")) => Some((ending, rest)),
            _ if title::looks_like_moves(aside) => Some((Token::Open { follows: false }, inside)),
            // Words in parentheses are a comment, or at the start of a line perhaps a title.
            _ => (!self.at_line_start).then_some((Token::Enclosed(Enclosed::Braces(aside)), rest)),
        }
    }

    fn split_off_prose(&self) -> Split<'a> {
        let line = first_line(self.rest);
        let is_prose = self.rest.len() > self.body || self.depth == 0 && title::is_prose(line);
        is_prose.then(|| (Token::Prose(line), &self.rest[line.len()..]))
    }

    /// Returns the next token and the text after it. The token is `None` for punctuation that is skipped.
    fn split(&self) -> (Option<Token<'a>>, &'a str) {
        let text = self.rest;
        let on_own_line = |split: fn(&Self) -> Split<'a>| self.at_line_start.then(|| split(self))?;
        let is_in_heading = text.len() > self.body;
        let found = self
            .split_off_enclosed()
            .map(|(enclosed, rest)| (Token::Enclosed(enclosed), rest))
            .or_else(|| self.split_off_line_comment())
            .or_else(|| on_own_line(Self::split_off_line))
            .or_else(|| split_off_marked_move(text))
            .or_else(|| self.split_off_parenthesis())
            .or_else(|| split_off_ending(text).filter(|_| !is_in_heading || self.is_pgn))
            .or_else(|| split_off_row_end(text))
            .or_else(|| (!self.has_seen_a_move).then(|| split_off_introduction(text))?);
        if let Some((token, rest)) = found {
            return (Some(token), rest);
        }
        let word = first_word(text);
        let rest = &text[word.len()..];
        if word == "*" && self.is_pgn && first_line(nearby(rest)).trim().is_empty() {
            return (Some(Token::Ending(Ending::Result(StatedResult::Ongoing), word)), rest);
        }
        if word == "---" && !self.at_line_start {
            return (Some(Token::Ending(Ending::Loss(Declaration::Resigned, None), word)), rest);
        }
        // PGN's glyphs, such as `$1`, judge a move.
        if let Some(glyph) = text.strip_prefix('$').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            return (None, glyph.trim_start_matches(|c: char| c.is_ascii_digit()));
        }
        if let Some((token, rest)) =
            on_own_line(Self::split_off_prose).or_else(|| split_off_turn_number(text, self.is_pgn))
        {
            return (Some(token), rest);
        }
        if let Some(rest) = text.strip_prefix([';', '*']) {
            return (None, rest);
        }
        let is_punctuation = word.chars().all(|c| is_dash(c) || matches!(c, '.' | '…' | '*' | '•' | '!' | '?'));
        ((!is_punctuation).then_some(Token::Unknown(word)), rest)
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.advance_to(self.rest.trim_start_matches(|c| is_separator(c) && !(self.is_pgn && c == ';')));
            if self.rest.is_empty() {
                return None;
            }
            let line = self.line;
            let (token, rest) = self.split();
            self.advance_to(rest);
            // What follows an introduction counts as a line of its own.
            self.at_line_start = matches!(token, Some(Token::Prose(_)));
            match token {
                Some(Token::Enclosed(Enclosed::PgnTag { .. })) => (self.is_pgn, self.is_opentafl) = (true, false),
                Some(Token::Enclosed(Enclosed::Square(content))) if !self.is_opentafl => {
                    self.is_opentafl = split_tag(content).is_some_and(|(name, _)| states_rules(&name));
                }
                Some(Token::Move(..)) => self.has_seen_a_move = true,
                Some(Token::Open { .. }) => self.depth += 1,
                Some(Token::Close) => self.depth -= 1,
                _ => {}
            }
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}
