//! Reads an OpenTafl record, PGN or a list of moves, token by token.

use crate::{
    RecordError, RecordFault,
    record::{
        building::{collection_builder::CollectionBuilder, header::MAX_TAGS, stated_ending, variations::MAX_NESTING},
        notation::{
            escape::unescape,
            pgn_tags, positions,
            results::{Ending, StatedResult},
            tags::{is_opening_tag, split_tag, states_rules},
        },
        scanning::{
            brackets::Enclosed,
            scanner::{Scanner, Token},
            title,
        },
    },
};

/// What to go back to at the end of a variation in parentheses.
struct OpenVariation {
    /// The line number of the `(`.
    line: usize,
    outer: Option<usize>,
}

struct Prose {
    line: usize,
    words: String,
    follows_empty_line: bool,
}

pub(super) struct Reader<'a> {
    pub games: CollectionBuilder<'a>,
    /// How many moves have been read since the last turn number or comment, and the line number of the last of them.
    since_comment: (usize, usize),
    /// The last turn number of this game.
    number: Option<u32>,
    /// The line number of the last token.
    pub line: usize,
    /// Lines of prose are held back until it is clear whether they head a game, follow one or interrupt one.
    prose: Vec<Prose>,
    open: Vec<OpenVariation>,
    /// No new game begins before this line, as looking ahead has shown.
    same_game_until: usize,
}

impl<'a> Reader<'a> {
    pub fn new(games: CollectionBuilder<'a>) -> Self {
        let (prose, open) = (Vec::new(), Vec::new());
        Self { games, since_comment: (0, 0), number: None, line: 0, prose, open, same_game_until: 0 }
    }

    pub fn read(&mut self, mut scanner: Scanner) -> Result<(), RecordError> {
        while let Some((line, token)) = scanner.next() {
            self.read_token(line, token, &scanner)?;
        }
        Ok(())
    }

    /// Takes in one token. `ahead` has those that follow it.
    pub fn read_token(&mut self, line: usize, token: Token, ahead: &Scanner) -> Result<(), RecordError> {
        let token = match token {
            Token::Ending(ending, text) if self.is_title(line, ending, ahead) => Token::Prose(text),
            other => other,
        };
        if self.ends_before(line, &token, ahead) {
            self.finish_game(line)?;
        }
        if !matches!(token, Token::Prose(_)) {
            self.place_prose(Some(&token))?;
        }
        self.take(line, token)?;
        self.line = line;
        Ok(())
    }

    /// Finishes the last game, at the end of the text.
    pub fn finish(&mut self) -> Result<(), RecordError> {
        let (current, is_first) = (&self.games.current, self.games.count == 0);
        match self.prose.first() {
            _ if current.is_blank() && !is_first => return Ok(()),
            None if self.line == 0 => return Err(RecordFault::Empty.at(1)),
            Some(&Prose { line, .. }) if !current.has_begun() && current.header.setup.is_none() => {
                return Err(RecordFault::NoMoves.at(line));
            }
            _ => self.place_prose(None)?,
        }
        self.finish_game(self.line)
    }

    /// Finishes a game that is one row of a table, and gives it that row's number.
    pub fn finish_row(&mut self, line: usize) -> Result<(), RecordError> {
        self.finish_game(line)?;
        self.games.records.back_mut().into_iter().for_each(|(number, _)| *number = line);
        Ok(())
    }

    fn finish_game(&mut self, line: usize) -> Result<(), RecordError> {
        if let Some(open) = self.open.first() {
            return Err(RecordFault::Unclosed('(').at(open.line));
        }
        self.number = None;
        self.games.finish_game(line)
    }

    /// Places the prose that has been held back. Above the moves it is a title, and below them a comment. Among them it
    /// is a fault, because it may be a mistyped move.
    fn place_prose(&mut self, next: Option<&Token>) -> Result<(), RecordError> {
        let current = &mut self.games.current;
        let moves_go_on = matches!(next, Some(Token::Move(..) | Token::TurnNumber(_) | Token::Address(_)));
        let has_ended = current.ending.is_stated();
        let mut is_footer = has_ended;
        for Prose { line, words, follows_empty_line } in self.prose.drain(..) {
            let is_a_turn = title::is_numbered(&words) && matches!(next, Some(Token::TurnNumber(2..)));
            is_footer |= title::is_remark(&words) || follows_empty_line && !title::is_numbered(&words);
            match current.has_begun() {
                false if !is_a_turn => current.add_title(line, &words),
                true if !moves_go_on
                    && !has_ended
                    && let Some(ending) = stated_ending::in_sentence(&current.header, &words) =>
                {
                    current.end(ending, self.games.options)?;
                }
                true if !moves_go_on && is_footer => current.comment(current.plies(), &words),
                _ => return Err(current.not_a_move(title::without_number(&words)).at(line)),
            }
        }
        Ok(())
    }

    /// Returns whether the upcoming tokens lead to a new game, because they state rules or come to a first move.
    fn game_follows(&mut self, line: usize, ahead: &Scanner) -> bool {
        if line < self.same_game_until {
            return false;
        }
        for (line, token) in ahead.clone().take(MAX_TAGS) {
            self.same_game_until = line;
            let tag = match token {
                Token::Enclosed(Enclosed::Square(content)) => split_tag(content).map(|(name, _)| name),
                Token::Enclosed(Enclosed::PgnTag { name, .. }) => Some(pgn_tags::our_name(name)),
                Token::Enclosed(Enclosed::Braces(_)) | Token::Prose(_) | Token::LineComment(_) => None,
                Token::TurnNumber(1) | Token::Move(..) | Token::Position(_) | Token::RulesString(_) => {
                    self.same_game_until = 0;
                    return true;
                }
                _ => break,
            };
            if tag.is_some_and(|name| states_rules(&name)) {
                self.same_game_until = 0;
                return true;
            }
        }
        false
    }

    /// Returns whether words such as `Black wins` head a game rather than end one.
    fn is_title(&self, line: usize, ending: Ending, ahead: &Scanner) -> bool {
        let current = &self.games.current;
        let is_in_words = !matches!(ending, Ending::Result(StatedResult::Ongoing) | Ending::Loss(_, None));
        let is_between_games = !current.has_begun() || current.ending.result.is_some() && line > self.line + 1;
        let next = || ahead.clone().take(5).find(|(_, token)| current.has_begun() || !matches!(token, Token::Prose(_)));
        let is_above_moves =
            |(next, token)| next > line && matches!(token, Token::TurnNumber(1) | Token::Move(..) | Token::Position(_));
        is_in_words && is_between_games && line > self.line && next().is_some_and(is_above_moves)
    }

    fn ends_before(&mut self, line: usize, token: &Token, ahead: &Scanner) -> bool {
        let current = &self.games.current;
        let (has_begun, has_result) = (current.has_begun(), current.ending.result.is_some());
        match token {
            Token::TurnNumber(1) => has_begun && self.open.is_empty(),
            Token::Position(_) => has_begun || current.header.setup.is_some(),
            Token::RulesString(_) => has_begun || current.header.tag("rules").is_some(),
            // Prose below a result heads the next game, unless it is a footer that states the result once more.
            Token::Prose(_) if has_begun && has_result => {
                !matches!(ahead.clone().next(), Some((_, Token::Prose(_) | Token::Ending(..))))
            }
            // A remark below an empty line is a heading, if a game with turn numbers or tags comes next.
            Token::LineComment(_) if has_begun && line > self.line + 1 && self.open.is_empty() => {
                let is_continued = matches!(ahead.clone().next(), Some((_, Token::Move(..) | Token::LineComment(_))));
                !is_continued && self.game_follows(line, ahead)
            }
            Token::Enclosed(Enclosed::Braces(_)) if has_begun && has_result && line > self.line => {
                let is_next_game = matches!(ahead.clone().next(), Some((_, Token::Move(..) | Token::TurnNumber(1))));
                is_next_game || line > self.line + 1 && self.game_follows(line, ahead)
            }
            Token::Enclosed(Enclosed::Square(content)) => match split_tag(content) {
                Some((name, _)) if is_opening_tag(&name) && has_begun => {
                    states_rules(&name) || line > self.line && self.game_follows(line, ahead)
                }
                Some((name, _)) => is_opening_tag(&name) && current.header.tag(&name).is_some(),
                None => false,
            },
            Token::Enclosed(Enclosed::PgnTag { name, .. }) => {
                let name = pgn_tags::our_name(name);
                let is_repeated = is_opening_tag(&name) && current.header.tag(&name).is_some();
                match has_begun || has_result {
                    true if line == self.line && !has_result => false,
                    true => name == "event" || is_repeated && name != "result" || self.game_follows(line, ahead),
                    false => is_repeated,
                }
            }
            _ => false,
        }
    }

    /// Checks that a turn number follows from the last one. A list may begin at any number, and may count turns or
    /// plies. `found` is 0 for a continuation such as `7...`, which is not checked.
    fn check_turn_number(&mut self, line: usize, found: u32) -> Result<(), RecordError> {
        let is_wrong = |&before: &u32| found != 0 && !matches!(found.checked_sub(before), Some(0 | 1));
        if let Some(before) = self.number.filter(is_wrong) {
            return Err(RecordFault::WrongNumber { ply: self.games.current.plies() + 1, before, found }.at(line));
        }
        self.number = (found != 0).then_some(found);
        Ok(())
    }

    fn take(&mut self, line: usize, token: Token) -> Result<(), RecordError> {
        let (current, options) = (&mut self.games.current, self.games.options);
        let is_in_parentheses = !self.open.is_empty();
        match token {
            Token::Enclosed(enclosed) => self.take_enclosed(line, enclosed)?,
            Token::LineComment(text) if current.has_begun() => current.comment(current.plies(), text),
            Token::LineComment(text) => current.add_title(line, text),
            // The side to move may stand below its position, and then does not belong to the next one.
            Token::Prose(text)
                if !current.has_begun()
                    && current.header.lacks_side_to_move()
                    && positions::side_to_move(text).is_some() =>
            {
                current.add_title(line, text);
            }
            Token::Prose(text) => {
                self.prose.push(Prose { line, words: text.to_owned(), follows_empty_line: line > self.line + 1 });
            }
            Token::RulesString(text) => current.header.add_tag(line, "rules", text.to_owned())?,
            Token::Position(position) => current.header.set_position(line, position)?,
            Token::TurnNumber(_) | Token::Ending(..) if is_in_parentheses => {}
            Token::TurnNumber(number) => {
                (current.variation, self.since_comment) = (None, (0, line));
                self.check_turn_number(line, number)?;
            }
            Token::Address(text) if is_in_parentheses => return Err(current.not_a_move(text).at(line)),
            Token::Address(address) => {
                current.enter_variation(line, address, options)?;
                self.since_comment = (0, line);
            }
            Token::Open { .. } if self.open.len() == MAX_NESTING => {
                return Err(RecordFault::TooDeep(MAX_NESTING).at(line));
            }
            Token::Open { follows } => {
                self.open.push(OpenVariation { line, outer: current.variation });
                current.branch(line, follows, options)?;
            }
            Token::Close => current.variation = self.open.pop().and_then(|open| open.outer),
            Token::Move(played, claim) => {
                // Each turn of an OpenTafl variation is on one line, so a move on a later line is in the main line.
                current.variation = current.variation.filter(|_| is_in_parentheses || self.since_comment.1 == line);
                let done = current.play(line, played, options)?;
                current.check_claim(line, &done, claim)?;
                self.games.moves_read += 1;
                self.since_comment = (self.since_comment.0 + 1, line);
            }
            Token::Ending(ending, _) => current.end(ending, options)?,
            Token::RowEnd(stated_result) => {
                current.ending.result = stated_result;
                self.finish_row(line)?;
            }
            Token::Unknown(word) => return Err(current.not_a_move(word).at(line)),
        }
        Ok(())
    }

    fn take_enclosed(&mut self, line: usize, enclosed: Enclosed) -> Result<(), RecordError> {
        let current = &mut self.games.current;
        // Some programs write tags below the moves. A second `result` may replace a `?` at the top, but no other tag
        // may come twice.
        let may_trail = |name: &str| match name {
            "result" => true,
            "position" | "variant" => false,
            _ => is_opening_tag(name) && !states_rules(name) && current.header.tag(name).is_none(),
        };
        let is_tag = |name: &str| !current.has_begun() || line > self.line && may_trail(name);
        match enclosed {
            Enclosed::Square(content) => match split_tag(content).filter(|(name, _)| is_tag(name)) {
                Some((name, value)) => current.header.add_tag(line, &name, unescape(value))?,
                None => self.comment(line, content),
            },
            Enclosed::PgnTag { name, value } if is_tag(&pgn_tags::our_name(name)) => {
                current.header.add_pgn_tag(line, name, value)?;
            }
            Enclosed::PgnTag { name, value } => self.comment(line, &format!("{name} \"{value}\"")),
            Enclosed::Braces(text) => current.comment_here(&unescape(text)),
            Enclosed::Unclosed('[') => return Err(RecordFault::UnclosedBracket.at(line)),
            Enclosed::Unclosed(bracket) => return Err(RecordFault::Unclosed(bracket).at(line)),
        }
        Ok(())
    }

    /// Attaches a comment to the right move. OpenTafl puts both comments of a turn below it with a `|` between them,
    /// whereas people put a comment straight after its move.
    fn comment(&mut self, line: usize, content: &str) {
        let (current, (moves, moves_line)) = (&mut self.games.current, self.since_comment);
        let is_for_turn = content.contains('|') && moves >= 2 || line > moves_line && moves == 2;
        let count = if is_for_turn && current.plies() >= 2 { 2 } else { 1 };
        for (ply, text) in (current.plies() + 1 - count..).zip(content.splitn(count, '|')) {
            current.comment(ply, &unescape(text.trim_matches('|')));
        }
        self.since_comment.0 = 0;
    }
}
