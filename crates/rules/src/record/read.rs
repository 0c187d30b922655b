//! Plays through the tokens of an OpenTafl record, a list of moves or a table of games.

use super::{
    EXACT_TAG, RecordError, RecordFault, VERSION_TAG,
    collection::Shelf,
    escape::unescape,
    is_tag_name,
    scan::{Scanner, Token},
};

/// After a move, one of these begins the next game; anything else in brackets is a comment.
const OPENING_TAGS: [&str; 11] =
    [VERSION_TAG, EXACT_TAG, "rules", "event", "site", "round", "date", "attackers", "defenders", "result", "compiler"];

struct Reader<'a, 'b> {
    shelf: &'a mut Shelf<'b>,
    /// The moves since the last turn number or comment, and the line of the last.
    uncommented: (usize, usize),
}

pub(super) fn read(text: &str, shelf: &mut Shelf) -> Result<(), RecordError> {
    let mut reader = Reader { shelf, uncommented: (0, 0) };
    // Prose is a title if a game follows it, and otherwise a fault.
    let (mut prose, mut last_line) = (None, 1);
    for (line, token) in Scanner::new(text) {
        last_line = line;
        if reader.ends_before(&token) {
            reader.shelf.finish_game(line)?;
        }
        if let Token::Prose(words) = token {
            prose = prose.or(Some((line, words)));
            continue;
        }
        let draft = &mut reader.shelf.draft;
        match prose.take() {
            Some((line, words)) if draft.has_begun() => return Err(draft.not_a_move(words).at(line)),
            Some((_, words)) => draft.comment(0, words),
            None => {}
        }
        reader.take(line, token)?;
    }
    let shelf = reader.shelf;
    match prose {
        Some((line, words)) if shelf.draft.has_begun() => Err(shelf.draft.not_a_move(words).at(line)),
        Some((line, _)) if shelf.is_empty() || !shelf.draft.is_blank() => Err(RecordFault::NoMoves.at(line)),
        _ if shelf.draft.is_blank() && !shelf.is_empty() => Ok(()),
        _ => shelf.finish_game(last_line),
    }
}

pub(super) fn is_opening_tag(name: &str) -> bool {
    OPENING_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

fn split_tag(bracketed: &str) -> Option<(String, &str)> {
    let (name, value) = bracketed.split_once(':')?;
    Some((name.trim().to_ascii_lowercase(), value)).filter(|(name, _)| is_tag_name(name))
}

impl Reader<'_, '_> {
    fn ends_before(&self, token: &Token) -> bool {
        let draft = &self.shelf.draft;
        match token {
            Token::TurnNumber(1) | Token::Position(..) => draft.has_begun(),
            Token::Prose(_) => draft.has_begun() && draft.verdict.is_some(),
            Token::Bracketed(content) => split_tag(content)
                .is_some_and(|(name, _)| is_opening_tag(&name) && (draft.has_begun() || draft.tag(&name).is_some())),
            _ => false,
        }
    }

    fn take(&mut self, line: usize, token: Token) -> Result<(), RecordError> {
        let (draft, options) = (&mut self.shelf.draft, self.shelf.options);
        match token {
            Token::Bracketed(content) => match split_tag(content).filter(|_| !draft.has_begun()) {
                Some((name, value)) => draft.add_tag(line, &name, unescape(value))?,
                None => self.comment(line, content),
            },
            Token::Remark(text) => draft.comment(draft.plies(), text),
            Token::Position(setup, side) => {
                draft.setup = Some((line, setup.map_err(|cause| RecordFault::Position(cause).at(line))?, side));
            }
            Token::TurnNumber(_) => (draft.variation, self.uncommented) = (None, (0, line)),
            Token::Address(address) => {
                draft.enter_variation(line, address, options)?;
                self.uncommented = (0, line);
            }
            Token::Move { played, captures } => {
                // A variation's turn has one line to itself.
                draft.variation = draft.variation.filter(|_| self.uncommented.1 == line);
                let done = draft.play(line, played, options)?;
                draft.check_captures(line, &done, captures)?;
                self.uncommented = (self.uncommented.0 + 1, line);
            }
            Token::Loss(kind) => draft.declaration = Some(kind(draft.game(options)?.position().to_move())),
            Token::Verdict(verdict) => draft.verdict = Some(verdict),
            Token::RowEnd(verdict) => {
                draft.verdict = verdict;
                self.shelf.finish_game(line)?;
            }
            Token::UnclosedBracket => return Err(RecordFault::UnclosedBracket.at(line)),
            Token::Unknown(word) => return Err(draft.not_a_move(word).at(line)),
            Token::Prose(_) => {}
        }
        Ok(())
    }

    /// OpenTafl puts a turn's comments below it, with a bar between them. People put one after its move.
    fn comment(&mut self, line: usize, content: &str) {
        let (draft, (moves, moves_line)) = (&mut self.shelf.draft, self.uncommented);
        let is_for_turn = content.contains('|') && moves >= 2 || line > moves_line && moves == 2;
        let count = if is_for_turn && draft.plies() >= 2 { 2 } else { 1 };
        for (ply, text) in (draft.plies() + 1 - count..).zip(content.splitn(count, '|')) {
            draft.comment(ply, &unescape(text.trim_matches('|')));
        }
        self.uncommented.0 = 0;
    }
}
