//! Plays through the tokens of a text, and so turns it into records.

use std::mem;

use super::{
    DERIVED_TAGS, Declaration, Record, RecordError, RecordFault, VERSION, VERSION_TAG,
    error::excerpt,
    is_tag_name, rule_tags,
    scan::{Scanner, Token},
    unescape,
};
use crate::{Game, IllegalMove, Move, Rules, Setup, Side, SquareSet};

const MAX_PLIES: usize = 100_000;
const MAX_TAGS: usize = 200;
const MAX_GAMES: usize = 50_000;

/// After a move, one of these begins the next game; anything else in brackets is a comment.
const OPENING_TAGS: [&str; 11] = [
    VERSION_TAG,
    rule_tags::EXACT_TAG,
    "rules",
    "event",
    "site",
    "round",
    "date",
    "attackers",
    "defenders",
    "result",
    "compiler",
];

/// What overrules a record, or stands in where it is silent.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules. Without them: what the record says, else classic.
    pub rules: Option<Rules>,
    /// The start position.
    pub setup: Option<Setup>,
    /// The side that moves first.
    pub to_move: Option<Side>,
}

pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    tags: Vec<Tag>,
    /// Begun at the first move, when all tags are known.
    game: Option<Game>,
    declaration: Option<Declaration>,
}

impl Record {
    /// Reads every game in an OpenTafl record or a list of moves, and plays through it.
    /// Comments and variations are passed over. An empty text is one game with no moves.
    pub fn read_all(text: &str, options: &ReadOptions) -> Result<Vec<Self>, RecordError> {
        let mut records = Vec::new();
        let mut draft = Draft::default();
        // Prose is a title if a game follows it, and otherwise a fault.
        let mut prose = None;
        for (line, token) in Scanner::new(text) {
            if draft.ends_before(&token) {
                records.push(mem::take(&mut draft).finish(options)?);
                if records.len() == MAX_GAMES {
                    return Err(RecordFault::TooManyGames(MAX_GAMES).at(line));
                }
            }
            if let Token::Prose(words) = token {
                prose = prose.or(Some((line, words)));
                continue;
            }
            match prose.take() {
                Some((line, words)) if draft.game.is_some() => return Err(draft.not_a_move(words).at(line)),
                _ => draft.take(line, token, options)?,
            }
        }
        match prose {
            Some((line, words)) if draft.game.is_some() => return Err(draft.not_a_move(words).at(line)),
            Some((line, _)) => return Err(RecordFault::NoMoves.at(line)),
            None => records.push(draft.finish(options)?),
        }
        Ok(records)
    }
}

fn split_tag(bracketed: &str) -> Option<(String, &str)> {
    let (name, value) = bracketed.split_once(':')?;
    Some((name.trim().to_ascii_lowercase(), value)).filter(|(name, _)| is_tag_name(name))
}

impl Draft {
    fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    fn ends_before(&self, token: &Token) -> bool {
        match token {
            Token::TurnNumber(1) => self.game.is_some(),
            Token::Bracketed(content) => split_tag(content).is_some_and(|(name, _)| {
                OPENING_TAGS.contains(&name.as_str()) && (self.game.is_some() || self.tag(&name).is_some())
            }),
            _ => false,
        }
    }

    fn not_a_move(&self, text: &str) -> RecordFault {
        RecordFault::NotAMove { ply: self.game.as_ref().map_or(0, |game| game.plies().len()) + 1, text: excerpt(text) }
    }

    fn take(&mut self, line: usize, token: Token, options: &ReadOptions) -> Result<(), RecordError> {
        match token {
            Token::Bracketed(content) => {
                if let Some((name, value)) = split_tag(content).filter(|_| self.game.is_none()) {
                    if self.tags.len() == MAX_TAGS {
                        return Err(RecordFault::TooManyTags(MAX_TAGS).at(line));
                    }
                    self.tags.push(Tag { line, name, value: unescape(value) });
                }
            }
            Token::Move { played, captures } => {
                let declared = self.declaration.is_some();
                play(self.game(options)?, played, captures, declared).map_err(|fault| fault.at(line))?;
            }
            Token::Resigned => self.declaration = Some(Declaration::Resigned(self.game(options)?.position().to_move())),
            Token::TimedOut => self.declaration = Some(Declaration::TimedOut(self.game(options)?.position().to_move())),
            Token::UnclosedBracket => return Err(RecordFault::UnclosedBracket.at(line)),
            Token::Unknown(word) => return Err(self.not_a_move(word).at(line)),
            Token::TurnNumber(_) | Token::Prose(_) => {}
        }
        Ok(())
    }

    fn game(&mut self, options: &ReadOptions) -> Result<&mut Game, RecordError> {
        let game = self.game.take().map_or_else(|| self.begin(options), Ok)?;
        Ok(self.game.insert(game))
    }

    fn begin(&self, options: &ReadOptions) -> Result<Game, RecordError> {
        if let Some(tag) = self.tag(VERSION_TAG).filter(|tag| tag.value.trim() != VERSION) {
            return Err(RecordFault::UnsupportedVersion(excerpt(&tag.value)).at(tag.line));
        }
        rule_tags::begin_game(self.tag(rule_tags::EXACT_TAG), self.tag("rules"), options)
    }

    fn declared_by_tags(&self) -> Option<Declaration> {
        let winner = match self.tag("result")?.value.trim() {
            "1" => Side::Attackers,
            "-1" => Side::Defenders,
            "0" => return Some(Declaration::AgreedDraw),
            _ => return None,
        };
        let cause = self.tag("termination").map(|tag| tag.value.to_lowercase()).unwrap_or_default();
        Some(if cause.contains("resign") {
            Declaration::Resigned(winner.opponent())
        } else if cause.contains("time") {
            Declaration::TimedOut(winner.opponent())
        } else {
            Declaration::Awarded(winner)
        })
    }

    fn finish(mut self, options: &ReadOptions) -> Result<Record, RecordError> {
        let game = self.game.take().map_or_else(|| self.begin(options), Ok)?;
        let declaration = self.declaration.or_else(|| self.declared_by_tags()).filter(|_| game.outcome().is_none());
        let free_tags = self.tags.into_iter().filter(|tag| !DERIVED_TAGS.contains(&tag.name.as_str()));
        Ok(Record { game, declaration, tags: free_tags.map(|tag| (tag.name, tag.value)).collect() })
    }
}

fn play(game: &mut Game, played: Move, claimed: SquareSet, declared: bool) -> Result<(), RecordFault> {
    let ply = game.plies().len() + 1;
    if ply > MAX_PLIES {
        return Err(RecordFault::TooLong(MAX_PLIES));
    }
    let result = if declared { Err(IllegalMove::GameOver) } else { game.play(played) };
    let done = result.map_err(|cause| RecordFault::Illegal { ply, played, cause })?;
    // OpenTafl leaves some captures out and lists a captured king, so only a false claim is a fault.
    match (claimed - done.captures - done.position.king()).iter().next() {
        Some(square) => Err(RecordFault::FalseCapture { ply, played, square }),
        None => Ok(()),
    }
}
