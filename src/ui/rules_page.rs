//! The rules, for somebody who has never seen the game.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};
use tablut_rules::Side::{Attackers, Defenders};

use super::{
    Command, Model,
    diagram::{self, Diagram, Focus},
    widgets::subheading,
};

struct Section {
    title: &'static str,
    text: &'static str,
    /// What the old text leaves open, and how we have decided it.
    ruling: Option<&'static str>,
    diagram: Option<Diagram>,
}

const fn diagram(position: &'static str, to_move: tablut_rules::Side, focus: Focus) -> Option<Diagram> {
    Some(Diagram { position, to_move, focus })
}

const SECTIONS: [Section; 11] = [
    Section {
        title: "rules-aim-title",
        text: "rules-aim",
        ruling: Some("ruling-start"),
        diagram: diagram("/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/", Attackers, Focus::Goal),
    },
    Section {
        title: "rules-moving-title",
        text: "rules-moving",
        ruling: None,
        diagram: diagram("/9/9/2t2T3/9/9/2t6/6K2/9/9/", Attackers, Focus::Targets("c3")),
    },
    Section {
        title: "rules-throne-title",
        text: "rules-throne",
        ruling: Some("ruling-throne"),
        diagram: diagram("/9/9/9/4t4/1t7/9/6K2/9/9/", Attackers, Focus::Targets("e4")),
    },
    Section {
        title: "rules-capture-title",
        text: "rules-capture",
        ruling: Some("ruling-capture"),
        diagram: diagram("/3t5/9/1tT6/3T5/3t5/9/6K2/9/9/", Attackers, Focus::Move("d1-d3")),
    },
    Section {
        title: "rules-safe-title",
        text: "rules-safe",
        ruling: None,
        diagram: diagram("/2T6/9/1t1t5/9/9/9/6K2/9/9/", Defenders, Focus::Move("c1-c3")),
    },
    Section {
        title: "rules-escape-title",
        text: "rules-escape",
        ruling: None,
        diagram: diagram("/4t4/9/2K2t3/4T4/2t6/9/9/9/9/", Defenders, Focus::Roads),
    },
    Section {
        title: "rules-king-title",
        text: "rules-king",
        ruling: Some("ruling-king"),
        diagram: diagram("/3t5/2t6/1tK6/2t6/9/9/9/9/9/", Attackers, Focus::Move("d1-d3")),
    },
    Section {
        title: "rules-three-title",
        text: "rules-three",
        ruling: None,
        diagram: diagram("/9/9/2t6/3tKt3/9/9/9/9/9/", Attackers, Focus::Move("c3-e3")),
    },
    Section {
        title: "rules-ring-title",
        text: "rules-ring",
        ruling: Some("ruling-ring"),
        diagram: diagram("/9/9/2t6/3t1t3/2tTK1t2/3t1t3/4t4/9/9/", Attackers, Focus::Move("c3-e3")),
    },
    Section { title: "rules-other-title", text: "rules-other", ruling: Some("ruling-other"), diagram: None },
    Section { title: "rules-fair-title", text: "rules-fair", ruling: None, diagram: None },
];

const DIAGRAM_SIDE: f32 = 228.0;

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let is_wide = ui.available_width() >= 480.0;
    for (index, section) in SECTIONS.iter().enumerate() {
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
    subheading(ui, look, words.get(section.title));
    ui.label(RichText::new(words.get(section.text)).line_height(Some(look.text_size.0 * 1.45)));
    if let Some(ruling) = section.ruling {
        let frame =
            bevy_egui::egui::Frame::new().fill(look.button.into()).corner_radius(look.radius()).inner_margin(10);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(words.get("ruling")).font(look.strong()).size(look.small().size).color(look.accent));
            ui.label(RichText::new(words.get(ruling)).font(look.small()).line_height(Some(look.text_size.0 * 1.25)));
        });
    }
}
