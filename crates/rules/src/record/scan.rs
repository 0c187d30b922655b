//! Cuts the text of a record into tags, turn numbers and moves.

use crate::{
    Move, SquareSet,
    moves::{is_dash, split_off_piece},
};

#[derive(Debug)]
pub(super) enum Token<'a> {
    /// What stands between `[` and `]`: a tag or a comment.
    Bracketed(&'a str),
    UnclosedBracket,
    TurnNumber(u32),
    Move {
        played: Move,
        captures: SquareSet,
    },
    Resigned,
    TimedOut,
    /// A line with nothing like a move in it, such as a title.
    Prose(&'a str),
    Unknown(&'a str),
}

/// Yields each token with its line.
pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    at_line_start: bool,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '“' | '”' | '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// Cut short, so that a text with no separators is not searched to its end for every token.
fn first_word(text: &str) -> &str {
    text[..text.floor_char_boundary(200)].split(|c| is_separator(c) || c == '[').next().unwrap_or_default()
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// Whether a square, or something mistyped from one, stands here. Such a line is never skipped as a title.
fn hints_at_move(line: &str) -> bool {
    let short_with_digit = |part: &str| {
        part.len() <= 6
            && part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.bytes().take(3).any(|byte| byte.is_ascii_digit())
    };
    line.split(|c: char| !c.is_alphanumeric()).any(short_with_digit)
}

/// An OpenTafl variation starts with its address, such as `7a.1.1a.`.
fn is_variation(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with("a.") && word.matches('.').count() >= 3
}

fn closing_word(word: &str) -> Option<Token<'static>> {
    match word.trim_end_matches('.').to_ascii_lowercase().as_str() {
        "resigned" | "resigns" | "resign" => Some(Token::Resigned),
        "timeout" => Some(Token::TimedOut),
        _ => None,
    }
}

fn split_off_move(text: &str) -> Option<(Token<'_>, &str)> {
    let (played, mut rest) = Move::split_off(text)?;
    let mut captures = SquareSet::EMPTY;
    while let Some(marked) = rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×', '/'])
        && let Some((square, after)) = split_off_piece(marked.trim_start_matches(' '))
    {
        captures |= square;
        rest = after;
    }
    let rest = rest.trim_start_matches(|c| is_dash(c) || matches!(c, '+' | '#' | '!' | '?' | '.'));
    first_word(rest).is_empty().then_some((Token::Move { played, captures }, rest))
}

fn split_off_turn_number(text: &str) -> Option<(Token<'_>, &str)> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_digits.len()].parse().ok()?;
    let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
    let stands_apart = rest.len() < after_digits.len() || first_word(rest).is_empty();
    // `1...` introduces the second move of a turn, and so begins no game.
    let continues = after_digits.starts_with("..") || after_digits.starts_with('…');
    stands_apart.then_some((Token::TurnNumber(if continues { 0 } else { number }), rest))
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, at_line_start: true }
    }

    fn advance_to(&mut self, rest: &'a str) {
        let passed = &self.rest[..self.rest.len() - rest.len()];
        let line_ends = passed.matches('\n').count();
        self.line += line_ends;
        self.at_line_start |= line_ends > 0;
        self.rest = rest;
    }

    /// The next token, if the text there is one and not something to pass over, and what follows it.
    fn split(&self) -> (Option<Token<'a>>, &'a str) {
        let text = self.rest;
        if let Some(inside) = text.strip_prefix('[') {
            return match inside.split_once(']') {
                Some((content, rest)) => (Some(Token::Bracketed(content)), rest),
                None => (Some(Token::UnclosedBracket), ""),
            };
        }
        let word = first_word(text);
        if let Some(token) = closing_word(word) {
            return (Some(token), &text[word.len()..]);
        }
        if text.starts_with('#') || text.starts_with("//") {
            return (None, &text[first_line(text).len()..]);
        }
        if self.at_line_start {
            let line = first_line(text);
            let outside_brackets = line.split('[').next().unwrap_or_default();
            if is_variation(word) {
                return (None, &text[outside_brackets.len()..]);
            }
            let is_numbered = word.ends_with('.') && matches!(split_off_turn_number(word), Some((_, "")));
            if !is_numbered && !hints_at_move(line) && word.parse::<u32>().is_err() {
                return (Some(Token::Prose(line)), &text[line.len()..]);
            }
        }
        if word.chars().all(|c| is_dash(c) || matches!(c, '.' | '…' | '*' | '•')) {
            return (None, &text[word.len()..]);
        }
        match split_off_move(text).or_else(|| split_off_turn_number(text)) {
            Some((token, rest)) => (Some(token), rest),
            None => (Some(Token::Unknown(word)), &text[word.len()..]),
        }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.advance_to(self.rest.trim_start_matches(is_separator));
            if self.rest.is_empty() {
                return None;
            }
            let line = self.line;
            let (token, rest) = self.split();
            self.advance_to(rest);
            self.at_line_start = false;
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}
