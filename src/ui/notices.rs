//! The notices and the running jobs, each on a card of its own: over the panel so that the board stays playable, or at
//! the top of a dialog.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Margin, Order, RichText, ScrollArea, Ui};

use super::{
    Button, CONTROL, Gui, PLAYER_HEIGHT, Panels, ROOMY_GAP, ROOMY_HEIGHT, accessibility::Part, button_grid, next_row,
    progress_bar, small_print, widgets::repaint_if_resized,
};
use crate::{
    fault::{Cause, Fault},
    i18n::{Words, args},
    jobs::{Job, JobTitle, Jobs},
    navigation::Dialog,
    notices::{Notice, Notices, Restored},
    schedule::{DrawPanels, PanelSet},
    speech::Announcer,
    storage::backup::BackupRequest,
    theme::ThemeLibrary,
};

/// Beyond this many causes a notice only counts the rest.
const MOST_CAUSES: usize = 8;

/// The faults of the theme that the player has seen enough of. They are still listed in the settings.
#[derive(Resource, Default)]
struct FoldedFaults(Vec<Fault>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FoldedFaults>();
    app.add_systems(DrawPanels, show_over_panel.run_if(in_state(Dialog::None)).in_set(PanelSet::Dialog));
    let finish = (announce.run_if(resource_exists::<Announcer>), note_what_was_seen).chain();
    app.add_systems(DrawPanels, finish.in_set(PanelSet::Finish));
}

/// This covers the cards that a dialog hides too, so that they are not said again when it closes.
fn announce(panels: Panels) {
    let gui = panels.gui();
    for Card { id, text, .. } in cards(&gui, 0) {
        [text.what].iter().chain(&text.causes).for_each(|sentence| gui.announce((id, sentence), sentence));
    }
}

fn note_what_was_seen(
    (dialog, library): (Res<State<Dialog>>, Res<ThemeLibrary>),
    (mut notices, mut folded): (ResMut<Notices>, ResMut<FoldedFaults>),
) {
    if *dialog == Dialog::None {
        notices.first_in_dialog = notices.next_number();
    }
    if library.faults.is_empty() {
        folded.0.clear();
    }
}

/// A notice in the player's language.
struct NoticeText {
    what: String,
    causes: Vec<String>,
    is_warning: bool,
}

fn describe_all(faults: &[Fault], gui: &Gui) -> Vec<String> {
    let rest = faults.len().checked_sub(MOST_CAUSES).filter(|&rest| rest > 0);
    let described = faults.iter().take(MOST_CAUSES).map(|fault| fault.describe(gui.words));
    described.chain(rest.map(|count| gui.words.with("notice-more", args![count = count]))).collect()
}

fn notice_text(notice: &Notice, gui: &Gui) -> NoticeText {
    let words = gui.words;
    let warn = |what, causes| NoticeText { what, causes, is_warning: true };
    let with_fault = |id, fault: &Fault| warn(words.get(id), vec![fault.describe(words)]);
    let inform = |what| NoticeText { what, causes: Vec::new(), is_warning: false };
    match notice {
        Notice::SetAside { fault, kept_as } => {
            warn(words.with("notice-set-aside", args![kept = kept_as]), vec![fault.describe(words)])
        }
        Notice::Repaired { faults, kept_as } => {
            warn(words.with("notice-mended", args![kept = kept_as]), describe_all(faults, gui))
        }
        Notice::LeftAlone(fault) => with_fault("notice-left-alone", fault),
        Notice::CannotSave { folder: Some(folder), cause } => {
            warn(words.with("notice-cannot-save", args![folder = folder]), vec![cause.describe(words)])
        }
        Notice::CannotSave { folder: None, cause } => {
            warn(words.get("notice-cannot-store"), vec![cause.describe(words)])
        }
        Notice::Language(fault) => with_fault("notice-language", fault),
        Notice::ComputerFailed(cause) => warn(words.get("notice-computer-failed"), vec![cause.clone()]),
        Notice::CannotOpen(fault) => with_fault("notice-cannot-read", fault),
        Notice::AmbiguousResult(result) => {
            inform(words.with("opened-ambiguous-result", args![result = result.as_str()]))
        }
        Notice::AssumedRules(rules) => inform(words.with("opened-assumed", args![rules = gui.words.rules_name(rules)])),
        Notice::GamesAdded(count) => inform(words.with("notice-games-added", args![count = count])),
        Notice::Collected(name) => inform(words.with("notice-collected", args![name = name])),
        Notice::CannotExport(fault) => with_fault("notice-cannot-export", fault),
        Notice::Restored(Restored { games, collections, house_rules, themes }) => {
            let counts = args![games = games, collections = collections, rules = house_rules, themes = themes];
            inform(words.with("notice-restored", counts))
        }
        Notice::LeftOut(faults) => warn(words.get("notice-left-out"), describe_all(faults, gui)),
        Notice::CannotKeepTheme(cause) => warn(words.get("notice-cannot-keep-theme"), vec![cause.describe(words)]),
        Notice::Unavailable(id) => warn(gui.for_platform(id), Vec::new()),
        Notice::ThemeFailed(id, faults) => warn(words.get(id), describe_all(faults, gui)),
        Notice::MayBeEvicted => inform(words.get("notice-may-be-evicted")),
    }
}

fn theme_faults_text(words: &Words, library: &ThemeLibrary) -> NoticeText {
    if library.faults.iter().all(|fault| fault.cause == Cause::new("cause-download")) {
        return NoticeText { what: words.get("notice-theme-offline"), causes: Vec::new(), is_warning: true };
    }
    let what = words.get(if library.has_loaded_any { "notice-theme-kept" } else { "notice-theme-fell-back" });
    NoticeText { what, causes: library.faults.iter().map(|fault| fault.describe(words)).collect(), is_warning: true }
}

pub(crate) fn show_theme_faults(ui: &mut Ui, gui: &Gui, library: &ThemeLibrary) {
    show_text(ui, gui, theme_faults_text(gui.words, library));
}

fn show_text(ui: &mut Ui, gui: &Gui, NoticeText { what, causes, is_warning }: NoticeText) {
    ui.label(RichText::new(what).color(if is_warning { gui.look.warning } else { gui.look.text }));
    causes.into_iter().for_each(|cause| small_print(ui, gui.look, cause));
}

struct Card {
    id: Id,
    text: NoticeText,
    /// How much of a job is done.
    progress: Option<f32>,
    buttons: Vec<Button>,
}

/// The cards of the running jobs, and of the notices from the number `first` on.
fn cards(gui: &Gui, first: u64) -> Vec<Card> {
    let of_job = |((title, name), job): (&JobTitle, &Job)| {
        let (id, what) = (job.id, gui.words.with(title, args![name = name]));
        let cancel = gui.labelled("", "job-cancel").changes(move |jobs: &mut Jobs| _ = jobs.remove(id));
        let text = NoticeText { what, causes: Vec::new(), is_warning: false };
        Card { id: Id::new(("job", id)), text, progress: Some(job.share_done()), buttons: vec![cancel] }
    };
    let card = |&(number, ref notice): &(u64, Notice)| {
        let back_up = notice.calls_for_backup().then(|| gui.labelled("", "backup-make").sends(BackupRequest::Make));
        let dismiss = gui.labelled("", "dismiss").changes(move |all: &mut Notices| all.dismiss(number));
        let buttons = back_up.into_iter().chain([dismiss]).collect();
        Card { id: Id::new(number), text: notice_text(notice, gui), progress: None, buttons }
    };
    gui.panels.jobs.shown().map(of_job).chain(gui.panels.notices.since(first).into_iter().map(card)).collect()
}

fn show_cards(ui: &mut Ui, gui: &Gui, cards: Vec<Card>, area: ScrollArea, height: f32) {
    area.id_salt("notices").max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for Card { id, text, progress, buttons } in cards {
            let edge = if text.is_warning { gui.look.warning } else { gui.look.accent };
            let frame = gui.look.floating_frame().shadow(default()).stroke((1.0, edge)).inner_margin(12);
            let contents = |ui: &mut Ui| {
                ui.set_width(ui.available_width());
                show_text(ui, gui, text);
                if let Some(share) = progress {
                    let track = next_row(ui, 8.0);
                    progress_bar(ui, gui.look, track, share);
                }
                button_grid(ui, gui, buttons.len(), buttons);
            };
            ui.push_id(id, |ui| frame.show(ui, contents));
        }
    });
}

/// The theme's faults come last, and can only be folded away into the settings.
fn show_over_panel(panels: Panels, library: Res<ThemeLibrary>, folded: Res<FoldedFaults>) {
    let (gui, ctx, panel) = (&panels.gui(), &panels.pass.ctx, panels.panel_rect());
    let mut cards = cards(gui, 0);
    if !library.faults.is_empty() && library.faults != folded.0 {
        let faults = library.faults.clone();
        let fold = gui.labelled("", "fold-away").changes(|folded: &mut FoldedFaults| folded.0 = faults);
        cards.push(Card {
            id: Id::new("theme"),
            text: theme_faults_text(gui.words, &library),
            progress: None,
            buttons: vec![fold],
        });
    }
    if cards.is_empty() {
        return;
    }
    // In a roomy panel they keep clear of the far player's clock and of the settings, where a bad theme can be put
    // right. In a low one they cover the buttons before they cover the turn and the clocks.
    let (room, pivot) = match panel.height() >= ROOMY_HEIGHT {
        true => (panel.with_min_y(panel.top() + CONTROL + PLAYER_HEIGHT + 2.0 * ROOMY_GAP), Align2::LEFT_TOP),
        false => (panel, Align2::LEFT_BOTTOM),
    };
    let area = Area::new("notices".into()).order(Order::Middle).constrain(false);
    let shown = area.pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)).show(ctx, |ui| {
        Part::Notices.begin(ui);
        ui.set_width(room.width());
        show_cards(ui, gui, cards, ScrollArea::vertical(), room.height());
    });
    repaint_if_resized(ctx, &shown.response);
}

/// Draws the notices that have come since the dialog was opened.
pub(super) fn show_in_dialog(ui: &mut Ui, gui: &Gui, margin: i8, height: f32) {
    let cards = cards(gui, gui.panels.notices.first_in_dialog);
    if !cards.is_empty() {
        show_cards(ui, gui, cards, ScrollArea::vertical().content_margin(Margin::symmetric(margin, 0)), height);
    }
}
