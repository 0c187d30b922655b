//! What went wrong, shown over the panel so that the board stays playable.

use bevy_egui::egui::{Area, Context, Order, Rect, RichText, ScrollArea, Ui};

use super::{
    Command, Model,
    widgets::{CONTROL, Face, next_row, remark},
};
use crate::notices::Notice;

/// What happened, and its causes.
type Report = (String, Vec<String>);

fn of_notice(notice: &Notice, model: &Model) -> Report {
    let words = model.words;
    let (what, fault) = match notice {
        Notice::SetAside { fault, kept_as } => (words.with("notice-set-aside", [("kept", kept_as.into())]), fault),
        Notice::LeftAlone(fault) => (words.get("notice-left-alone"), fault),
        Notice::Language(fault) => (words.get("notice-language"), fault),
        Notice::CannotOpen(fault) => (words.get("notice-cannot-read"), fault),
        Notice::AssumedRules(rules) => {
            return (words.with("opened-assumed", [("rules", model.rules_name(rules).into())]), Vec::new());
        }
        #[cfg(not(target_family = "wasm"))]
        Notice::CannotExport(fault) => (words.get("notice-cannot-export"), fault),
        #[cfg(not(target_family = "wasm"))]
        Notice::NoFileDialog => return (words.get("notice-no-file-dialog"), Vec::new()),
        #[cfg(target_family = "wasm")]
        Notice::NoClipboard => return (words.get("notice-no-clipboard"), Vec::new()),
        Notice::ComputerFailed(cause) => return (words.get("notice-computer-failed"), vec![cause.clone()]),
        #[cfg(target_family = "wasm")]
        Notice::CannotOpenTheme(faults) => {
            return (words.get("notice-cannot-open"), faults.iter().map(|fault| fault.describe(words)).collect());
        }
        #[cfg(target_family = "wasm")]
        Notice::CannotStore(cause) => return (words.get("notice-cannot-store"), vec![cause.describe(words)]),
        #[cfg(not(target_family = "wasm"))]
        Notice::CannotCopyTheme(fault) => (words.get("notice-cannot-copy"), fault),
        #[cfg(not(target_family = "wasm"))]
        Notice::CannotSave { folder, cause } => {
            return (words.with("notice-cannot-save", [("folder", folder.into())]), vec![cause.describe(words)]);
        }
    };
    (what, vec![fault.describe(words)])
}

pub(super) fn of_theme(model: &Model) -> Report {
    let Model { words, library, .. } = model;
    let what = words.get(if library.has_had_one { "notice-theme-kept" } else { "notice-theme-fell-back" });
    (what, library.faults.iter().map(|fault| fault.describe(words)).collect())
}

pub(super) fn tell(ui: &mut Ui, model: &Model, (what, causes): Report) {
    ui.label(RichText::new(what).color(model.look.warning));
    causes.into_iter().for_each(|cause| remark(ui, model.look, cause));
}

/// One at a time, the oldest first. The theme's faults come last, and can only be folded away into the settings.
pub(super) fn show(
    ctx: &Context,
    model: &Model,
    notice: Option<&Notice>,
    has_faults: bool,
    room: Rect,
) -> Option<Command> {
    const PAD: f32 = 12.0;
    let (report, button) = match notice {
        Some(notice) => (of_notice(notice, model), model.button("", "dismiss", Face::Label, Command::Dismiss)),
        None if has_faults => (of_theme(model), model.button("", "fold-away", Face::Label, Command::FoldFaults)),
        None => return None,
    };
    let look = model.look;
    let area = Area::new("notice".into()).order(Order::Middle).fixed_pos(room.min).constrain(false);
    let frame = look.floating_frame().stroke((1.0, look.warning)).inner_margin(PAD);
    let shown = area.show(ctx, |ui| {
        let framed = frame.show(ui, |ui| {
            ui.set_width((room.width() - 2.0 * PAD - 2.0).max(0.0));
            let height = room.height() - CONTROL - 3.0 * PAD;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| tell(ui, model, report));
            let row = next_row(ui, CONTROL);
            button.show(ui, look, row)
        });
        framed.inner
    });
    shown.inner
}
