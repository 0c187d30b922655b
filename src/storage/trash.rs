//! Deleted games, collections, house rules and themes. They are kept for 30 days, and can be brought back until then.
//!
//! `games/7.otg` becomes `deleted/<time>-games-7.otg`, with the time of its deletion in milliseconds since 1970.

use bevy::prelude::*;
use tablut_rules::Rules;

use super::{
    Archive, COLLECTIONS_FOLDER, GAMES_FOLDER, HouseRules, RULES_FOLDER, Storage, StorageBackend, TRASH_FOLDER,
    archive::id_of, collections, saved_game,
};
use crate::{
    game::{GameId, Session},
    notices::{Notice, Notices},
    schedule::FrameSet,
    settings::DEFAULT_THEME,
    theme::{SetTheme, ThemeChoice, ThemesChanged},
};

/// The theme `blue` stays among the others as `.deleted-<time>-blue`.
const THEME_PREFIX: &str = ".deleted-";
const DAY_IN_MILLISECONDS: i64 = 24 * 60 * 60 * 1000;
const DAYS_KEPT: i64 = 30;

#[derive(Message, Clone)]
pub(crate) enum TrashRequest {
    /// Lists its contents afresh.
    Refresh,
    /// Brings back the item at this place in the list.
    Restore(usize),
    /// Deletes the player's theme with this folder.
    DeleteTheme(String),
}

pub(crate) enum Deleted {
    /// With no session if its file is damaged.
    Game(GameId, Option<Box<Session>>),
    /// Its name or, if it is damaged, that of its file.
    Collection(String),
    HouseRules(Box<Rules>),
    /// The name of its folder.
    Theme(String),
}

pub(crate) struct TrashItem {
    pub what: Deleted,
    deleted_at: i64,
    /// Its file or its folder in the trash.
    pub place: String,
}

/// What was in the trash when it was last listed, the latest deletion first.
#[derive(Resource, Default)]
pub(crate) struct Trash(pub Vec<TrashItem>);

fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// Begun days count, so this is 30 on the day of the deletion, and 0 or less when the time is up.
fn days_left(deleted_at: i64) -> i64 {
    DAYS_KEPT - now().saturating_sub(deleted_at).max(0) / DAY_IN_MILLISECONDS
}

impl TrashItem {
    pub fn days_left(&self) -> i64 {
        days_left(self.deleted_at)
    }
}

/// The time at the start of a name, and the rest of the name.
fn split_time(name: &str) -> Option<(i64, &str)> {
    let (time, rest) = name.split_once('-')?;
    Some((time.parse().ok()?, rest))
}

fn file_item(backend: &dyn StorageBackend, name: &str) -> Option<TrashItem> {
    let ((deleted_at, rest), place) = (split_time(name)?, format!("{TRASH_FOLDER}/{name}"));
    let text = backend.text(&place).ok()?;
    let what = match rest.split_once('-')? {
        (GAMES_FOLDER, file) => Deleted::Game(id_of(file)?, saved_game::read(&text).ok().map(Box::new)),
        (COLLECTIONS_FOLDER, file) => Deleted::Collection(collections::name_in(&text).unwrap_or_else(|_| file.into())),
        (RULES_FOLDER, _) => Deleted::HouseRules(Box::new(Rules::from_toml(&text).ok()?)),
        _ => return None,
    };
    Some(TrashItem { what, deleted_at, place })
}

fn theme_items(storage: &Storage) -> impl Iterator<Item = TrashItem> {
    storage.themes.folders().into_iter().filter_map(|place| {
        let (deleted_at, name) = split_time(place.strip_prefix(THEME_PREFIX)?)?;
        Some(TrashItem { what: Deleted::Theme(name.to_owned()), deleted_at, place })
    })
}

fn list(storage: &Storage) -> Trash {
    let files = storage.backend.list(TRASH_FOLDER).into_iter().filter_map(|name| file_item(&*storage.backend, &name));
    let mut items: Vec<TrashItem> = files.chain(theme_items(storage)).filter(|item| item.days_left() > 0).collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.deleted_at));
    Trash(items)
}

fn remove_expired(storage: Res<Storage>) {
    for name in storage.backend.list(TRASH_FOLDER) {
        if split_time(&name).is_some_and(|(deleted_at, _)| days_left(deleted_at) <= 0) {
            storage.backend.remove(&format!("{TRASH_FOLDER}/{name}"));
        }
    }
    theme_items(&storage).filter(|item| item.days_left() <= 0).for_each(|item| storage.themes.remove(&item.place));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trash>().add_message::<TrashRequest>();
    app.add_systems(Startup, remove_expired).add_systems(Update, handle_requests.in_set(FrameSet::BackupAndTrash));
}

pub(super) fn handle_requests(
    (mut commands, mut requests): (Commands, MessageReader<TrashRequest>),
    (storage, mut trash): (Res<Storage>, ResMut<Trash>),
    (mut archive, mut house_rules): (ResMut<Archive>, ResMut<HouseRules>),
    (mut set_theme, mut notices): (MessageWriter<SetTheme>, ResMut<Notices>),
    mut theme_changes: MessageWriter<ThemesChanged>,
) {
    for request in requests.read() {
        notices.withdraw(|notice| matches!(notice, Notice::CannotKeepTheme(_)));
        let mut rename_theme = |folder: &str, name: &str| {
            theme_changes.write(ThemesChanged);
            storage.themes.rename(folder, name).map_err(|cause| notices.push(Notice::CannotKeepTheme(cause))).is_ok()
        };
        match request {
            TrashRequest::Refresh => {}
            TrashRequest::DeleteTheme(folder) => {
                if rename_theme(folder, &format!("{THEME_PREFIX}{}-{folder}", now())) {
                    set_theme.write(SetTheme(ThemeChoice::Named(DEFAULT_THEME.to_owned())));
                }
            }
            &TrashRequest::Restore(index) => match trash.0.get(index).map(|item| (&item.what, &item.place)) {
                Some((&Deleted::Game(id, _), place)) => archive.restore(id, place),
                Some((Deleted::Collection(_), place)) => {
                    if let Ok(text) = storage.backend.text(place) {
                        collections::restore(&*storage.backend, text);
                        storage.backend.remove(place);
                        commands.queue(collections::refresh_if_read);
                    }
                }
                Some((Deleted::HouseRules(rules), place)) => {
                    house_rules.add(rules);
                    storage.backend.remove(place);
                }
                Some((Deleted::Theme(name), place)) => {
                    let free = storage.themes.names_like(name).find(|(_, taken)| taken.is_none());
                    free.inspect(|(name, _)| _ = rename_theme(place, name));
                }
                None => {}
            },
        }
        *trash = list(&storage);
    }
}
