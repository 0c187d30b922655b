//! The position editor.

mod data;
mod panel;
mod position;
mod systems;

use data::{EditorAction, KeptEditor};

use crate::{
    import::{Inbox, first_game},
    notices::Notice,
    screens::{learn_menu, new_game, prelude::*},
    storage::{HouseRules, add_saved_file},
};

pub(crate) use data::Editor;
pub(crate) use systems::OpenEditor;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<Editor>, add_saved_file::<KeptEditor>));
    app.add_plugins((add_late_message::<OpenEditor>, add_late_message::<EditorAction>));
    let systems = (
        systems::apply_actions.in_set(FrameSet::Screen),
        systems::follow_shortcuts.in_set(FrameSet::Shortcuts),
        systems::apply_gestures.in_set(FrameSet::React),
        systems::show_pieces.in_set(FrameSet::Overlay),
    );
    app.add_systems(Update, (systems::open.in_set(FrameSet::OpenScreen), systems.in_set(Screen::Editor)));
    app.add_systems(DrawPanels, (panel::show, paste_position).in_set(PanelSet::Panel).in_set(Screen::Editor));
    app.add_dialog(Dialog::EditorRules, choose_rules)
        .add_systems(OnEnter(Dialog::EditorRules), new_game::reload_house_rules);
    learn_menu::add_rows(app, 5, menu_rows);
}

fn menu_rows(panels: Panels, kept: Res<KeptEditor>) -> Vec<MenuRow> {
    let gui = panels.gui();
    let (row, editor) =
        (|button, id| MenuRow::new(button, gui.words.get(id)), gui.labelled(icon::PENCIL_RULER, "editor"));
    match kept.position() {
        _ if panels.screen() == Screen::Editor => vec![row(editor.closes_dialog(), "learn-editor")],
        None => vec![row(editor.sends(OpenEditor::WithShown), "learn-editor")],
        Some(_) => vec![
            row(editor.sends(OpenEditor::AsLeft), "learn-editor-kept"),
            row(gui.labelled(icon::GRID_NINE, "editor-this").sends(OpenEditor::WithShown), "learn-editor-this"),
        ],
    }
}

fn choose_rules(panels: Panels, editor: Res<Editor>, house_rules: Res<HouseRules>) {
    if let Some(rules) = new_game::ask_for_rules(&panels, &house_rules, &editor.position.rules, |_, _| {}) {
        panels.gui().send(EditorAction::Rules(Box::new(rules)));
    }
}

/// The editor's rules hold unless the pasted text states others.
fn paste_position(panels: Panels, editor: Res<Editor>, inbox: Res<Inbox>) {
    let (Some(text), gui) = (panels.pasted(), panels.gui()) else { return };
    match first_game(&text, &editor.position.rules) {
        Ok(game) => gui.send(EditorAction::Replace(Box::new(game))),
        Err(fault) => inbox.post_notice(Notice::CannotOpen(fault.in_file(gui.words.get("pasted-text")))),
    }
}
