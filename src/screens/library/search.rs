//! What the library is asked for, and what it has found.

use std::{collections::BTreeSet, sync::Arc};

use tablut_library::Query;

use super::GameList;
use crate::{
    import::CollectionsOpened,
    screens::prelude::*,
    storage::{Collection, Collections, collections},
};

/// The conditions that are set in the library. They last until the game is closed.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct LibraryQuery {
    pub query: Query,
    /// The ids of the collections to search, or `None` for all of them.
    pub collections: Option<Vec<String>>,
}

#[derive(Resource, Default)]
pub(super) struct SearchResults {
    pub list: GameList,
    /// The places in the list of the games that the player has ticked.
    pub ticked: BTreeSet<usize>,
}

impl LibraryQuery {
    pub fn chosen(&self, collections: &Collections) -> Vec<Arc<Collection>> {
        let is_chosen = |id: &String| self.collections.as_ref().is_none_or(|chosen| chosen.contains(id));
        collections.all().filter(|collection| is_chosen(&collection.id)).cloned().collect()
    }

    fn run(&self, collections: &Collections) -> GameList {
        let chosen = self.chosen(collections);
        let games = self.query.search(&GameList::databases(&chosen));
        GameList::new(chosen, &games, self.query.position.as_ref().map(|(_, position)| *position))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LibraryQuery>().init_resource::<SearchResults>();
    app.add_systems(OnEnter(Dialog::Library), |mut commands: Commands| {
        commands.run_system_cached(collections::refresh)
    });
    let is_outdated = resource_changed::<LibraryQuery>.or_eager(resource_changed::<Collections>);
    // With `and_then`, the changes are not looked at while the library is closed, so they still count when it opens.
    let search = search.run_if(in_state(Dialog::Library).and_then(is_outdated));
    app.add_systems(Update, (show_opened, search).chain().in_set(FrameSet::LookUp));
}

fn show_opened(mut opened: MessageReader<CollectionsOpened>, mut search: ResMut<LibraryQuery>) {
    for CollectionsOpened(ids) in opened.read() {
        *search = LibraryQuery { collections: Some(ids.clone()), ..default() };
    }
}

fn search(search: Res<LibraryQuery>, collections: Res<Collections>, mut results: ResMut<SearchResults>) {
    let list = search.run(&collections);
    if !list.is_same(&results.list) {
        results.ticked.clear();
    }
    results.list = list;
}
