//! The player's games and collections: listing and searching them, the trash, opening others and sharing the present one.

mod browser;
mod describe;
mod export;
mod filters;
mod game_list;
mod games;
mod list;
mod pictures;
mod questions;
mod search;
mod share;
mod trash;

use crate::{
    import::Inbox,
    screens::prelude::*,
    storage::{ArchiveRequest, TrashRequest},
};

pub(crate) use describe::collection_name;
pub(crate) use game_list::{GameList, ListedGame};
pub(crate) use pictures::{GifExport, SHARE_RESULT};
pub(crate) use search::LibraryQuery;
pub(crate) use share::{ShareAs, link_to, share, share_buttons};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pictures::plugin, search::plugin, add_late_message::<ListedGame>));
    app.add_dialog(Dialog::Games, games::show).add_dialog(Dialog::Trash, trash::show);
    app.add_dialog(Dialog::Library, browser::show).add_dialog(Dialog::WhichRules, questions::which_rules);
    // Each is listed afresh, since another window may have changed it.
    app.add_systems(OnEnter(Dialog::Games), |mut commands: Commands| {
        _ = commands.write_message(ArchiveRequest::Refresh)
    });
    app.add_systems(OnEnter(Dialog::Trash), |mut commands: Commands| _ = commands.write_message(TrashRequest::Refresh));
    // The editor takes a paste as its position.
    app.add_systems(DrawPanels, open_pasted.run_if(not(in_state(Screen::Editor))).in_set(PanelSet::Panel));
}

fn open_pasted(panels: Panels, inbox: Res<Inbox>) {
    if let Some(text) = panels.pasted() {
        inbox.post_pasted(&text);
    }
}
