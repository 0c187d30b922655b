//! Texts from outside: a file, a drop, a paste or a link. Each becomes a game, a choice, house rules or a notice.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use tablut_rules::{Collection, Game, ReadOptions, Record, Rules, decode_text, rule_file::RuleFile};

use crate::{
    fault::{Cause, Fault},
    notices::{Notice, Notices},
    play::GameCommand,
    review::is_analysis,
    rooms::{Go, Rooms},
    schedule::Step,
    settings::Settings,
    storage::saved_game,
    text::Words,
    waker::Waker,
};

/// What only the platform can do. A text that comes of it goes to the [`Inbox`].
#[derive(Message, Clone)]
pub(crate) enum FileErrand {
    Open,
    Paste,
    Copy(String),
    Save { name: String, text: String },
}

#[derive(Clone)]
pub(crate) struct Arrival {
    /// `None` for what was pasted.
    pub file: Option<String>,
    pub text: Arc<str>,
    /// What the player has chosen for a record that states no rules.
    pub rules: Option<Rules>,
}

/// Any thread may post to it.
#[derive(Resource, Clone)]
pub(crate) struct Inbox {
    letters: Arc<Mutex<Vec<Result<Arrival, Notice>>>>,
    waker: Waker,
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self { letters: default(), waker: world.get_resource_or_init::<Waker>().clone() }
    }
}

impl Inbox {
    pub fn post(&self, letter: Result<Arrival, Notice>) {
        self.letters.lock().unwrap_or_else(PoisonError::into_inner).push(letter);
        self.waker.wake();
    }

    pub fn post_file(&self, name: String, text: Result<String, Cause>) {
        self.post(match text {
            Ok(text) => Ok(Arrival { file: Some(name), text: text.into(), rules: None }),
            Err(cause) => Err(Notice::CannotOpen(cause.in_file(name))),
        });
    }

    pub fn post_pasted(&self, text: &str) {
        self.post(Ok(Arrival::pasted(text, None)));
    }
}

impl Arrival {
    fn pasted(text: &str, rules: Option<Rules>) -> Self {
        Self { file: None, text: decode_text(text.as_bytes()).into(), rules }
    }
}

/// Of a text that was pasted. It is under `rules` unless it states others.
pub(crate) fn first_game(text: &str, rules: &Rules) -> Result<Game, Fault> {
    let collection = read_games(&Arrival::pasted(text, Some(rules.clone()))).map_err(|(fault, _)| fault)?;
    collection.records.into_iter().next().map(|record| record.game).ok_or(Cause::new("cause-empty").into())
}

/// What came last, for the panels to follow up.
#[derive(Resource, Default)]
pub(crate) struct Opened {
    /// Rises with each.
    pub serial: u64,
    pub contents: Contents,
}

#[derive(Default)]
pub(crate) enum Contents {
    /// It is on the board, or a notice says why not.
    #[default]
    Settled,
    Games(Collection),
    /// It states no rules, and fails under those that were assumed.
    Unfit {
        arrival: Arrival,
        fault: Fault,
        fitting: Vec<Rules>,
    },
    /// They are now those of the next game.
    Rules,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().init_resource::<Opened>().add_message::<FileErrand>();
    app.add_systems(Update, open_arrivals.in_set(Step::Prepare));
}

/// What puts a record from outside on the board.
pub(crate) enum Opening {
    Game(GameCommand),
    Room(Go),
}

impl Opening {
    /// An analysis opens on the analysis board, and so does anything else while that is on show.
    pub fn of(record: &Record, rooms: &Rooms) -> Result<Self, Cause> {
        let sitting = Box::new(saved_game::from_record(record.clone())?);
        Ok(match is_analysis(record) || rooms.study().is_some() {
            true => Self::Room(Go::Analyse(sitting, 0)),
            false => Self::Game(GameCommand::Open(sitting)),
        })
    }
}

fn open_arrivals(
    (inbox, words, rooms): (Res<Inbox>, Res<Words>, Res<Rooms>),
    (mut opened, mut notices, mut settings): (ResMut<Opened>, ResMut<Notices>, ResMut<Settings>),
    (mut commands, mut doors): (MessageWriter<GameCommand>, MessageWriter<Go>),
) {
    // One in a frame, so that each game is shelved before the next takes its place.
    let mut letters = inbox.letters.lock().unwrap_or_else(PoisonError::into_inner);
    if letters.is_empty() {
        return;
    }
    let letter = letters.remove(0);
    inbox.waker.wake();
    notices.0.retain(|notice| !matches!(notice, Notice::CannotOpen(_) | Notice::AssumedRules(_)));
    let open = |arrival: Arrival| {
        let name = arrival.file.clone().unwrap_or_else(|| words.get("pasted-text"));
        let blame = |fault: Fault| Notice::CannotOpen(fault.in_file(&name));
        if is_rule_file(&arrival) {
            settings.lineup.choose_rules(Rules::from_toml(&arrival.text).map_err(|error| blame(error.into()))?);
            return Ok(Contents::Rules);
        }
        let collection = match read_games(&arrival) {
            Ok(collection) if collection.records.len() == 1 => collection,
            Ok(collection) => return Ok(Contents::Games(collection)),
            Err((fault, fitting)) if fitting.is_empty() => return Err(blame(fault)),
            Err((fault, fitting)) => return Ok(Contents::Unfit { arrival, fault: fault.in_file(&name), fitting }),
        };
        match Opening::of(&collection.records[0], &rooms).map_err(|cause| blame(cause.into()))? {
            Opening::Game(command) => _ = commands.write(command),
            Opening::Room(order) => _ = doors.write(order),
        }
        match collection.assumed_rules.filter(|_| arrival.rules.is_none()) {
            Some(rules) => Err(Notice::AssumedRules(Box::new(rules))),
            None => Ok(Contents::Settled),
        }
    };
    let contents = letter.and_then(open).unwrap_or_else(|notice| {
        notices.0.push(notice);
        Contents::Settled
    });
    *opened = Opened { serial: opened.serial + 1, contents };
}

/// A record under house rules holds a rule file too, but on one line.
fn is_rule_file(arrival: &Arrival) -> bool {
    arrival.file.as_ref().is_some_and(|name| name.to_lowercase().ends_with(".toml"))
        || RuleFile::is_meant_by(&arrival.text)
}

/// With a fault come the rule sets that would mend it.
fn read_games(arrival: &Arrival) -> Result<Collection, (Fault, Vec<Rules>)> {
    if arrival.text.len() as u64 > tablut_rules::MAX_TEXT_BYTES {
        return Err((crate::fault::too_large(tablut_rules::MAX_TEXT_BYTES as usize).into(), Vec::new()));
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
