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
    shelves::{Place, Shelves, THEME_FILE},
};
use crate::{
    fault::{Cause, Fault},
    schedule::{Step, add_late_message},
    settings::{Overrides, Settings},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wish {
    Named(String),
    At(Place),
}

/// Something on the shelves is no longer as it was read.
#[derive(Message)]
pub(crate) struct ShelvesChanged;

#[derive(Resource, Default)]
pub(crate) struct Library {
    /// What the gallery offers.
    pub listed: Vec<Place>,
    /// While the gallery is open, all of them are loaded.
    pub is_browsed: bool,
    /// The theme that the player wants, if there is such a one.
    pub chosen: Option<Place>,
    /// Why it is not the one on show.
    pub faults: Vec<Fault>,
    /// Whether any theme has loaded since the start. Until then the built-in oak stands in.
    pub has_had_one: bool,
    wish: Option<Wish>,
    entries: BTreeMap<Place, Entry>,
}

struct Entry {
    handle: Handle<ThemeAsset>,
    /// One load at a time, or an older one might finish last.
    is_loading: bool,
    is_stale: bool,
    result: Option<Result<Theme, Vec<Fault>>>,
}

impl Library {
    /// `None` while it is first being loaded.
    pub fn get(&self, place: &Place) -> Option<&Result<Theme, Vec<Fault>>> {
        self.entries.get(place)?.result.as_ref()
    }

    /// Nothing is drawn before this, so that the stand-in does not flash up at the start.
    pub fn is_settled(&self) -> bool {
        self.has_had_one || !self.faults.is_empty()
    }

    fn finish(&mut self, id: AssetId<ThemeAsset>, result: impl FnOnce(&Place) -> Result<Theme, Vec<Fault>>) {
        if let Some((place, entry)) = self.entries.iter_mut().find(|(_, entry)| entry.handle.id() == id) {
            entry.is_loading = false;
            entry.result = Some(result(place));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_plugins(add_late_message::<ShelvesChanged>);
    let systems = (follow_wish, receive_themes, order_themes, show_chosen_theme);
    app.add_systems(Update, systems.chain().in_set(Step::Prepare));
}

fn follow_wish(
    mut changes: MessageReader<ShelvesChanged>,
    mut library: ResMut<Library>,
    (shelves, settings, overrides): (Res<Shelves>, Res<Settings>, Res<Overrides>),
) {
    let wish = overrides.theme.clone().unwrap_or_else(|| Wish::Named(settings.theme.clone()));
    if changes.read().count() > 0 {
        library.entries.values_mut().for_each(|entry| entry.is_stale = true);
    } else if library.wish.as_ref() == Some(&wish) {
        return;
    }
    // A theme given by its folder stays on offer after the player has tried another.
    library.listed.retain(|place| place.shelf == super::Shelf::Given);
    library.listed.splice(..0, shelves.listed());
    library.chosen = match &wish {
        Wish::Named(name) => shelves.named(name, None).next(),
        Wish::At(place) => Some(place.clone()),
    };
    match (&wish, library.chosen.clone()) {
        (_, Some(place)) if !library.listed.contains(&place) => library.listed.push(place),
        (Wish::Named(name), None) => library.faults = vec![shelves.unknown(name).in_file(name)],
        _ => {}
    }
    // What could not be read before, as when the network was down, may be there now.
    let Library { chosen, entries, .. } = &mut *library;
    if let Some(entry) = chosen.as_ref().and_then(|place| entries.get_mut(place)) {
        entry.is_stale |= matches!(entry.result, Some(Err(_)));
    }
    library.wish = Some(wish);
}

fn receive_themes(
    mut loaded: MessageReader<AssetEvent<ThemeAsset>>,
    mut failed: MessageReader<AssetLoadFailedEvent<ThemeAsset>>,
    mut library: ResMut<Library>,
    (assets, shelves): (Res<Assets<ThemeAsset>>, Res<Shelves>),
) {
    for event in loaded.read() {
        if let AssetEvent::LoadedWithDependencies { id } = *event
            && let Some(ThemeAsset(result)) = assets.get(id)
        {
            library.finish(id, |_| result.clone());
        }
    }
    for AssetLoadFailedEvent { id, error, .. } in failed.read() {
        let cause = match error {
            AssetLoadError::AssetReaderError(AssetReaderError::Io(error)) => Cause::from(&**error),
            error => Cause::new("cause-system").with("detail", error),
        };
        library.finish(*id, |place| Err(vec![cause.in_file(shelves.locate_file(place, THEME_FILE))]));
    }
}

fn order_themes(mut library: ResMut<Library>, server: Res<AssetServer>, mut redraw: MessageWriter<RequestRedraw>) {
    let Library { listed, is_browsed, chosen, entries, .. } = &mut *library;
    for place in chosen.iter().chain(listed.iter().filter(|_| *is_browsed)) {
        match entries.get_mut(place) {
            None => {
                let handle = server.load(path_of(place, THEME_FILE));
                entries.insert(place.clone(), Entry { handle, is_loading: true, is_stale: false, result: None });
            }
            Some(entry) if entry.is_stale && !entry.is_loading => {
                server.reload(path_of(place, THEME_FILE));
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

fn show_chosen_theme(mut library: ResMut<Library>, mut theme: ResMut<Theme>) {
    let Library { chosen, entries, faults, has_had_one, .. } = &mut *library;
    match chosen.as_ref().and_then(|place| entries.get(place)?.result.as_ref()) {
        Some(Ok(loaded)) => {
            faults.clear();
            *has_had_one = true;
            if !theme.is(loaded) {
                *theme = loaded.clone();
            }
        }
        Some(Err(found)) if found != faults => faults.clone_from(found),
        _ => {}
    }
}
