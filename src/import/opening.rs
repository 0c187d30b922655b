//! Reads all the texts that were opened at once, and sorts what they hold by where it is to go.

use bevy::prelude::*;
use tablut_library::Database;
use tablut_rules::{Record, Rules};

use super::{
    IncomingText, RulesQuestion,
    reading::{ParsedGames, TextContents, read},
};
use crate::{
    fault::Cause,
    game::Session,
    i18n::{Words, args},
    jobs::Progress,
    net::GameLink,
    notices::Notice,
    storage::{NewCollection, saved_game},
};

/// Texts that are still to be read, with the names for them in the player's language.
pub(super) struct ImportBatch {
    texts: Vec<IncomingText>,
    /// What a fault calls a pasted text, and the name of a collection of pasted games.
    pasted: [String; 2],
    /// What the whole opening is called. Files of one game each become one collection of this name.
    pub name: String,
}

/// What some texts have turned out to hold.
#[derive(Message, Default)]
pub(super) struct Imported {
    /// Those that are to be played or replayed.
    pub games: Vec<Session>,
    pub collections: Vec<NewCollection>,
    /// Whether the library is to show the collections. It is not needed for one game, which goes on the board.
    pub needs_library: bool,
    pub questions: Vec<RulesQuestion>,
    pub rules: Vec<Rules>,
    pub online: Vec<GameLink>,
    /// Games that an opponent has sent as links.
    pub link_moves: Vec<Record>,
    pub notices: Vec<Notice>,
    /// The number of the first notice that is about this opening.
    pub first_notice: u64,
}

impl ImportBatch {
    /// `None` if there are no texts.
    pub fn new(texts: Vec<IncomingText>, words: &Words) -> Option<Self> {
        let pasted = ["pasted-text", "library-pasted"].map(|id| words.get(id));
        let first = texts.first()?.short_name().unwrap_or_else(|| pasted[1].clone());
        Some(Self { name: words.with("library-files", args![first = first, more = texts.len() - 1]), texts, pasted })
    }

    /// Whether it can be read without holding up a frame.
    pub fn is_short(&self) -> bool {
        self.texts.iter().map(|text| text.bytes.len()).sum::<usize>() <= 32 << 10
    }

    pub async fn read(self, mut progress: Progress) -> Imported {
        let (mut opened, mut single_games) = (Imported::default(), Vec::new());
        for text in &self.texts {
            let name = text.file.as_ref().unwrap_or(&self.pasted[0]);
            match read(text, name, &mut progress).await {
                Err(fault) => opened.notices.push(Notice::CannotOpen(fault)),
                Ok(TextContents::RulesQuestion(question)) => opened.add_question(*question),
                Ok(TextContents::Online(link)) => opened.online.push(link),
                Ok(TextContents::Rules(rules)) => opened.rules.push(*rules),
                Ok(TextContents::Games(games)) => {
                    let ParsedGames { first, all, remarks } = *games;
                    opened.notices.extend(remarks);
                    if all.entries().len() > 1 {
                        let name = text.short_name().unwrap_or_else(|| self.pasted[1].clone());
                        opened.add_collection(name, all, &mut progress).await;
                    } else if first.tag(saved_game::LINK_TAG).is_some() {
                        opened.link_moves.push(first);
                    } else if text.file.is_some() && saved_game::is_foreign(&first) && !first.game.plies().is_empty() {
                        single_games.push((text, first));
                    } else {
                        opened.add_game(first, name);
                    }
                }
            }
        }
        opened.collect_single_games(single_games, self.name, &mut progress).await;
        opened
    }
}

impl Imported {
    /// Texts that the same rules fit share one question.
    fn add_question(&mut self, new: RulesQuestion) {
        match self
            .questions
            .iter_mut()
            .find(|old| old.fitting.first().is_some_and(|likeliest| new.fitting.contains(likeliest)))
        {
            Some(old) => {
                old.fitting.retain(|rules| new.fitting.contains(rules));
                old.texts.extend(new.texts);
            }
            None => self.questions.push(new),
        }
    }

    fn add_game(&mut self, record: Record, name: &str) -> Option<&mut Session> {
        let refuse = |cause: Cause| self.notices.push(Notice::CannotOpen(cause.in_file(name)));
        self.games.push(saved_game::from_record(record).map_err(refuse).ok()?);
        self.games.last_mut()
    }

    async fn add_collection(&mut self, name: String, games: Database, progress: &mut Progress) {
        self.needs_library |= games.entries().len() > 1;
        match NewCollection::new(name.clone(), games, progress).await {
            Ok(collection) => self.collections.push(collection),
            Err(cause) => self.notices.push(Notice::CannotOpen(cause.in_file(name))),
        }
    }

    /// Makes one collection of other programs' files that have one game each. A lone game also goes on the board.
    async fn collect_single_games(
        &mut self,
        games: Vec<(&IncomingText, Record)>,
        name: String,
        progress: &mut Progress,
    ) {
        let mut database = Database::default();
        (1..).zip(&games).for_each(|(number, (_, record))| database.add(number, record));
        match <[_; 1]>::try_from(games) {
            Ok([(text, record)]) => {
                let name = text.short_name().unwrap_or(name);
                let Some(session) = self.add_game(record, &name) else { return };
                saved_game::mark_as_collected(session);
                self.add_collection(name, database, progress).await;
            }
            Err(games) if games.is_empty() => {}
            Err(_) => self.add_collection(name, database, progress).await,
        }
    }
}
