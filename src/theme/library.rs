//! Loads the theme that the player wants, again whenever its files change, and keeps the last good one on show.

use std::collections::BTreeMap;

use bevy::{
    asset::{AssetLoadError, AssetLoadFailedEvent, io::AssetReaderError},
    prelude::*,
    window::RequestRedraw,
};

use super::{
    Theme,
    asset::{ThemeAsset, path_of},
    sources::{THEME_FILE, ThemeId, ThemeSources},
};
use crate::{
    fault::{Cause, Fault},
    schedule::{FrameSet, add_late_message},
    settings::Settings,
};

/// A theme as the player asks for it: by its name alone, or from one particular origin.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ThemeChoice {
    Named(String),
    At(ThemeId),
}

/// The theme that the command line or the link asked for. It holds until the player chooses one, and is not saved.
#[derive(Resource)]
pub(crate) struct ThemeOverride(pub Option<ThemeChoice>);

/// The player has chosen a theme. Only a name is saved in the settings; a particular folder holds until the game ends.
#[derive(Message)]
pub(crate) struct SetTheme(pub ThemeChoice);

/// What the gallery asks of the platform.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum ThemeRequest {
    /// Gives the player a copy of the theme on show, to edit.
    Customise,
    /// Opens the chosen theme's folder.
    Browse,
}

/// A theme has been added or removed, or one of its files has changed.
#[derive(Message)]
pub(crate) struct ThemesChanged;

/// The themes that there are, and how loading them has gone.
#[derive(Resource, Default)]
pub(crate) struct ThemeLibrary {
    /// What the gallery offers.
    pub listed: Vec<ThemeId>,
    /// While the gallery is open, all of them are loaded.
    pub is_browsed: bool,
    /// The theme that the player wants, if there is such a one.
    pub chosen: Option<ThemeId>,
    /// Why it is not the one on show.
    pub faults: Vec<Fault>,
    /// Whether any theme has loaded since the start. Until then the built-in oak stands in.
    pub has_loaded_any: bool,
    choice: Option<ThemeChoice>,
    entries: BTreeMap<ThemeId, ThemeLoad>,
}

struct ThemeLoad {
    handle: Handle<ThemeAsset>,
    /// One load at a time, or an older one might finish last.
    is_loading: bool,
    is_stale: bool,
    result: Option<Result<Theme, Vec<Fault>>>,
}

impl ThemeLibrary {
    /// `None` while it is first being loaded.
    pub fn get(&self, id: &ThemeId) -> Option<&Result<Theme, Vec<Fault>>> {
        self.entries.get(id)?.result.as_ref()
    }

    /// Nothing is drawn before this, so that the stand-in does not flash up at the start.
    pub fn is_settled(&self) -> bool {
        self.has_loaded_any || !self.faults.is_empty()
    }

    fn finish(&mut self, asset: AssetId<ThemeAsset>, result: impl FnOnce(&ThemeId) -> Result<Theme, Vec<Fault>>) {
        if let Some((id, entry)) = self.entries.iter_mut().find(|(_, entry)| entry.handle.id() == asset) {
            entry.is_loading = false;
            entry.result = Some(result(id));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ThemeLibrary>().add_plugins(add_late_message::<ThemesChanged>);
    app.add_message::<ThemeRequest>().add_message::<SetTheme>();
    let systems = (set_theme, follow_choice, receive_themes, load_themes, show_chosen_theme);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Theme));
}

fn set_theme(
    mut choices: MessageReader<SetTheme>,
    mut settings: ResMut<Settings>,
    mut overridden: ResMut<ThemeOverride>,
) {
    for SetTheme(choice) in choices.read() {
        match choice {
            ThemeChoice::Named(name) => (settings.theme, overridden.0) = (name.clone(), None),
            ThemeChoice::At(_) => overridden.0 = Some(choice.clone()),
        }
    }
}

fn follow_choice(
    mut changes: MessageReader<ThemesChanged>,
    mut library: ResMut<ThemeLibrary>,
    (sources, settings, overridden): (Res<ThemeSources>, Res<Settings>, Res<ThemeOverride>),
) {
    let choice = overridden.0.clone().unwrap_or_else(|| ThemeChoice::Named(settings.theme.clone()));
    if changes.read().count() > 0 {
        library.entries.values_mut().for_each(|entry| entry.is_stale = true);
    } else if library.choice.as_ref() == Some(&choice) {
        return;
    }
    // A theme given by its folder stays on offer after the player has tried another.
    library.listed.retain(|id| id.origin == super::ThemeOrigin::Given);
    library.listed.splice(..0, sources.listed());
    library.chosen = match &choice {
        ThemeChoice::Named(name) => sources.named(name, None).next(),
        ThemeChoice::At(id) => Some(id.clone()),
    };
    match (&choice, library.chosen.clone()) {
        (_, Some(id)) if !library.listed.contains(&id) => library.listed.push(id),
        (ThemeChoice::Named(name), None) => library.faults = vec![sources.unknown(name).in_file(name)],
        _ => {}
    }
    // What could not be read before, as when the network was down, may be there now.
    let ThemeLibrary { chosen, entries, .. } = &mut *library;
    if let Some(entry) = chosen.as_ref().and_then(|id| entries.get_mut(id)) {
        entry.is_stale |= matches!(entry.result, Some(Err(_)));
    }
    library.choice = Some(choice);
}

fn receive_themes(
    mut loaded: MessageReader<AssetEvent<ThemeAsset>>,
    mut failed: MessageReader<AssetLoadFailedEvent<ThemeAsset>>,
    mut library: ResMut<ThemeLibrary>,
    (assets, sources): (Res<Assets<ThemeAsset>>, Res<ThemeSources>),
) {
    for event in loaded.read() {
        if let AssetEvent::LoadedWithDependencies { id: asset } = *event
            && let Some(ThemeAsset(result)) = assets.get(asset)
        {
            library.finish(asset, |_| result.clone());
        }
    }
    for AssetLoadFailedEvent { id: asset, error, .. } in failed.read() {
        let cause = match error {
            AssetLoadError::AssetReaderError(AssetReaderError::Io(error)) => Cause::from(&**error),
            error => Cause::new("cause-system").with("detail", error),
        };
        library.finish(*asset, |id| Err(vec![cause.in_file(sources.locate_file(id, THEME_FILE))]));
    }
}

fn load_themes(mut library: ResMut<ThemeLibrary>, server: Res<AssetServer>, mut redraw: MessageWriter<RequestRedraw>) {
    let ThemeLibrary { listed, is_browsed, chosen, entries, .. } = &mut *library;
    for id in chosen.iter().chain(listed.iter().filter(|_| *is_browsed)) {
        match entries.get_mut(id) {
            None => {
                let handle = server.load(path_of(id, THEME_FILE));
                entries.insert(id.clone(), ThemeLoad { handle, is_loading: true, is_stale: false, result: None });
            }
            Some(entry) if entry.is_stale && !entry.is_loading => {
                server.reload(path_of(id, THEME_FILE));
                (entry.is_loading, entry.is_stale) = (true, false);
            }
            Some(_) => {}
        }
    }
    // The asset server hands over its results only in a frame.
    if entries.values().any(|entry| entry.is_loading) {
        redraw.write(RequestRedraw);
    }
}

fn show_chosen_theme(mut library: ResMut<ThemeLibrary>, mut theme: ResMut<Theme>) {
    let ThemeLibrary { chosen, entries, faults, has_loaded_any, .. } = &mut *library;
    match chosen.as_ref().and_then(|id| entries.get(id)?.result.as_ref()) {
        Some(Ok(loaded)) => {
            faults.clear();
            *has_loaded_any = true;
            if !theme.is(loaded) {
                *theme = loaded.clone();
            }
        }
        Some(Err(found)) if found != faults => faults.clone_from(found),
        _ => {}
    }
}
