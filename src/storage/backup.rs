//! One file with all that the player has: games, collections, progress, settings, house rules and themes. Restoring it
//! merges it with what is here, and never deletes. It is a zip file laid out as the data folder is.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::Deserialize;
use tablut_rules::{Rules, decode_text};

use super::{
    Archive, COLLECTIONS_FOLDER, FileRequest, GAMES_FOLDER, HouseRules, RULES_FOLDER, Storage, StorageBackend,
    archive::{Merged, id_of},
    archiving,
    autosave::SETTINGS_FILE,
    collections,
    saved_file::SavedFiles,
    trash,
    zip_file::{self, Files, Limits},
};
use crate::{
    fault::{Cause, Fault, decode_within_limit},
    game::{ActiveSession, GameId},
    notices::{Notice, Notices, Restored},
    schedule::FrameSet,
    settings::Settings,
    theme::ThemesChanged,
    toml_file::{Repaired, check_version, read_toml},
};

pub(crate) const LIMITS: Limits = Limits { files: 200_000, bytes: 256 << 20 };
/// Not `.zip`, because Safari unpacks those as it downloads them.
pub(crate) const EXTENSION: &str = ".tablut";
pub(crate) const MANIFEST_FILE: &str = "backup.toml";
const THEMES_FOLDER: &str = "themes";
const VERSION: u32 = 1;

#[derive(Message, Clone)]
pub(crate) enum BackupRequest {
    Make,
    Restore { file: String, bytes: Arc<[u8]> },
}

#[derive(Deserialize)]
struct Manifest {
    version: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackupRequest>();
    app.add_systems(Update, handle_requests.in_set(FrameSet::BackupAndTrash).after(trash::handle_requests));
}

/// The work itself is a command, because it reaches into every [`SavedFile`](super::SavedFile) that a screen has added.
fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<BackupRequest>,
    active: ActiveSession,
    mut archive: ResMut<Archive>,
) {
    for request in requests.read().cloned() {
        archiving::refresh(&mut commands, &active, &mut archive);
        commands.queue(move |world: &mut World| {
            let mut left_out = Vec::new();
            let outcome = match request {
                BackupRequest::Make => make(world, &mut left_out).err().map(Notice::CannotExport),
                BackupRequest::Restore { file, bytes } => Some(match restore(world, &bytes, &mut left_out) {
                    Ok(restored) => Notice::Restored(restored),
                    Err(fault) => Notice::CannotOpen(fault.in_file(file)),
                }),
            };
            let mut notices = world.resource_mut::<Notices>();
            notices.withdraw(|old| matches!(old, Notice::Restored(_) | Notice::LeftOut(_) | Notice::CannotExport(_)));
            notices.extend(outcome.into_iter().chain((!left_out.is_empty()).then_some(Notice::LeftOut(left_out))));
        });
    }
}

/// Refuses to make a backup that would be too large to restore.
fn make(world: &mut World, left_out: &mut Vec<Fault>) -> Result<(), Fault> {
    let name = format!("tablut-backup-{}{EXTENSION}", GameId::fresh().date().replace('.', "-"));
    let files = collect_files(world, left_out);
    let bytes = zip_file::pack(&files);
    LIMITS.check(files.len(), bytes.len() as u64).map_err(|cause| cause.in_file(&name))?;
    world.write_message(FileRequest::Save { name, bytes });
    Ok(())
}

fn collect_files(world: &World, left_out: &mut Vec<Fault>) -> Files {
    let Storage { backend, themes } = world.resource();
    // The file also has what other windows have changed.
    let saved = backend.text(SETTINGS_FILE).ok().and_then(|text| Settings::from_toml(&text).ok());
    let settings = saved.as_ref().map_or(world.resource(), |saved| &saved.value);
    let parts = world.resource::<SavedFiles>().backup_parts.iter();
    let texts = [(MANIFEST_FILE, format!("version = {VERSION}\n")), (SETTINGS_FILE, settings.to_toml())];
    let texts = texts.into_iter().chain(parts.filter_map(|part| Some((part.name, (part.pack)(world)?))));
    let mut files: Files = texts.map(|(name, text)| (name.into(), text.into())).collect();

    for folder in [GAMES_FOLDER, RULES_FOLDER] {
        let names = backend.list(folder).into_iter().filter(|name| !name.starts_with('.'));
        for file in names.map(|name| format!("{folder}/{name}")) {
            match backend.text(&file) {
                Ok(text) => _ = files.insert(file, text.into()),
                Err(cause) => left_out.push(cause.in_file(file)),
            }
        }
    }
    for name in themes.folders().into_iter().filter(|name| !name.starts_with('.')) {
        let folder = format!("{THEMES_FOLDER}/{name}");
        match themes.files(&name) {
            Ok(theme) => files.extend(theme.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes))),
            Err(cause) => left_out.push(cause.in_file(folder)),
        }
    }
    add_collections(&**backend, &mut files, left_out);
    files
}

/// Adds the collections for which there is room. They come last, so that they never keep the player's own things out.
fn add_collections(backend: &dyn StorageBackend, files: &mut Files, left_out: &mut Vec<Fault>) {
    /// More than the zip format adds to each file.
    const OVERHEAD: usize = 512;
    let mut room = LIMITS.bytes.saturating_sub(files.values().map(|bytes| bytes.len() + OVERHEAD).sum());
    for file in collections::files(backend) {
        match backend.text(&file) {
            Ok(text) if text.len() + OVERHEAD <= room => {
                room -= text.len() + OVERHEAD;
                files.insert(file, text.into());
            }
            Ok(text) => left_out.push(Cause::new("cause-no-room").in_file(collections::name_in(&text).unwrap_or(file))),
            Err(cause) => left_out.push(cause.in_file(file)),
        }
    }
}

fn restore(world: &mut World, bytes: &[u8], left_out: &mut Vec<Fault>) -> Result<Restored, Fault> {
    let not_a_backup = || Cause::new("cause-not-a-backup");
    let (_, mut files) =
        zip_file::folder_with(MANIFEST_FILE, zip_file::unpack(bytes, LIMITS)?).ok_or_else(not_a_backup)?;
    let manifest: Manifest = read_toml(&decode_text(&files.remove(MANIFEST_FILE).ok_or_else(not_a_backup)?))?;
    check_version(manifest.version, VERSION)?;

    world.resource_mut::<HouseRules>().reload();
    let (mut restored, mut themes) = (Restored::default(), BTreeMap::<String, Files>::new());
    for (path, bytes) in files.into_iter().filter(|(path, _)| !path.split('/').any(|part| part.starts_with('.'))) {
        match path.splitn(3, '/').collect::<Vec<_>>()[..] {
            [THEMES_FOLDER, theme, file] => _ = themes.entry(theme.into()).or_default().insert(file.into(), bytes),
            [COLLECTIONS_FOLDER, name] if name.ends_with(collections::EXTENSION) => {
                let (backend, text) = (&*world.resource::<Storage>().backend, decode_text(&bytes));
                match collections::name_in(&text) {
                    Ok(_) => restored.collections += usize::from(collections::restore(backend, text)),
                    Err(fault) => left_out.push(fault.in_file(&path)),
                }
            }
            _ => {
                let faults = restore_text(world, &path, &bytes, &mut restored).unwrap_or_else(|fault| vec![fault]);
                left_out.extend(faults.into_iter().map(|fault| fault.in_file(&path)));
            }
        }
    }
    for (name, files) in themes {
        match world.resource::<Storage>().themes.add_beside_others(&name, files) {
            Ok((_, is_new)) => restored.themes += usize::from(is_new),
            Err(cause) => left_out.push(cause.in_file(format!("{THEMES_FOLDER}/{name}"))),
        }
    }
    world.resource_mut::<Archive>().list();
    world.write_message(ThemesChanged);
    collections::refresh_if_read(world);
    Ok(restored)
}

/// Gives the faults of single values, which were left out.
fn restore_text(world: &mut World, path: &str, bytes: &[u8], restored: &mut Restored) -> Result<Vec<Fault>, Fault> {
    let text = decode_within_limit(bytes)?;
    if let Some(&part) = world.resource::<SavedFiles>().backup_parts.iter().find(|part| part.name == path) {
        return (part.restore)(world, &text);
    }
    match path.split_once('/').unwrap_or(("", path)) {
        // A setting that the player has changed here stays as it is.
        ("", SETTINGS_FILE) => {
            let (Repaired { value, faults }, mut settings) = (Settings::from_toml(&text)?, world.resource_mut());
            *settings = value.with_changes(&Settings::default(), &settings);
            return Ok(faults);
        }
        (GAMES_FOLDER, name) if name.to_lowercase().ends_with(".otg") => {
            match world.resource_mut::<Archive>().merge(id_of(name).unwrap_or(GameId(0)), &text) {
                Merged::Added => restored.games += 1,
                Merged::Known => {}
                Merged::Failed => return Err(Cause::new("cause-forbidden").into()),
            }
        }
        (RULES_FOLDER, name) if name.to_lowercase().ends_with(".toml") => {
            restored.house_rules += usize::from(world.resource_mut::<HouseRules>().add(&Rules::from_toml(&text)?));
        }
        _ => {}
    }
    Ok(Vec::new())
}
