//! The opening explorer: what was played from the position on the board, in the chosen collections.

pub(super) mod card;
mod sources;

use tablut_library::{Exploration, explore};

use crate::{
    screens::{
        library::{GameList, LibraryQuery, ListedGame},
        prelude::*,
    },
    storage::{Collections, collections},
};

/// How many of the games are listed below the moves.
const GAMES_SHOWN: usize = 8;

/// What the explorer has found for the position on the board.
#[derive(Resource, Default)]
pub(super) struct Explorer {
    found: Exploration,
    /// The same question as the library asks it, and the first few games that it finds.
    search: LibraryQuery,
    games: Vec<ListedGame>,
    /// The move that the pointer is on, which the board shows as an arrow.
    pub hovered: Option<Move>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explorer>().add_dialog(Dialog::ExplorerSources, sources::show);
    let is_outdated =
        resource_changed::<Board>.or_eager(resource_changed::<Collections>).or_eager(resource_changed::<Settings>);
    // The player may have finished a game, or opened a collection in another window, since it was last in sight.
    let refresh = |mut commands: Commands| commands.run_system_cached(collections::refresh);
    let systems =
        (refresh.run_if(condition_changed_to(true, is_in_sight)), look_up.run_if(is_in_sight.and_then(is_outdated)));
    app.add_systems(Update, systems.chain().in_set(FrameSet::LookUp));
}

fn is_in_sight(settings: Res<Settings>, screen: Res<State<Screen>>) -> bool {
    settings.explorer.shown && *screen == Screen::Analysis
}

fn look_up(
    board: Res<Board>,
    (collections, settings): (Res<Collections>, Res<Settings>),
    mut explorer: ResMut<Explorer>,
) {
    let (rules, position) = (board.game().rules(), board.game().position());
    let counted = collections.all().filter(|collection| sources::is_counted(&settings.explorer, collection));
    let mut search =
        LibraryQuery { collections: Some(counted.map(|collection| collection.id.clone()).collect()), ..default() };
    search.query.position = Some((rules.clone(), *position));

    let chosen = search.chosen(&collections);
    let found = explore(&GameList::databases(&chosen), rules, position);
    let list = GameList::new(chosen, &found.games, Some(*position));
    let games = (0..GAMES_SHOWN).filter_map(|index| list.get(index)).collect();
    *explorer = Explorer { found, search, games, hovered: None };
}
