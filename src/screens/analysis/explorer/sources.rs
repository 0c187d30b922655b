//! The dialog that chooses the games that the opening explorer counts.

use crate::{
    screens::{library::collection_name, prelude::*},
    settings::ExplorerOptions,
    storage::{Collection, Collections, FileRequest},
};

pub(super) fn is_counted(options: &ExplorerOptions, collection: &Collection) -> bool {
    if collection.is_own() { options.own_games } else { !options.left_out.contains(&collection.id) }
}

pub(super) fn show(panels: Panels, collections: Res<Collections>, settings: Res<Settings>) {
    panels.show_dialog(DialogFrame::new("explorer-sources", 480.0), |ui, gui| {
        for collection in collections.all() {
            let (is_on, id) = (is_counted(&settings.explorer, collection), collection.id.clone());
            let games = gui.words.games(collection.games.entries().len());
            let label = format!("{} · {games}", collection_name(gui.words, collection));
            if ui.push_id(&id, |ui| switch(ui, gui.look, &label, is_on)).inner {
                let is_own = collection.is_own();
                gui.change(move |Settings { explorer, .. }: &mut Settings| match (is_own, is_on) {
                    (true, _) => explorer.own_games = !is_on,
                    (false, true) => explorer.left_out.push(id),
                    (false, false) => explorer.left_out.retain(|other| *other != id),
                });
            }
        }
        small_print(ui, gui.look, gui.words.get("library-none"));
        let open = gui.labelled(icon::FOLDER_OPEN, "file-open").sends(FileRequest::Open);
        button_grid(ui, gui, 2, [open, gui.labelled(icon::BOOKS, "library").opens(Dialog::Library)]);
    });
}
