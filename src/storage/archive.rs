//! Past games, a file for each. Only their names are listed, and a game is read when it comes into sight,
//! so five thousand cost no more than five.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{Keeper, saved_game};
use crate::{
    fault::{Cause, Fault},
    play::{GameCommand, GameId, Papers, Present, Sitting},
    schedule::Step,
};

pub(crate) const GAMES_FOLDER: &str = "games";
const MOST_REMEMBERED: usize = 256;

#[derive(Message, Clone)]
pub(crate) enum ArchiveErrand {
    /// Lists the games afresh, the present one too.
    Browse,
    Delete(GameId),
    Restore(GameId),
    /// Saves an analysis or a game on the side, over its earlier states.
    Keep(Box<Sitting>),
}

pub(crate) type Entry = Arc<Result<Sitting, Fault>>;

#[derive(Resource)]
pub(crate) struct Archive {
    keeper: Arc<dyn Keeper>,
    /// The newest first. A game that was deleted keeps its place until the next listing.
    pub listed: Vec<GameId>,
    /// What has been written or removed since the last listing, which the keeper may still be busy with.
    written: HashMap<GameId, String>,
    deleted: HashMap<GameId, String>,
    read: Mutex<HashMap<GameId, Entry>>,
}

fn file_of(id: GameId) -> String {
    format!("{GAMES_FOLDER}/{}.otg", id.0)
}

impl Archive {
    pub fn is_deleted(&self, id: GameId) -> bool {
        self.deleted.contains_key(&id)
    }

    fn text(&self, id: GameId) -> Result<String, Cause> {
        match self.written.get(&id) {
            Some(text) => Ok(text.clone()),
            None => {
                self.keeper.read(&file_of(id)).map_err(|error| Cause::from(&error))?.ok_or(Cause::new("cause-missing"))
            }
        }
    }

    pub fn get(&self, id: GameId) -> Entry {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if read.len() > MOST_REMEMBERED {
            read.clear();
        }
        let load = || {
            let mut sitting = saved_game::read(&self.text(id)?)?;
            sitting.papers.id = id;
            Ok(sitting)
        };
        read.entry(id).or_insert_with(|| Arc::new(load().map_err(|fault: Fault| fault.in_file(file_of(id))))).clone()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn remembered(&self) -> usize {
        self.read.lock().map_or(0, |read| read.len())
    }

    fn put(&mut self, id: GameId, text: String) {
        self.keeper.write(&file_of(id), text.clone());
        self.deleted.remove(&id);
        self.written.insert(id, text);
        self.read = default();
    }

    /// A file that cannot be understood, or a game that would lose moves or its result by this, is left as it is, and the present one gets a new id.
    /// Another window may have played on in it, or the player has taken moves back.
    fn shelve(&mut self, present: &Present) -> GameId {
        let mut sitting = present.own_sitting();
        // A position that was opened and not yet played from may be all that the player has of it.
        let game = &sitting.papers.record.game;
        if sitting.has_moves() || *game.start() != game.rules().start() {
            let kept = self.text(sitting.papers.id).ok();
            let is_continued = |text: &String| saved_game::read(text).is_ok_and(|kept| sitting.continues(&kept));
            if !kept.as_ref().is_none_or(is_continued) {
                sitting.papers.id = GameId::fresh();
            }
            let text = saved_game::write(&sitting);
            if kept.as_ref() != Some(&text) || self.is_deleted(sitting.papers.id) {
                self.put(sitting.papers.id, text);
            }
        }
        sitting.papers.id
    }

    fn list(&mut self) {
        // Once the keeper has caught up, it is the one to ask: another window may write too.
        let keeper = &self.keeper;
        self.written.retain(|&id, text| keeper.read(&file_of(id)).ok().flatten().as_ref() != Some(text));
        // Listed only now, or a game that reaches the keeper in between would be in neither set.
        let id_of = |name: &String| name.strip_suffix(".otg")?.parse().ok().map(GameId);
        let kept: BTreeSet<_> = self.keeper.list(GAMES_FOLDER).iter().filter_map(id_of).collect();
        self.deleted.retain(|id, _| kept.contains(id));
        let all: BTreeSet<_> = kept.iter().chain(self.written.keys()).copied().collect();
        self.listed = all.into_iter().rev().filter(|&id| !self.is_deleted(id)).collect();
        self.read = default();
    }

    /// A file that cannot even be read stays, since it could not be brought back.
    fn delete(&mut self, id: GameId) {
        if let Ok(text) = self.text(id) {
            self.keeper.remove(&file_of(id));
            self.written.remove(&id);
            self.deleted.insert(id, text);
        }
    }
}

pub(super) fn plugin(app: &mut App, keeper: Arc<dyn Keeper>) {
    let archive = Archive { keeper, listed: Vec::new(), written: default(), deleted: default(), read: default() };
    app.insert_resource(archive).add_message::<ArchiveErrand>();
    app.add_systems(Update, shelve_before_leaving.in_set(Step::Arrange));
    app.add_systems(Update, (shelve_when_over, run_errands).in_set(Step::Animate));
}

fn shelve_before_leaving(mut commands: MessageReader<GameCommand>, present: Present, mut archive: ResMut<Archive>) {
    if commands.read().filter(|command| command.replaces_the_game()).count() > 0 {
        archive.shelve(&present);
    }
}

/// Once the id has changed, the game in progress has to be saved with it.
fn shelve_and_stay(archive: &mut Archive, present: &Present, commands: &mut Commands) {
    let id = archive.shelve(present);
    if id != present.papers.id && present.parked.sitting().is_none() {
        commands.queue(move |world: &mut World| world.resource_mut::<Papers>().id = id);
    }
}

fn shelve_when_over(mut commands: Commands, present: Present, mut archive: ResMut<Archive>) {
    let has_changed = present.board.is_changed() && present.board.revision() > 0;
    if has_changed && present.board.ending().is_some() && present.parked.sitting().is_none() {
        shelve_and_stay(&mut archive, &present, &mut commands);
    }
}

fn run_errands(
    mut commands: Commands,
    mut errands: MessageReader<ArchiveErrand>,
    present: Present,
    mut archive: ResMut<Archive>,
) {
    for errand in errands.read() {
        match *errand {
            ArchiveErrand::Keep(ref sitting) => archive.put(sitting.papers.id, saved_game::write(sitting)),
            ArchiveErrand::Browse => {
                shelve_and_stay(&mut archive, &present, &mut commands);
                archive.list();
            }
            ArchiveErrand::Delete(id) => archive.delete(id),
            ArchiveErrand::Restore(id) => {
                if let Some(text) = archive.deleted.remove(&id) {
                    archive.put(id, text);
                }
            }
        }
    }
}
