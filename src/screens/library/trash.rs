//! The dialog of what was deleted in the last 30 days.

use bevy_egui::egui::Id;

use super::{
    describe,
    list::{self, plain_row},
};
use crate::{
    i18n::shortened,
    screens::prelude::*,
    storage::{Deleted, Trash, TrashRequest},
};

pub(super) fn show(panels: Panels, trash: Res<Trash>) {
    panels.show_dialog(DialogFrame::new("trash", 560.0).anchored(Anchor::High), |ui, gui| {
        let (words, items) = (gui.words, &trash.0);
        small_print(ui, gui.look, words.get(if items.is_empty() { "trash-empty" } else { "trash-detail" }));
        list::show(ui, items.len(), |ui, index, rect| {
            let days = words.with("trash-days", args![days = items[index].days_left()]);
            let restore = gui.labelled("", "games-restore").sends(TrashRequest::Restore(index));
            // The next row moves up when this one goes, and must not be taken for the same.
            let ui = ui.new_child(UiBuilder::new().id(Id::new(&items[index].place)));
            plain_row(&ui, gui, rect, &format!("{}\n{days}", describe(gui, &items[index].what)), restore);
        });
    });
}

fn describe(gui: &Gui, deleted: &Deleted) -> String {
    let words = gui.words;
    match deleted {
        Deleted::Game(id, None) => words.with("trash-damaged-game", args![date = words.date(&id.date())]),
        Deleted::Game(_, Some(game)) => {
            let about = [describe::date(words, &game.info.record), describe::result(words, &game.info.record, true)];
            format!("{}\n{}", describe::players(words, game), describe::joined(about))
        }
        Deleted::Collection(name) => words.with("trash-collection", args![name = shortened(name, 28)]),
        Deleted::HouseRules(rules) => words.with("editor-rules", args![rules = gui.words.rules_name(rules)]),
        Deleted::Theme(name) => words.with("trash-theme", args![name = shortened(name, 28)]),
    }
}
