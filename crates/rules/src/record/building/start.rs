//! Chooses the rules and the start position of a game, from its header and the reader's options.

use super::header::Header;
use crate::{
    Game, ReadOptions, RecordError, RecordFault, Rules,
    record::{
        error::excerpt,
        notation::{
            positions,
            tags::{EXACT_TAG, VERSION, VERSION_TAG},
        },
        opentafl_rules::RulesString,
    },
};

fn stated_rules(header: &Header) -> Result<Rules, RecordError> {
    match (header.tag(EXACT_TAG), header.tag("rules")) {
        (Some(tag), _) if tag.value.contains('=') => {
            Rules::from_toml(&tag.value).map_err(|error| RecordFault::Rules(error).at(tag.line))
        }
        (Some(tag), _) => {
            Rules::named(&tag.value).ok_or_else(|| RecordFault::UnsupportedRules(excerpt(&tag.value)).at(tag.line))
        }
        (None, Some(tag)) => RulesString(&tag.value).rules().map_err(|fault| fault.at(tag.line)),
        (None, None) => header.named_rules.clone().unwrap_or_else(|| Ok(Rules::classic())),
    }
}

/// Returns the game before its first move. What the options give overrides what the header says.
pub(super) fn new_game(header: &Header, options: &ReadOptions) -> Result<Game, RecordError> {
    if let Some(tag) = header.tag(VERSION_TAG).filter(|tag| tag.value.trim() != VERSION) {
        return Err(RecordFault::UnsupportedVersion(excerpt(&tag.value)).at(tag.line));
    }
    let unstated = options.assumed_rules.as_ref().filter(|_| !header.states_rules());
    let given = options.rules.as_ref().or(header.implied_rules.as_ref()).or(unstated);
    let rules = given.cloned().map_or_else(|| stated_rules(header), Ok)?;
    let (line, stated) = header.tag("rules").map_or((1, ""), |tag| (tag.line, &tag.value));
    let (line, setup, side) = header.setup.map_or((line, None, None), |(line, setup, side)| (line, Some(setup), side));
    let side = side.or(header.titled_side.filter(|_| setup.is_some() || header.tag("position").is_some()));
    let to_move = options.to_move.or(side).or(RulesString(stated).first_mover());
    // In a record that we wrote, the rules string holds the start, and a `position` tag is only a leftover.
    let position = header.tag("position").filter(|_| header.tag(EXACT_TAG).is_none()).map(|tag| tag.value.clone());
    let setup =
        options.setup.or(setup).map(Ok).or_else(|| Some(positions::parse(&position.or(RulesString(stated).start())?)));
    let start = rules.start();
    setup
        .unwrap_or(Ok(start.into()))
        .and_then(|setup| Game::from_setup(rules, &setup, to_move.unwrap_or(start.to_move())))
        .map_err(|error| RecordFault::Position(error).at(line))
}
