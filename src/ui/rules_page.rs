//! The rules, for somebody who has never seen the game.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};

use super::{
    Command, Model, diagram,
    rule_sections::{self, Section},
    widgets::{remark, subheading},
};

const DIAGRAM_SIDE: f32 = 228.0;

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let is_wide = ui.available_width() >= 480.0;
    let name = model.rules_name(model.rules());
    remark(ui, model.look, model.words.with("rules-in-force", [("rules", name.into())]));
    for (index, section) in rule_sections::of(model.rules()).iter().enumerate() {
        if index > 0 {
            ui.add_space(6.0);
            ui.separator();
            ui.add_space(6.0);
        }
        match &section.diagram {
            Some(diagram) if is_wide => {
                ui.horizontal_top(|ui| {
                    diagram::show(ui, model, diagram, model.words.get(section.title), DIAGRAM_SIDE);
                    ui.add_space(12.0);
                    let column = vec2(ui.available_width(), 0.0);
                    ui.allocate_ui_with_layout(column, Layout::top_down(Align::Min), |ui| prose(ui, model, section));
                });
            }
            diagram => {
                prose(ui, model, section);
                ui.vertical_centered(|ui| {
                    diagram.iter().for_each(|diagram| {
                        diagram::show(ui, model, diagram, model.words.get(section.title), DIAGRAM_SIDE)
                    })
                });
            }
        }
    }
    None
}

fn prose(ui: &mut Ui, model: &Model, section: &Section) {
    let Model { look, words, .. } = model;
    let rules = model.rules();
    let paragraph =
        |ids: &[&str]| ids.iter().map(|id| model.say(id, rules, rules.start().to_move())).collect::<Vec<_>>().join(" ");
    subheading(ui, look, words.get(section.title));
    ui.label(RichText::new(paragraph(&section.text)).line_height(Some(look.text_size.0 * 1.45)));
    if !section.rulings.is_empty() {
        let title = if *rules == tablut_rules::Rules::classic() { "ruling" } else { "ruling-finer-point" };
        let frame =
            bevy_egui::egui::Frame::new().fill(look.button.into()).corner_radius(look.radius()).inner_margin(10);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(words.get(title)).font(look.strong()).size(look.small().size).color(look.accent));
            ui.label(
                RichText::new(paragraph(&section.rulings))
                    .font(look.small())
                    .line_height(Some(look.text_size.0 * 1.25)),
            );
        });
    }
}
