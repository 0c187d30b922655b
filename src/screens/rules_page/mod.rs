//! The dialog that explains the rules on the board, for somebody who has never seen the game.

mod diagram;
mod print;
mod sections;

use sections::Section;

use crate::screens::{learn_menu, prelude::*};

const DIAGRAM_SIDE: f32 = 228.0;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Rules, show);
    learn_menu::add_rows(app, 1, |panels: Panels| {
        vec![MenuRow::new(rules_button(&panels.gui()), panels.gui().words.get("learn-rules"))]
    });
}

fn show(panels: Panels, board: Res<Board>) {
    let rules = board.game().rules();
    panels.show_dialog(DialogFrame { is_prose: true, ..DialogFrame::new("rules-title", 700.0) }, |ui, gui| {
        small_print(ui, gui.look, gui.words.with("rules-in-force", args![rules = gui.words.rules_name(rules)]));
        button_grid(
            ui,
            gui,
            1,
            [gui.labelled(icon::PRINTER, "print").does(|commands| commands.run_system_cached(print::save))],
        );
        let is_wide = ui.available_width() >= 480.0;
        for (index, section) in sections::of(rules).iter().enumerate() {
            if index > 0 {
                ui.add_space(6.0);
                ui.separator();
                ui.add_space(6.0);
            }
            show_section(ui, gui, rules, section, is_wide);
        }
    });
}

/// The diagram is beside the text in a wide dialog, and below it in a narrow one.
fn show_section(ui: &mut Ui, gui: &Gui, rules: &Rules, section: &Section, is_wide: bool) {
    let show_diagram = |ui: &mut Ui| {
        let Some(diagram) = &section.diagram else { return };
        diagram::show(ui, gui, diagram, rules, gui.words.get(section.title), DIAGRAM_SIDE);
    };
    if is_wide && section.diagram.is_some() {
        ui.horizontal_top(|ui| {
            show_diagram(ui);
            ui.add_space(12.0);
            let (column, layout) = (vec2(ui.available_width(), 0.0), egui::Layout::top_down(Align::Min));
            ui.allocate_ui_with_layout(column, layout, |ui| prose(ui, gui, rules, section));
        });
    } else {
        prose(ui, gui, rules, section);
        ui.vertical_centered(show_diagram);
    }
}

fn prose(ui: &mut Ui, gui: &Gui, rules: &Rules, section: &Section) {
    let Gui { look, words, .. } = gui;
    let paragraph = |ids| sections::paragraph(words, rules, ids);
    subheading(ui, look, words.get(section.title));
    ui.label(RichText::new(paragraph(&section.text)).line_height(Some(look.text_size.0 * 1.45)));
    if !section.rulings.is_empty() {
        let title = if *rules == Rules::classic() { "ruling" } else { "ruling-finer-point" };
        let frame = egui::Frame::new().fill(look.button.into()).corner_radius(look.radius()).inner_margin(10);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(words.get(title)).font(look.strong()).size(look.small().size).color(look.accent));
            let rulings = RichText::new(paragraph(&section.rulings)).font(look.small());
            ui.label(rulings.line_height(Some(look.text_size.0 * 1.25)));
        });
    }
}
