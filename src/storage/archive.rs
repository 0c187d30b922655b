//! Past games, a file for each. Only their names are listed, and a game is read when it comes into sight,
//! so a list of five thousand opens as fast as one of five.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{GAMES_FOLDER, StorageBackend, saved_game};
use crate::{
    fault::Fault,
    game::{GameId, Session},
};

const MOST_CACHED: usize = 256;
/// How many ids after its own a game may try, when those are taken by other games.
const MOST_PROBES: usize = 1000;

/// A game as it was read from its file, or why it could not be.
pub(crate) type ArchivedGame = Arc<Result<Session, Fault>>;

/// What became of a game that was to join the archive.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Merged {
    Added,
    /// The archive has all of it already.
    Known,
    /// The archive cannot be read.
    Failed,
}

/// The player's past games and analyses.
#[derive(Resource)]
pub(crate) struct Archive {
    backend: Arc<dyn StorageBackend>,
    /// The newest first. A game that was deleted keeps its place until the next listing.
    pub listed: Vec<GameId>,
    /// The games that were deleted since the last listing, the latest last, with their files in the trash.
    deleted: Vec<(GameId, String)>,
    /// The last state of each analysis and side game that this window knows of.
    last_known: HashMap<GameId, String>,
    read: Mutex<HashMap<GameId, ArchivedGame>>,
}

fn file_of(id: GameId) -> String {
    format!("{GAMES_FOLDER}/{}.otg", id.0)
}

pub(super) fn id_of(file_name: &str) -> Option<GameId> {
    file_name.strip_suffix(".otg")?.parse().ok().map(GameId)
}

pub(super) fn ids(backend: &dyn StorageBackend) -> BTreeSet<GameId> {
    backend.list(GAMES_FOLDER).iter().filter_map(|name| id_of(name)).collect()
}

pub(super) fn read(backend: &dyn StorageBackend, id: GameId) -> Result<Session, Fault> {
    let mut session = saved_game::read(&backend.text(&file_of(id))?)?;
    session.info.id = id;
    Ok(session)
}

/// A game from a collection becomes one of the player's own only when they play on in it.
fn belongs_in_archive(session: &Session) -> bool {
    session.is_worth_keeping() && !saved_game::is_as_collected(session)
}

/// Whether the game in the first text has all that the one in the second has.
fn includes(text: &str, other: &str) -> bool {
    let both = || saved_game::read(text).ok().zip(saved_game::read(other).ok());
    text == other || both().is_some_and(|(game, other)| game.includes(&other))
}

impl Archive {
    pub(super) fn new(backend: Arc<dyn StorageBackend>) -> Self {
        Self { backend, listed: Vec::new(), deleted: Vec::new(), last_known: default(), read: default() }
    }

    pub fn is_deleted(&self, id: GameId) -> bool {
        self.deleted.iter().any(|(deleted, _)| *deleted == id)
    }

    pub fn last_deleted(&self) -> Option<GameId> {
        self.deleted.last().map(|(id, _)| *id)
    }

    pub fn get(&self, id: GameId) -> ArchivedGame {
        let mut cache = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.len() > MOST_CACHED {
            cache.clear();
        }
        let load = || Arc::new(read(&*self.backend, id).map_err(|fault| fault.in_file(file_of(id))));
        cache.entry(id).or_insert_with(load).clone()
    }

    pub fn cached(&self) -> usize {
        self.read.lock().map_or(0, |read| read.len())
    }

    /// Reads every past game in which the computer has played. Analyses of such games are left out.
    pub fn games_against_computer(&self) -> impl Iterator<Item = Session> {
        ids(&*self.backend).into_iter().filter_map(|id| {
            let text = self.backend.text(&file_of(id)).ok().filter(|text| saved_game::names_a_level(text))?;
            let mut session = saved_game::read(&text).ok()?;
            session.info.id = id;
            (!saved_game::is_analysis(&session.info.record)).then_some(session)
        })
    }

    /// Whether all of this game is among the past games.
    pub(super) fn has(&self, session: &Session) -> bool {
        self.backend.text(&file_of(session.info.id)).is_ok_and(|kept| includes(&kept, &saved_game::write(session)))
    }

    /// Gives each game that was opened from outside the id of the same game, if the player has it already.
    pub fn recognise<'a>(&self, opened: impl IntoIterator<Item = &'a mut Session>, present: Option<&Session>) {
        let kept = ids(&*self.backend).into_iter().filter_map(|id| Some((self.backend.text(&file_of(id)).ok()?, id)));
        let all = kept.chain(present.map(|present| (saved_game::write(present), present.info.id)));
        let mut known: HashMap<u64, GameId> = all.map(|(text, id)| (saved_game::fingerprint(&text), id)).collect();
        for session in opened {
            let fingerprint = saved_game::fingerprint(&saved_game::write(session));
            session.info.id = *known.entry(fingerprint).or_insert(session.info.id);
        }
    }

    /// Reads a window's game in progress. A file that somebody has written by hand has no id, and must not become another
    /// game each time that it is read.
    pub(super) fn read_in_progress(&self, text: &str) -> Result<Session, Fault> {
        let mut session = saved_game::read(text)?;
        if !saved_game::has_id(&session.info.record) {
            self.recognise([&mut session], None);
        }
        Ok(session)
    }

    /// Adds a game that was opened from outside and does not go on the board.
    pub fn add(&mut self, session: &Session) {
        self.merge(session.info.id, &saved_game::write(session));
    }

    fn put(&mut self, id: GameId, text: String) {
        self.backend.write(&file_of(id), text);
        self.deleted.retain(|(deleted, _)| *deleted != id);
        self.read = default();
    }

    /// The first id from `first` on that is free, or has this game in an earlier or a later state; and whether it has
    /// all of it. So the same game always finds the same place.
    fn place_for(&self, first: GameId, text: &str) -> Option<(GameId, bool)> {
        (first.0..=u64::MAX).map(GameId).take(MOST_PROBES).find_map(|id| {
            match self.backend.read(&file_of(id)).ok()? {
                Some(kept) if includes(&kept, text) => Some((id, true)),
                kept => kept.is_none_or(|kept| includes(text, &kept)).then_some((id, false)),
            }
        })
    }

    /// Adds a game from another window, a backup or the trash. It replaces only an earlier state of itself.
    pub(super) fn merge(&mut self, id: GameId, text: &str) -> Merged {
        match self.place_for(id, text) {
            Some((_, true)) => Merged::Known,
            Some((id, false)) => {
                self.put(id, text.to_owned());
                Merged::Added
            }
            None => Merged::Failed,
        }
    }

    /// Notes the state from which [`save_over`](Self::save_over) goes on.
    pub(super) fn track(&mut self, session: &Session) {
        self.last_known.insert(session.info.id, saved_game::write(session));
    }

    /// Saves an analysis or a side game. If another window has changed the same one, its version becomes a game of its own.
    pub(super) fn save_over(&mut self, session: &Session) {
        let (id, text) = (session.info.id, saved_game::write(session));
        let before = self.last_known.insert(id, text.clone()).unwrap_or_default();
        if let Some(foreign) = self.backend.text(&file_of(id)).ok().filter(|kept| !includes(&before, kept)) {
            self.merge(GameId(id.0.saturating_add(1)), &foreign);
        }
        self.put(id, text);
    }

    /// Saves the game in progress, and gives its id. That is another one if the file under the old one cannot be
    /// understood, or would lose moves or its result: another window may have played on, or the player has taken
    /// moves back.
    pub(super) fn save_own_game(&mut self, mut session: Session) -> GameId {
        if belongs_in_archive(&session) {
            let kept = self.backend.text(&file_of(session.info.id)).ok();
            let is_continued = |text: &String| saved_game::read(text).is_ok_and(|kept| session.continues(&kept));
            if !kept.as_ref().is_none_or(is_continued) {
                let next = GameId(session.info.id.0.saturating_add(1));
                match self.place_for(next, &saved_game::write(&session)) {
                    Some((id, true)) => return id,
                    place => session.info.id = place.map_or_else(GameId::fresh, |(id, _)| id),
                }
            }
            let text = saved_game::write(&session);
            if kept.as_ref() != Some(&text) {
                self.put(session.info.id, text);
            }
        }
        session.info.id
    }

    /// The games in progress of all other windows and tabs, open or closed, each with its file.
    fn games_elsewhere(&self) -> Vec<(String, Session)> {
        let is_game = |name: &String| name.starts_with("game") && name.ends_with(".otg") && !name.contains("damaged");
        let files = self.backend.list("").into_iter().filter(|name| is_game(name) && *name != self.backend.game_file());
        let read = |file: String| self.read_in_progress(&self.backend.text(&file).ok()?).ok().map(|game| (file, game));
        files.filter_map(read).filter(|(_, game)| belongs_in_archive(game)).collect()
    }

    pub(super) fn add_games_of_other_windows(&mut self) {
        self.games_elsewhere().iter().for_each(|(_, game)| self.add(game));
    }

    pub(super) fn list(&mut self) {
        self.listed = ids(&*self.backend).into_iter().rev().collect();
        self.deleted.clear();
        self.read = default();
    }

    /// Moves a game to the trash. A file that cannot even be read stays, since it could not be brought back.
    pub(super) fn delete(&mut self, id: GameId) {
        let entry = self.get(id);
        let Some(in_trash) = self.backend.move_to_trash(&file_of(id)) else { return };
        self.deleted.push((id, in_trash));
        // Another window's file of the same game goes too, or the next listing would add the game again.
        for (file, game) in self.games_elsewhere() {
            let is_near = id.0.checked_sub(game.info.id.0).is_some_and(|gap| gap < MOST_PROBES as u64);
            if is_near && entry.iter().any(|deleted| deleted.includes(&game)) {
                self.backend.remove(&file);
            }
        }
    }

    /// Brings back a game that was deleted since the last listing.
    pub(super) fn undelete(&mut self, id: GameId) {
        if let Some((_, in_trash)) = self.deleted.iter().find(|(deleted, _)| *deleted == id).cloned() {
            self.restore(id, &in_trash);
        }
    }

    /// Takes a game out of the trash.
    pub(super) fn restore(&mut self, id: GameId, in_trash: &str) {
        if self.backend.text(in_trash).is_ok_and(|text| self.merge(id, &text) != Merged::Failed) {
            self.backend.remove(in_trash);
            self.deleted.retain(|(deleted, _)| *deleted != id);
        }
    }
}
