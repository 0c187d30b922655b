//! The panel and the dialogs. Each is a plain function of a `Ui` and a [`Model`] that returns a [`Command`].

mod balance;
mod contest;
mod controls;
mod diagram;
mod dialog;
mod gallery;
mod game_list;
mod games;
mod house_rules;
mod icon;
mod invitation;
mod moves;
mod new_game;
mod notices;
mod opened;
mod orders;
mod panel;
mod players;
mod questions;
mod refusal;
mod rooms;
mod rule_sections;
mod rule_sets;
mod rule_words;
mod rules_page;
mod settings;
mod shortcuts;
mod small_board;
mod space;
mod status;
mod style;
mod textures;
mod time_controls;
mod widgets;
mod workarounds;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use orders::{Command, Memory, Report, Targets};

use crate::{
    input::{Hand, Panels, Shortcut},
    learn::{Progress, Selection},
    opening::Opened,
    opponent::Computer,
    play::{Board, Clocks, Contest, Papers, Paused, Present, Seats},
    rooms::{Room, Rooms},
    settings::{Overrides, Settings},
    storage::Archive,
    text::{Languages, Words},
    theme::{Library, PanelStyle, Shelves, Theme},
    view::{Layout, Shown},
};

/// All that the panels may look at.
struct Model<'a> {
    board: &'a Board,
    seats: Seats,
    papers: &'a Papers,
    clocks: &'a Clocks,
    contest: Contest,
    is_paused: bool,
    archive: &'a Archive,
    opened: &'a Opened,
    report: Option<&'a Report>,
    computer: &'a Computer,
    shown: &'a Shown,
    settings: &'a Settings,
    overrides: &'a Overrides,
    words: &'a Words,
    languages: &'a Languages,
    theme: &'a Theme,
    look: &'a PanelStyle,
    library: &'a Library,
    shelves: &'a Shelves,
    layout: &'a Layout,
    uses_keys: bool,
    has_dialog: bool,
    rooms: &'a Rooms,
    progress: &'a Progress,
    selection: Selection,
    /// Whether starting afresh would cost the game in progress, which may be parked.
    has_game_at_stake: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Memory>().add_plugins(refusal::plugin);
}

pub(crate) fn window_plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), workarounds::plugin));
    app.add_systems(EguiPrimaryContextPass, primary_context.pipe(draw));
    app.edit_schedule(EguiPrimaryContextPass, crate::schedule::run_on_one_thread);
}

fn primary_context(mut contexts: EguiContexts) -> Option<egui::Context> {
    contexts.ctx_mut().ok().cloned()
}

#[derive(SystemParam)]
pub(crate) struct Sources<'w> {
    present: Present<'w>,
    paused: Res<'w, Paused>,
    archive: Res<'w, Archive>,
    opened: Res<'w, Opened>,
    computer: Res<'w, Computer>,
    shown: Res<'w, Shown>,
    hand: Res<'w, Hand>,
    words: Res<'w, Words>,
    languages: Res<'w, Languages>,
    theme: Res<'w, Theme>,
    shelves: Res<'w, Shelves>,
    layout: Res<'w, Layout>,
    rooms: Res<'w, Rooms>,
    progress: Res<'w, Progress>,
    refusal: Res<'w, refusal::Explanation>,
}

pub(crate) fn draw(
    In(context): In<Option<egui::Context>>,
    mut shortcuts: MessageReader<Shortcut>,
    sources: Sources,
    mut targets: Targets,
    mut panels: ResMut<Panels>,
) {
    let is_ready = |ctx: &egui::Context| {
        targets.library.is_settled() && workarounds::is_dressed(ctx, &sources.theme, &sources.layout)
    };
    let Some(ctx) = context.filter(is_ready) else { return };
    targets.memory.uses_keys = last_press_is_a_key(&ctx).unwrap_or(targets.memory.uses_keys);
    if targets.library.faults.is_empty() {
        targets.memory.folded.clear();
    }
    style::follow_motion(&ctx, &targets.settings);

    let dialog = targets.memory.dialog;
    targets.follow(&sources.opened);
    if let Some(text) = pasted(&ctx).filter(|_| dialog != Some(dialog::Dialog::NewGame) && !panels.take_text) {
        match sources.rooms.here() {
            Some(Room::Editor(draft)) => targets.paste_position(&text, &draft.rules),
            _ => targets.inbox.post_pasted(&text),
        }
    }
    for command in show_all(&ctx, &sources, &targets, shortcuts.read().copied()) {
        targets.obey(command, &sources);
        ctx.request_repaint();
    }
    // The keys go back to the board when a move is typed, and to a dialog or from it.
    if !sources.hand.typed.is_empty() || targets.memory.dialog != dialog {
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
    let have_focus = ctx.memory(|memory| memory.focused().is_some());
    panels.set_if_neq(Panels {
        cover_the_board: targets.memory.dialog.is_some(),
        have_focus,
        take_text: ctx.text_edit_focused(),
    });
}

fn show_all(
    ctx: &egui::Context,
    sources: &Sources,
    targets: &Targets,
    keys: impl Iterator<Item = Shortcut>,
) -> Vec<Command> {
    let Sources { present, computer, shown, hand, words, languages, theme, shelves, layout, refusal, .. } = sources;
    let Targets { settings, overrides, memory, notices, library, .. } = targets;
    let (seats, look, uses_keys) = (*present.seats, &theme.style.panel, memory.uses_keys);
    let model = Model {
        board: &present.board,
        seats,
        papers: &present.papers,
        clocks: &present.clocks,
        contest: *present.contest,
        is_paused: sources.paused.0,
        archive: &sources.archive,
        opened: &sources.opened,
        report: memory.report.as_ref(),
        computer,
        shown,
        settings,
        overrides,
        words,
        languages,
        theme,
        look,
        library,
        shelves,
        layout,
        uses_keys,
        has_dialog: memory.dialog.is_some(),
        rooms: &sources.rooms,
        progress: &sources.progress,
        selection: *targets.selection,
        has_game_at_stake: present.is_at_stake(),
    };

    let Rect { min, max } = layout.panel;
    let rect = egui::Rect::from_min_max(min.to_array().into(), max.to_array().into()) / ctx.pixels_per_point();
    let place = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
    let commands = [
        panel::show(&mut egui::Ui::new(ctx.clone(), "panel".into(), place), &model),
        notices::show(ctx, &model, notices.0.first(), library.faults != memory.folded, panel::room_for_notices(rect)),
        memory.dialog.and_then(|dialog| dialog::show(ctx, &model, dialog)),
    ];
    refusal::show(ctx, &model, refusal);
    shortcuts::show_typed(ctx, &model, hand);
    if let Some(cursor) = cursor_over_board(hand, shown) {
        ctx.set_cursor_icon(cursor);
    }
    let for_shortcut = |key| rooms::for_shortcut(&model, key).unwrap_or_else(|| controls::for_shortcut(&model, key));
    commands.into_iter().flatten().chain(keys.filter_map(for_shortcut)).collect()
}

fn pasted(ctx: &egui::Context) -> Option<String> {
    let text_of = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
    ctx.input(|input| input.events.iter().find_map(text_of))
}

fn last_press_is_a_key(ctx: &egui::Context) -> Option<bool> {
    let is_key = |event: &egui::Event| match event {
        egui::Event::Key { .. } | egui::Event::Text(_) => Some(true),
        egui::Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    ctx.input(|input| input.events.iter().rev().find_map(is_key))
}

fn cursor_over_board(hand: &Hand, shown: &Shown) -> Option<egui::CursorIcon> {
    if hand.dragged().is_some() {
        return Some(egui::CursorIcon::Grabbing);
    }
    hand.pointed.filter(|&square| shown.movable.contains(square)).map(|_| egui::CursorIcon::Grab)
}
