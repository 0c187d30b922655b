//! Builds one record from the tags, moves, comments and result that a format's reader finds.

use super::{
    header::{Header, Tag},
    start,
    stated_ending::StatedEnding,
    variations::Variations,
};
use crate::{
    Game, IllegalMove, Move, Notes, Ply, ReadOptions, Record, RecordError, RecordFault, Side, SquareSet,
    record::{
        notation::{
            results::{Ending, StatedResult},
            tags::{AMBIGUOUS_RESULT_TAG, DERIVED_TAGS, EXACT_TAG, START_COMMENT_TAG},
        },
        notes::{Comments, add_comment},
        opentafl_rules,
        scanning::scanner::Claim,
    },
};

const MAX_PLIES: usize = 100_000;

/// The game that is being read, in any format. [`finish`](Self::finish) turns it into a record.
#[derive(Default)]
pub(crate) struct GameBuilder {
    pub header: Header,
    /// The game so far. It is created at the first move, when all the tags that affect it are known.
    game: Option<Game>,
    pub ending: StatedEnding,
    comments: Comments,
    variations: Variations,
    /// The variation that is being read, or `None` for the main line.
    pub variation: Option<usize>,
    /// How many moves have been read, including those in variations.
    moves: usize,
}

impl GameBuilder {
    pub fn new(prefers_namesakes: bool) -> Self {
        Self { header: Header { prefers_namesakes, ..Header::default() }, ..Self::default() }
    }

    pub fn add_title(&mut self, line: usize, text: &str) {
        self.header.add_title(line, text);
        self.comment(0, text);
    }

    pub fn has_begun(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_blank(&self) -> bool {
        !self.has_begun() && self.header.tags.is_empty() && self.header.setup.is_none() && self.ending.result.is_none()
    }

    /// Returns the number of plies from the start of the game to the end of the line that is being read.
    pub fn plies(&self) -> usize {
        let of_game = self.game.as_ref().map_or(0, |game| game.plies().len());
        self.variation.map_or(of_game, |line| self.variations.length(line))
    }

    pub fn not_a_move(&self, text: &str) -> RecordFault {
        RecordFault::for_word(self.plies() + 1, text)
    }

    /// Adds a comment to a ply of the line that is being read. Ply 0 is the start of the game.
    pub fn comment(&mut self, ply: usize, text: &str) {
        match self.variation.map(|line| &mut self.variations.all[line]).filter(|variation| ply > variation.after) {
            Some(variation) => add_comment(&mut variation.comments, ply, text),
            None => add_comment(&mut self.comments, ply.min(self.game.as_ref().map_or(0, |g| g.plies().len())), text),
        }
    }

    /// Adds a comment to the last move. At the start of a variation, it is about the first move to come.
    pub fn comment_here(&mut self, text: &str) {
        let first = self.variation.map_or(0, |line| self.variations.all[line].after + 1);
        self.comment(self.plies().max(first), text);
    }

    pub fn game(&mut self, options: &ReadOptions) -> Result<&mut Game, RecordError> {
        let game = self.game.take().map_or_else(|| start::new_game(&self.header, options), Ok)?;
        Ok(self.game.insert(game))
    }

    pub fn enter_variation(&mut self, line: usize, address: &str, options: &ReadOptions) -> Result<(), RecordError> {
        self.game(options)?;
        let entered = self.game.as_ref().map(|game| self.variations.enter(address, game));
        self.variation = entered.transpose().map_err(|fault| fault.at(line))?;
        Ok(())
    }

    /// Begins a variation that replaces the last move, or that `follows` it.
    pub fn branch(&mut self, line: usize, follows: bool, options: &ReadOptions) -> Result<(), RecordError> {
        self.game(options)?;
        if self.variations.all.len() >= MAX_PLIES {
            return Err(RecordFault::TooLong(MAX_PLIES).at(line));
        }
        let after = self.plies().saturating_sub(usize::from(!follows));
        let entered = self.game.as_ref().map(|game| self.variations.branch(self.variation, after, game));
        self.variation = entered.transpose().map_err(|fault| fault.at(line))?;
        Ok(())
    }

    pub fn play(&mut self, line: usize, played: Move, options: &ReadOptions) -> Result<Ply, RecordError> {
        self.game(options)?;
        self.moves += 1;
        if self.moves > MAX_PLIES {
            return Err(RecordFault::TooLong(MAX_PLIES).at(line));
        }
        let ply = self.plies() + 1;
        let done = match (&mut self.game, self.variation) {
            (Some(game), Some(variation)) => self.variations.play(variation, played, game),
            (Some(game), None) if !self.ending.is_stated() => {
                game.play_on();
                game.play(played)
            }
            _ => Err(IllegalMove::GameOver),
        };
        done.map_err(|cause| RecordFault::Illegal { ply, played, cause }.at(line))
    }

    /// Checks that the move captured what the text claims. OpenTafl leaves some captures out, so that is no fault.
    pub fn check_claim(&self, line: usize, done: &Ply, claim: Claim) -> Result<(), RecordError> {
        let king = SquareSet::from(done.position.king());
        let claimed = claim.captures | king.only_if(claim.wins && done.piece.side() == Side::Attackers);
        let is_king_captured = done.outcome.is_some_and(|outcome| outcome.winner == Some(Side::Attackers));
        match (claimed - done.captures - king.only_if(is_king_captured)).iter().next() {
            Some(square) => Err(RecordFault::FalseCapture { ply: self.plies(), played: done.played, square }.at(line)),
            None => Ok(()),
        }
    }

    /// Takes in a result that stands among the moves or below them.
    pub fn end(&mut self, ending: Ending, options: &ReadOptions) -> Result<(), RecordError> {
        match ending {
            Ending::Loss(cause, side) => {
                let to_move = self.game(options)?.position().to_move();
                self.ending.add_loss(cause(side.unwrap_or(to_move)), side);
            }
            Ending::Result(result) => self.ending.add_result(result),
        }
        Ok(())
    }

    /// Returns whether the rules end the game as the text says, or `None` if they do not end it.
    pub fn explains_ending(&self) -> Option<bool> {
        Some(self.ending.agrees_with(&self.header, self.game.as_ref()?.outcome()?))
    }

    pub fn finish(mut self, options: &ReadOptions) -> Result<Record, RecordError> {
        let mut game = self.game.take().map_or_else(|| start::new_game(&self.header, options), Ok)?;
        let stated_result = self.ending.settled_result(&self.header);
        let by_rules = game.outcome().map(|outcome| outcome.winner.map_or(StatedResult::Drawn, StatedResult::WonBy));
        if self.ending.declaration.is_some()
            || stated_result.is_some_and(|stated_result| Some(stated_result) != by_rules)
        {
            game.play_on();
        }
        let mut record = Record::new(game);
        record.declaration = self.ending.settled_declaration(&self.header).filter(|_| record.game.outcome().is_none());
        let value = |name| self.header.tag(name).map(|tag| tag.value.clone());
        record.foreign_rules = value("rules")
            .filter(|text| self.header.tag(EXACT_TAG).is_none() || *text != opentafl_rules::write(&record.game))
            .filter(|text| record.is_described_by(text));
        let (result, termination) = record.result_tags();
        record.foreign_ending =
            value("termination").filter(|text| Some(text) != termination.as_ref()).map(|text| (result, text));

        // Our PGN names the rules in `Variant` too, for other programs.
        let repeats_rules_name =
            |tag: &Tag| self.header.is_pgn && tag.name == "variant" && tag.value == record.game.rules().name();
        let free_tags = self
            .header
            .tags
            .into_iter()
            .filter(|tag| !DERIVED_TAGS.contains(&tag.name.as_str()) && !repeats_rules_name(tag));
        record.tags = free_tags.map(|tag| (tag.name, tag.value)).collect();
        if let Some(StatedResult::Score { first_won }) = stated_result.filter(|_| result == "?") {
            record.set_tag(AMBIGUOUS_RESULT_TAG, if first_won { "1-0" } else { "0-1" });
        }
        let variations = self.variations.finish(&mut self.comments);
        if let Some(comment) = self.comments.remove(&0) {
            let before = record.comment(0).map(|text| format!("{text}\n"));
            record.set_tag(START_COMMENT_TAG, &(before.unwrap_or_default() + &comment));
        }
        record.notes = Notes { comments: self.comments, variations };
        Ok(record)
    }
}
