//! Settles how a game ended, from what its tags and the words among its moves say.

use super::header::Header;
use crate::{
    Declaration, Outcome, Side,
    record::notation::{
        results::{self, Ending, StatedResult},
        words::words,
    },
};

/// What the text among the moves and below them says about the end of the game.
#[derive(Default)]
pub(crate) struct StatedEnding {
    pub declaration: Option<Declaration>,
    pub result: Option<StatedResult>,
}

impl StatedEnding {
    pub fn is_stated(&self) -> bool {
        self.declaration.is_some() || self.result.is_some()
    }

    pub fn add_loss(&mut self, declaration: Declaration, named_loser: Option<Side>) {
        self.declaration = Some(declaration);
        self.result = self.result.or(named_loser.map(|loser| StatedResult::WonBy(loser.opponent())));
    }

    pub fn add_result(&mut self, result: StatedResult) {
        // A score such as `1-0` does not replace words that name the winner.
        if !matches!((self.result, result), (Some(StatedResult::WonBy(_)), StatedResult::Score { .. })) {
            self.result = Some(result);
        }
    }

    /// Returns the result that the moves or else the tags state. It is a score only if nothing says who has won.
    pub fn settled_result(&self, header: &Header) -> Option<StatedResult> {
        let resolve = |result| match (result, header.first_named) {
            (StatedResult::Score { first_won }, Some(first)) => {
                StatedResult::WonBy(if first_won { first } else { first.opponent() })
            }
            _ => result,
        };
        let stated = [self.result, result_from_tags(header)].into_iter().flatten().map(resolve);
        stated.min_by_key(|result| match result {
            StatedResult::Drawn | StatedResult::WonBy(_) => 0,
            StatedResult::Score { .. } => 1,
            StatedResult::Ongoing => 2,
        })
    }

    /// Returns whether the text agrees with the outcome that the rules give.
    pub fn agrees_with(&self, header: &Header, Outcome { winner, .. }: Outcome) -> bool {
        match self.settled_result(header) {
            // Nobody resigns a game that is over.
            _ if self.declaration.is_some() => false,
            Some(StatedResult::WonBy(side)) => winner == Some(side),
            Some(StatedResult::Drawn) => winner.is_none(),
            Some(StatedResult::Score { .. }) => winner.is_some(),
            Some(StatedResult::Ongoing) | None => true,
        }
    }

    /// Returns the ending to record if the rules have not ended the game.
    pub fn settled_declaration(&self, header: &Header) -> Option<Declaration> {
        let stated_result = self.settled_result(header);
        let cause =
            header.tag("termination").or(header.tag("result")).map(|tag| tag.value.to_lowercase()).unwrap_or_default();
        let by_word = self.declaration.and_then(Declaration::winner).map(StatedResult::WonBy);
        match stated_result.filter(|result| matches!(result, StatedResult::Drawn | StatedResult::WonBy(_))).or(by_word)
        {
            None | Some(StatedResult::Ongoing | StatedResult::Score { .. }) => None,
            Some(StatedResult::Drawn) => Some(Declaration::AgreedDraw),
            Some(StatedResult::WonBy(winner)) => Some(match self.declaration {
                // A `termination` tag is written back unchanged, so it takes priority over a word among the moves.
                Some(declared) if declared.winner() == Some(winner) && header.tag("termination").is_none() => declared,
                _ if cause.contains("resign") => Declaration::Resigned(winner.opponent()),
                _ if cause.contains("time") => Declaration::TimedOut(winner.opponent()),
                _ if cause.contains("forfeit") => Declaration::Forfeited(winner.opponent()),
                _ => Declaration::Awarded(winner),
            }),
        }
    }
}

fn result_from_tags(header: &Header) -> Option<StatedResult> {
    Some(match header.tag("result")?.value.trim() {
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

/// Finds the result in a sentence below the moves, such as `Ann resigned` or `White won quite easily`.
pub(crate) fn in_sentence(header: &Header, sentence: &str) -> Option<Ending> {
    let by_name = Side::BOTH.into_iter().find_map(|side| {
        let rest = sentence.strip_prefix(header.tag(&side.to_string())?.value.trim())?.strip_prefix(' ')?;
        Some(format!("{side} {rest}"))
    });
    let sentence = by_name.as_deref().unwrap_or(sentence);
    by_name.as_deref().and_then(results::parse).or_else(|| match words(sentence).take(2).collect::<Vec<_>>()[..] {
        [side, verb @ ("won" | "resigned")] => results::parse(&format!("{side} {verb}")),
        _ => None,
    })
}
