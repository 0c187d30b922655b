//! What a text from outside holds.

use tablut_rules::{Collection, Game, MAX_TEXT_BYTES, ReadOptions, Record, Rules, rule_file::RuleFile};

use super::Arrival;
use crate::fault::{Cause, Fault, too_large};

pub(super) enum Reading {
    /// With the rules that were assumed, if it states none and the player has chosen none.
    Game {
        record: Box<Record>,
        assumed: Option<Box<Rules>>,
    },
    Rules(Box<Rules>),
    Question(Question),
}

/// What a text leaves to the player.
pub(crate) enum Question {
    WhichGame {
        name: String,
        collection: Box<Collection>,
    },
    /// It states no rules, and fails under those that were assumed.
    WhichRules {
        arrival: Box<Arrival>,
        fault: Fault,
        fitting: Vec<Rules>,
    },
}

/// `name` is what a fault calls the text.
pub(super) fn read(arrival: Arrival, name: &str) -> Result<Reading, Fault> {
    if is_rule_file(&arrival) {
        let rules = Rules::from_toml(&arrival.text).map_err(|error| Fault::from(error).in_file(name))?;
        return Ok(Reading::Rules(Box::new(rules)));
    }
    Ok(match read_games(&arrival) {
        Ok(mut collection) if collection.records.len() == 1 => Reading::Game {
            record: Box::new(collection.records.remove(0)),
            assumed: collection.assumed_rules.filter(|_| arrival.rules.is_none()).map(Box::new),
        },
        Ok(games) => Reading::Question(Question::WhichGame { name: name.to_owned(), collection: Box::new(games) }),
        Err((fault, fitting)) if fitting.is_empty() => return Err(fault.in_file(name)),
        Err((fault, fitting)) => {
            Reading::Question(Question::WhichRules { arrival: Box::new(arrival), fault: fault.in_file(name), fitting })
        }
    })
}

/// Of a text that was pasted. It is under `rules` unless it states others.
pub(crate) fn first_game(text: &str, rules: &Rules) -> Result<Game, Fault> {
    let collection = read_games(&Arrival::pasted(text, Some(rules.clone()))).map_err(|(fault, _)| fault)?;
    collection.records.into_iter().next().map(|record| record.game).ok_or(Cause::new("cause-empty").into())
}

/// A record under house rules holds a rule file too, but on one line.
fn is_rule_file(arrival: &Arrival) -> bool {
    arrival.file.as_ref().is_some_and(|name| name.to_lowercase().ends_with(".toml"))
        || RuleFile::is_meant_by(&arrival.text)
}

/// With a fault come the rule sets that would mend it.
fn read_games(arrival: &Arrival) -> Result<Collection, (Fault, Vec<Rules>)> {
    if arrival.text.len() as u64 > MAX_TEXT_BYTES {
        return Err((too_large(MAX_TEXT_BYTES as usize).into(), Vec::new()));
    }
    if arrival.text.trim().is_empty() {
        return Err((Cause::new("cause-empty").into(), Vec::new()));
    }
    let mut options = ReadOptions::default();
    options.assumed_rules.clone_from(&arrival.rules);
    Collection::read(&arrival.text, &options).map_err(|error| {
        let fitting = error.fitting_rules.iter().filter_map(|name| Rules::named(name)).collect();
        (error.into(), fitting)
    })
}
