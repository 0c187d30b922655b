//! The games dialog: opening a game, sharing the present one, and the list of past ones.

use super::{
    GifExport, describe,
    list::{self, GameRow, plain_row},
    share::file_of,
    share_buttons,
};
use crate::{
    screens::prelude::*,
    storage::{Archive, ArchiveRequest, FileRequest, saved_game},
};

pub(super) fn show(panels: Panels, archive: Res<Archive>, active: ActiveSession, gif: Option<Res<GifExport>>) {
    panels.show_dialog(DialogFrame::new("games", 660.0).anchored(Anchor::Top), |ui, gui| {
        let Gui { look, words, .. } = gui;
        let open = gui.labelled(icon::FOLDER_OPEN, "file-open").sends(FileRequest::Open);
        let paste = gui.labelled(icon::CLIPBOARD_TEXT, "file-paste").sends(FileRequest::Paste);
        button_grid(ui, gui, 3, [open, paste, gui.labelled(icon::BOOKS, "library").opens(Dialog::Library)]);
        small_print(ui, look, gui.for_platform("games-open-detail"));

        subheading(ui, look, words.get("games-present"));
        share_buttons(ui, gui, gif.as_deref(), || active.session());

        subheading(ui, look, words.with("games-past", args![count = archive.listed.len()]));
        if archive.listed.is_empty() {
            small_print(ui, look, words.get("games-none"));
        }
        list::show(ui, archive.listed.len(), |ui, index, rect| match archive.listed[index] {
            id if archive.is_deleted(id) => deleted_game(ui, gui, &archive, id, rect),
            id => past_game(ui, gui, &archive, id, id == active.info.id, rect),
        });
    });
}

fn deleted_game(ui: &Ui, gui: &Gui, archive: &Archive, id: GameId, rect: Rect) {
    let undo = gui.labelled("", "games-restore").sends(ArchiveRequest::Undelete(id));
    // The focus was on Delete. Left to the dialog, it would go to Close.
    if archive.last_deleted() == Some(id) {
        gui.suggest_focus(ui, undo.id(ui));
    }
    plain_row(ui, gui, rect, &gui.words.get("games-deleted"), undo);
}

fn past_game(ui: &Ui, gui: &Gui, archive: &Archive, id: GameId, is_on_board: bool, rect: Rect) {
    let (words, entry) = (gui.words, archive.get(id));
    let delete =
        |icon, style| gui.button(icon, "games-delete", style).sends(ArchiveRequest::Delete(id)).enabled(!is_on_board);
    let session = match &*entry {
        Ok(session) => session,
        Err(fault) => return plain_row(ui, gui, rect, &fault.describe(words), delete("", ButtonStyle::Label)),
    };
    let is_analysis = saved_game::is_analysis(&session.info.record);
    let verb = match session.board.ending() {
        _ if is_on_board => "games-on-board",
        _ if is_analysis => "analysis",
        Some(_) => "games-replay",
        None => "games-resume",
    };
    let exported = entry.clone();
    let export =
        move |commands: &mut Commands| exported.iter().for_each(|game| _ = commands.write_message(file_of(game)));
    let kind = if is_analysis { words.get("analysis") } else { String::new() };
    let row = GameRow {
        record: &session.info.record,
        title: describe::players(words, session),
        about: describe::joined([kind, describe::date(words, &session.info.record)]),
        verb: words.get(verb),
        buttons: vec![
            gui.button(icon::DOWNLOAD_SIMPLE, "games-export", ButtonStyle::Bare).does(export),
            delete(icon::TRASH, ButtonStyle::Bare),
        ],
    };
    match row.show(ui, gui, rect) {
        false => {}
        true if is_on_board => gui.send(DismissDialog),
        true if is_analysis => gui.send(OpenAnalysis::Of(Box::new(session.clone()))),
        true => gui.act(|commands| gui.labelled("", verb).starts(session.clone()).press(commands)),
    }
}
