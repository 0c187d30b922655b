//! What a text from outside holds.

use std::path::Path;

use tablut_library::Database;
use tablut_rules::{
    Collection, Game, MAX_COLLECTION_BYTES, ReadOptions, Record, RecordError, RecordFault, RecordText, Rules,
    decode_text,
};

use super::IncomingText;
use crate::{
    fault::{Cause, Fault, decode_within_limit, too_large},
    jobs::Progress,
    net::GameLink,
    notices::Notice,
};

pub(super) enum TextContents {
    Games(Box<ParsedGames>),
    Rules(Box<Rules>),
    RulesQuestion(Box<RulesQuestion>),
    Online(GameLink),
}

/// The games of one text.
pub(super) struct ParsedGames {
    pub first: Record,
    pub all: Database,
    /// What the player should know about the way in which they were read.
    pub remarks: Vec<Notice>,
}

/// Some texts fail under the rules that they were read under, and others fit them all. The player is asked which are meant.
pub(crate) struct RulesQuestion {
    pub texts: Vec<IncomingText>,
    /// That of the first text.
    pub fault: Fault,
    pub fitting: Vec<Rules>,
}

impl IncomingText {
    /// The name of its file, without the folders.
    pub(super) fn short_name(&self) -> Option<String> {
        Some(Path::new(self.file.as_ref()?).file_name()?.to_string_lossy().into_owned())
    }
}

/// `name` is what a fault calls the text.
pub(super) async fn read(incoming: &IncomingText, name: &str, progress: &mut Progress) -> Result<TextContents, Fault> {
    if incoming.bytes.len() as u64 > MAX_COLLECTION_BYTES {
        return Err(too_large(MAX_COLLECTION_BYTES as usize).in_file(name));
    }
    let text = decode_text(&incoming.bytes);
    if let (None, Some(link)) =
        (text.split_whitespace().nth(1), text.split_whitespace().next().and_then(GameLink::find))
    {
        return Ok(TextContents::Online(link));
    }
    // A record under house rules holds a rule file too, but on one line.
    if name.to_lowercase().ends_with(".toml") || Rules::is_meant_by(&text) {
        return Ok(TextContents::Rules(Box::new(
            Rules::read(&text).map_err(|fault| Fault::from(fault).in_file(name))?,
        )));
    }
    let mut options = ReadOptions::default();
    options.assumed_rules.clone_from(&incoming.rules);
    let mut games = read_games(&text, &options, progress).await;
    // A record that states its rules leads to a question only if it claims a capture that they do not give. The
    // player's answer then overrules it.
    if let (Err(error), Some(chosen)) = (&games, &incoming.rules)
        && error.fitting_rules.iter().any(|name| name == chosen.name())
    {
        options.rules = Some(chosen.clone());
        games = read_games(&text, &options, progress).await;
    }
    match games {
        Ok(Some(games)) => Ok(TextContents::Games(Box::new(games))),
        Ok(None) => Err(Cause::new("cause-empty").in_file(name)),
        // A record may name the link of its game in a tag or a comment, so a link counts only in what is no record.
        Err(_) if let Some(link) = GameLink::find(&text) => Ok(TextContents::Online(link)),
        Err(error) if incoming.file.is_none() && matches!(error.fault, RecordFault::BrokenLink) => Err(error.into()),
        Err(error) if error.fitting_rules.is_empty() => Err(Fault::from(error).in_file(name)),
        Err(error) => {
            let fitting = error.fitting_rules.iter().filter_map(|name| Rules::named(name)).collect();
            let (texts, fault) = (vec![incoming.clone()], Fault::from(error).in_file(name));
            Ok(TextContents::RulesQuestion(Box::new(RulesQuestion { texts, fault, fitting })))
        }
    }
}

async fn read_games(
    text: &str,
    options: &ReadOptions,
    progress: &mut Progress,
) -> Result<Option<ParsedGames>, RecordError> {
    progress.report(0.0).await;
    let text = RecordText::new(text)?;
    progress.report(0.0).await;
    let mut records = text.records(options)?;
    let (mut first, mut all, mut ambiguous) = (None, Database::default(), None);
    while let Some(game) = records.next() {
        let (number, record) = game?;
        all.add(number, &record);
        ambiguous = ambiguous.or_else(|| record.ambiguous_result().map(str::to_owned));
        first.get_or_insert(record);
        progress.report(records.share_read()).await;
    }
    let assumed = records.assumed_rules().filter(|_| options.assumed_rules.is_none()).cloned().map(Box::new);
    let remarks = ambiguous.map(Notice::AmbiguousResult).into_iter().chain(assumed.map(Notice::AssumedRules)).collect();
    Ok(first.map(|first| ParsedGames { first, all, remarks }))
}

/// The first game in a pasted text. It is under `rules` unless it states others.
pub(crate) fn first_game(text: &str, rules: &Rules) -> Result<Game, Fault> {
    let mut options = ReadOptions::default();
    options.assumed_rules = Some(rules.clone());
    let collection = Collection::read(&decode_within_limit(text.as_bytes())?, &options)?;
    collection.records.into_iter().next().map(|record| record.game).ok_or(Cause::new("cause-empty").into())
}
