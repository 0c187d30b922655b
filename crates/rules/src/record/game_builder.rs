//! Builds one record from the tags, moves, comments and result that a format's reader finds.

use super::{
    Declaration, Notes, ReadOptions, Record, RecordError, RecordFault,
    error::excerpt,
    notes::{Comments, add_comment},
    opentafl_rules::{self, RulesString},
    positions::{self, StatedPosition},
    results::{self, Ending, StatedResult},
    rule_names,
    scan::Claim,
    tags::{AMBIGUOUS_RESULT_TAG, DERIVED_TAGS, EXACT_TAG, START_COMMENT_TAG, VERSION, VERSION_TAG},
    variations::Variations,
    words::{side_named, words},
};
use crate::{Game, IllegalMove, Move, Ply, Rules, Setup, Side, SquareSet};

const MAX_PLIES: usize = 100_000;
pub(super) const MAX_TAGS: usize = 200;

pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

/// The game that is being read, in any format. [`finish`](Self::finish) turns it into a record.
#[derive(Default)]
pub(super) struct GameBuilder {
    tags: Vec<Tag>,
    /// The rules that the format implies, such as Ashton for a Bologna log.
    pub implied_rules: Option<Rules>,
    /// The rules that a title or a `variant` tag names.
    named_rules: Option<Result<Rules, RecordError>>,
    /// Whether a name that two rule sets share means the second of them.
    pub prefers_namesakes: bool,
    /// Whether the game has a tag in PGN's form.
    pub is_pgn: bool,
    /// The side whose player the tags name first. The first figure of a score such as `1-0` is that side's.
    pub first_named: Option<Side>,
    /// The side to move according to a line above or below the start position.
    titled_side: Option<Side>,
    /// A start position given on a line of its own, with its line number and the side to move.
    pub setup: Option<(usize, Setup, Option<Side>)>,
    /// The game so far. It is created at the first move, when all the tags that affect it are known.
    game: Option<Game>,
    pub declaration: Option<Declaration>,
    pub stated_result: Option<StatedResult>,
    comments: Comments,
    variations: Variations,
    /// The variation that is being read, or `None` for the main line.
    pub variation: Option<usize>,
    /// How many moves have been read, including those in variations.
    moves: usize,
}

impl GameBuilder {
    pub fn new(prefers_namesakes: bool) -> Self {
        Self { prefers_namesakes, ..Self::default() }
    }

    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name)
    }

    pub fn add_tag(&mut self, line: usize, name: &str, value: String) -> Result<(), RecordError> {
        self.tags.retain(|tag| !["result", AMBIGUOUS_RESULT_TAG].contains(&name) || tag.name != name);
        // The tags that our writer adds do not count toward the limit, so any record that was read can be read again
        // once it is written.
        let counts = |name: &str| {
            !DERIVED_TAGS.contains(&name) && ![START_COMMENT_TAG, AMBIGUOUS_RESULT_TAG, "variant"].contains(&name)
        };
        if counts(name) && self.tags.iter().filter(|tag| counts(&tag.name)).count() == MAX_TAGS {
            return Err(RecordFault::TooManyTags(MAX_TAGS).at(line));
        }
        if name == "variant" {
            self.look_for_rules(line, &value);
        }
        self.first_named = self.first_named.or(side_named(name));
        self.tags.push(Tag { line, name: name.to_owned(), value });
        Ok(())
    }

    pub fn add_title(&mut self, line: usize, text: &str) {
        self.look_for_rules(line, text);
        self.titled_side = self.titled_side.or_else(|| positions::side_to_move(text));
        self.comment(0, text);
    }

    pub fn set_position(&mut self, line: usize, (setup, side): StatedPosition) -> Result<(), RecordError> {
        self.setup = Some((line, setup.map_err(|cause| RecordFault::Position(cause).at(line))?, side));
        Ok(())
    }

    /// Returns whether there is a start position that still waits for its side to move.
    pub fn lacks_side_to_move(&self) -> bool {
        !self.has_begun() && self.titled_side.is_none() && matches!(self.setup, Some((_, _, None)))
    }

    pub fn has_shared_name(&self) -> bool {
        matches!(&self.named_rules, Some(Ok(rules)) if rule_names::namesake(rules).is_some())
    }

    fn look_for_rules(&mut self, line: usize, text: &str) {
        let meant = |rules| rule_names::namesake(&rules).filter(|_| self.prefers_namesakes).unwrap_or(rules);
        let named = || Some(rule_names::named_by(text)?.map(meant).map_err(|fault| fault.at(line)));
        self.named_rules = self.named_rules.take().or_else(named);
    }

    pub fn has_begun(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_blank(&self) -> bool {
        !self.has_begun() && self.tags.is_empty() && self.setup.is_none() && self.stated_result.is_none()
    }

    pub fn states_rules(&self) -> bool {
        self.implied_rules.is_some()
            || self.named_rules.is_some()
            || self.tag(EXACT_TAG).or(self.tag("rules")).is_some()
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
        let game = self.game.take().map_or_else(|| self.begin(options), Ok)?;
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
            (Some(game), None) if self.declaration.is_none() && self.stated_result.is_none() => {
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
        let has_fallen = done.outcome.is_some_and(|outcome| outcome.winner == Some(Side::Attackers));
        match (claimed - done.captures - king.only_if(has_fallen)).iter().next() {
            Some(square) => Err(RecordFault::FalseCapture { ply: self.plies(), played: done.played, square }.at(line)),
            None => Ok(()),
        }
    }

    /// Takes in a result that stands among the moves or below them.
    pub fn end(&mut self, ending: Ending, options: &ReadOptions) -> Result<(), RecordError> {
        match ending {
            Ending::Loss(cause, side) => {
                self.declaration = Some(cause(side.unwrap_or(self.game(options)?.position().to_move())));
                self.stated_result = self.stated_result.or(side.map(|loser| StatedResult::WonBy(loser.opponent())));
            }
            // Words say more than a score does.
            Ending::Result(StatedResult::Score { .. })
                if matches!(self.stated_result, Some(StatedResult::WonBy(_))) => {}
            Ending::Result(result) => self.stated_result = Some(result),
        }
        Ok(())
    }

    /// Finds the result in a sentence below the moves, such as `Ann resigned` or `White won quite easily`.
    pub fn ending_in(&self, sentence: &str) -> Option<Ending> {
        let by_name = Side::BOTH.into_iter().find_map(|side| {
            let rest = sentence.strip_prefix(self.tag(&side.to_string())?.value.trim())?.strip_prefix(' ')?;
            Some(format!("{side} {rest}"))
        });
        let sentence = by_name.as_deref().unwrap_or(sentence);
        by_name.as_deref().and_then(results::parse).or_else(|| match words(sentence).take(2).collect::<Vec<_>>()[..] {
            [side, verb @ ("won" | "resigned")] => results::parse(&format!("{side} {verb}")),
            _ => None,
        })
    }

    fn stated_rules(&self) -> Result<Rules, RecordError> {
        match (self.tag(EXACT_TAG), self.tag("rules")) {
            (Some(tag), _) if tag.value.contains('=') => {
                Rules::from_toml(&tag.value).map_err(|error| RecordFault::Rules(error).at(tag.line))
            }
            (Some(tag), _) => {
                Rules::named(&tag.value).ok_or_else(|| RecordFault::UnsupportedRules(excerpt(&tag.value)).at(tag.line))
            }
            (None, Some(tag)) => RulesString(&tag.value).rules().map_err(|fault| fault.at(tag.line)),
            (None, None) => self.named_rules.clone().unwrap_or_else(|| Ok(Rules::classic())),
        }
    }

    fn begin(&self, options: &ReadOptions) -> Result<Game, RecordError> {
        if let Some(tag) = self.tag(VERSION_TAG).filter(|tag| tag.value.trim() != VERSION) {
            return Err(RecordFault::UnsupportedVersion(excerpt(&tag.value)).at(tag.line));
        }
        let unstated = options.assumed_rules.as_ref().filter(|_| !self.states_rules());
        let given = options.rules.as_ref().or(self.implied_rules.as_ref()).or(unstated);
        let rules = given.cloned().map_or_else(|| self.stated_rules(), Ok)?;
        let (line, stated) = self.tag("rules").map_or((1, ""), |tag| (tag.line, &tag.value));
        let (line, setup, side) =
            self.setup.map_or((line, None, None), |(line, setup, side)| (line, Some(setup), side));
        let side = side.or(self.titled_side.filter(|_| setup.is_some() || self.tag("position").is_some()));
        let to_move = options.to_move.or(side).or(RulesString(stated).first_mover());
        // In a record that we wrote, the rules string holds the start, and a `position` tag is only a leftover.
        let position = self.tag("position").filter(|_| self.tag(EXACT_TAG).is_none()).map(|tag| tag.value.clone());
        let setup = options
            .setup
            .or(setup)
            .map(Ok)
            .or_else(|| Some(positions::parse(&position.or(RulesString(stated).start())?)));
        let start = rules.start();
        setup
            .unwrap_or(Ok(start.into()))
            .and_then(|setup| Game::from_setup(rules, &setup, to_move.unwrap_or(start.to_move())))
            .map_err(|error| RecordFault::Position(error).at(line))
    }

    fn result_from_tags(&self) -> Option<StatedResult> {
        Some(match self.tag("result")?.value.trim() {
            "1" => StatedResult::WonBy(Side::Attackers),
            "-1" => StatedResult::WonBy(Side::Defenders),
            "0" => StatedResult::Drawn,
            words => match results::parse(words) {
                Some(Ending::Result(result)) => result,
                Some(Ending::Loss(_, Some(loser))) => StatedResult::WonBy(loser.opponent()),
                _ => StatedResult::Ongoing,
            },
        })
    }

    /// Returns the result that the moves or else the tags state. It is a score only if nothing says who has won.
    fn result(&self) -> Option<StatedResult> {
        let resolve = |result| match (result, self.first_named) {
            (StatedResult::Score { first_won }, Some(first)) => {
                StatedResult::WonBy(if first_won { first } else { first.opponent() })
            }
            _ => result,
        };
        let stated = [self.stated_result, self.result_from_tags()].into_iter().flatten().map(resolve);
        stated.min_by_key(|result| match result {
            StatedResult::Drawn | StatedResult::WonBy(_) => 0,
            StatedResult::Score { .. } => 1,
            StatedResult::Ongoing => 2,
        })
    }

    /// Returns whether the rules end the game as the text says, or `None` if they do not end it.
    pub fn explains_ending(&self) -> Option<bool> {
        let winner = self.game.as_ref()?.outcome()?.winner;
        Some(match self.result() {
            // Nobody resigns a game that is over.
            _ if self.declaration.is_some() => false,
            Some(StatedResult::WonBy(side)) => winner == Some(side),
            Some(StatedResult::Drawn) => winner.is_none(),
            Some(StatedResult::Score { .. }) => winner.is_some(),
            Some(StatedResult::Ongoing) | None => true,
        })
    }

    fn declared(&self, stated_result: Option<StatedResult>) -> Option<Declaration> {
        let cause =
            self.tag("termination").or(self.tag("result")).map(|tag| tag.value.to_lowercase()).unwrap_or_default();
        let by_word = self.declaration.and_then(Declaration::winner).map(StatedResult::WonBy);
        match stated_result.filter(|result| matches!(result, StatedResult::Drawn | StatedResult::WonBy(_))).or(by_word)
        {
            None | Some(StatedResult::Ongoing | StatedResult::Score { .. }) => None,
            Some(StatedResult::Drawn) => Some(Declaration::AgreedDraw),
            Some(StatedResult::WonBy(winner)) => Some(match self.declaration {
                // A `termination` tag is written back unchanged, so it takes priority over a word among the moves.
                Some(declared) if declared.winner() == Some(winner) && self.tag("termination").is_none() => declared,
                _ if cause.contains("resign") => Declaration::Resigned(winner.opponent()),
                _ if cause.contains("time") => Declaration::TimedOut(winner.opponent()),
                _ if cause.contains("forfeit") => Declaration::Forfeited(winner.opponent()),
                _ => Declaration::Awarded(winner),
            }),
        }
    }

    pub fn finish(mut self, options: &ReadOptions) -> Result<Record, RecordError> {
        let mut game = self.game.take().map_or_else(|| self.begin(options), Ok)?;
        let stated_result = self.result();
        let by_rules = game.outcome().map(|outcome| outcome.winner.map_or(StatedResult::Drawn, StatedResult::WonBy));
        if self.declaration.is_some() || stated_result.is_some_and(|stated_result| Some(stated_result) != by_rules) {
            game.play_on();
        }
        let mut record = Record::new(game);
        record.declaration = self.declared(stated_result).filter(|_| record.game.outcome().is_none());
        let value = |name| self.tag(name).map(|tag| tag.value.clone());
        record.foreign_rules = value("rules")
            .filter(|text| self.tag(EXACT_TAG).is_none() || *text != opentafl_rules::write(&record.game))
            .filter(|text| record.is_described_by(text));
        let (result, termination) = record.result_tags();
        record.foreign_ending =
            value("termination").filter(|text| Some(text) != termination.as_ref()).map(|text| (result, text));

        // Our PGN names the rules in `Variant` too, for other programs.
        let is_echo = |tag: &Tag| self.is_pgn && tag.name == "variant" && tag.value == record.game.rules().name();
        let free_tags = self.tags.into_iter().filter(|tag| !DERIVED_TAGS.contains(&tag.name.as_str()) && !is_echo(tag));
        record.tags = free_tags.map(|tag| (tag.name, tag.value)).collect();
        if let Some(StatedResult::Score { first_won }) = stated_result.filter(|_| result == "?") {
            record.set_tag(AMBIGUOUS_RESULT_TAG, if first_won { "1-0" } else { "0-1" });
        }
        let variations = self.variations.finish(&mut self.comments);
        if let Some(comment) = self.comments.remove(&0) {
            let before = record.tag(START_COMMENT_TAG).map(|text| format!("{text}\n"));
            record.set_tag(START_COMMENT_TAG, &(before.unwrap_or_default() + &comment));
        }
        record.notes = Notes { comments: self.comments, variations };
        Ok(record)
    }
}
