//! The frame that every dialog shares: its title, its close button, the notices and the scrolling.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::egui::{Align2, Context, Id, Key, Margin, Modal, ScrollArea, Ui, vec2};

use super::{
    Button, ButtonStyle, CONTROL, Gui, Panels, accessibility::Part, button_grid, button_row, fitted, icon, next_row,
    notices, put_heading, widgets::repaint_if_resized,
};
use crate::{
    navigation::{Dialog, DismissDialog},
    schedule::{DrawPanels, PanelSet},
};

/// Where egui's memory has the index of the open dialog's tab.
const CHOSEN_TAB: &str = "dialog tab";

pub(crate) trait AddDialog {
    /// Adds the system that draws a dialog while it is open.
    fn add_dialog<M>(&mut self, dialog: Dialog, show: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<M>(&mut self, dialog: Dialog, show: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(DrawPanels, show.run_if(in_state(dialog)).in_set(PanelSet::Dialog))
    }
}

/// How a dialog sits in the window.
#[derive(Clone, Copy)]
pub(crate) struct DialogFrame {
    /// The id of its title.
    pub title: &'static str,
    /// The width that it takes if there is room.
    pub width: f32,
    pub anchor: Anchor,
    /// Whether it is only for reading, so that the arrow keys can scroll it. Among controls they move the focus.
    pub is_prose: bool,
    /// Whether it may reach down into the margin, to save a low window from scrolling.
    pub is_tall: bool,
}

/// A dialog whose height changes as it is used is held by its top, so that its controls stay under the pointer.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Middle,
    /// Where the top of a tall dialog in the middle would be.
    High,
    Top,
}

impl DialogFrame {
    pub fn new(title: &'static str, width: f32) -> Self {
        Self { title, width, anchor: Anchor::Middle, is_prose: false, is_tall: false }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

impl Panels<'_, '_> {
    /// Draws a dialog that asks one question. Each answer also dismisses it.
    pub fn ask(&self, [title, question]: [&'static str; 2], answers: Vec<Button>) {
        self.show_dialog(DialogFrame::new(title, 400.0), |ui, gui| {
            ui.label(gui.words.get(question));
            ui.add_space(8.0);
            button_grid(ui, gui, 2, answers.into_iter().map(|answer| answer.sends(DismissDialog)));
        });
    }

    /// Draws the open dialog.
    pub fn show_dialog(&self, frame: DialogFrame, body: impl FnOnce(&mut Ui, &Gui)) {
        self.show_form(frame, Vec::new(), body);
    }

    /// Draws the open dialog, with a row of buttons at its foot that stays in sight while the rest scrolls.
    pub fn show_form(&self, frame: DialogFrame, buttons: Vec<Button>, body: impl FnOnce(&mut Ui, &Gui)) {
        let (gui, ctx, id) = (&self.gui(), &self.pass.ctx, Id::new(**self.dialog));
        let (look, screen) = (gui.look, ctx.content_rect());
        let pad: i8 = if screen.width() < 480.0 { 14 } else { 24 };
        let room = screen.shrink(f32::from(pad) * 1.5).size();
        let border = look.floating_frame().inner_margin(Margin { top: pad / 2, ..Margin::symmetric(0, pad) });
        let area = Modal::default_area(id);
        let area = match frame.anchor {
            Anchor::Middle => area,
            Anchor::High => area.anchor(Align2::CENTER_TOP, (0.0, ((screen.height() - 700.0) / 2.0).max(4.0))),
            Anchor::Top => area.anchor(Align2::CENTER_TOP, (0.0, 18.0)),
        };
        let modal = Modal::new(id).area(area).frame(border).backdrop_color(look.backdrop.into()).show(ctx, |ui| {
            Part::Dialog.begin(ui);
            ui.set_width(frame.width.min(screen.width() - 16.0).max(2.0 * CONTROL));
            let top = ui.cursor().top();
            let close = show_title(ui, gui, frame.title, pad.into());
            notices::show_in_dialog(ui, gui, pad, room.y / 2.0);

            let used = ui.cursor().top() - top - ui.spacing().item_spacing.y;
            let foot = if buttons.is_empty() { 0.0 } else { CONTROL + ui.spacing().item_spacing.y };
            let height = room.y - used - foot - if frame.is_tall { 0.0 } else { pad.into() };
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.content_margin(Margin::symmetric(pad, 0)).show(ui, |ui| {
                scroll_by_keys(ui, height, frame.is_prose);
                body(ui, gui);
            });
            gui.suggest_focus(ui, if let [only] = &buttons[..] { only.id(ui) } else { close });
            if !buttons.is_empty() {
                let row = next_row(ui, CONTROL).shrink2(vec2(pad.into(), 0.0));
                button_row(ui, gui, row, buttons);
            }
        });
        repaint_if_resized(ctx, &modal.response);
        if modal.should_close() {
            gui.send(DismissDialog);
        }
    }
}

/// Draws the open dialog's tabs, and gives the index of the chosen one. Each time that it opens, that is `first`.
pub(crate) fn dialog_tabs<const N: usize>(ui: &mut Ui, gui: &Gui, first: usize, tabs: [Button; N]) -> usize {
    let chosen = ui.data(|data| data.get_temp(Id::new(CHOSEN_TAB))).unwrap_or(first);
    let tabs = tabs.into_iter().enumerate().map(|(index, tab)| tab.styled(ButtonStyle::Tab(index == chosen)));
    let chosen = button_grid(ui, gui, N, tabs).unwrap_or(chosen);
    ui.data_mut(|data| data.insert_temp(Id::new(CHOSEN_TAB), chosen));
    chosen
}

pub(super) fn forget_chosen_tab(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<usize>(Id::new(CHOSEN_TAB)));
}

/// Draws the title and the close button, and gives the button's id.
fn show_title(ui: &mut Ui, gui: &Gui, title: &str, pad: f32) -> Id {
    let (look, row) = (gui.look, next_row(ui, CONTROL));
    let heading = fitted(ui, &gui.words.get(title), look.heading(1.5), look.accent, row.width() - 2.0 * CONTROL);
    put_heading(ui, row.left_center() + vec2(pad, 0.0), Align2::LEFT_CENTER, heading);
    let close = gui.button(icon::X, "close", ButtonStyle::Bare).sends(DismissDialog);
    let id = close.id(ui);
    close.show(ui, gui, row.with_min_x(row.right() - CONTROL).translate(vec2(-pad / 2.0, 0.0)));
    id
}

fn scroll_by_keys(ui: &Ui, page: f32, is_prose: bool) {
    const FAR: f32 = 1e5;
    let line = if is_prose { 60.0 } else { 0.0 };
    let ways = [
        ([Key::ArrowUp, Key::ArrowDown], line),
        ([Key::PageUp, Key::PageDown], page * 0.9),
        ([Key::Home, Key::End], FAR),
    ];
    for ([up, down], way) in ways {
        let presses = ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        if presses * way != 0.0 {
            ui.scroll_with_delta((0.0, presses * way).into());
        }
    }
}
