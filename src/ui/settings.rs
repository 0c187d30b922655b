//! The settings dialog. A change takes effect at once.

use bevy_egui::egui::{Align, Layout, Slider, Ui, vec2};

use super::{
    Command, Model,
    widgets::{CONTROL, subheading, switch},
};

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let Model { look, words, .. } = model;
    let mut settings = model.settings.clone();
    ui.spacing_mut().item_spacing.y = 0.0;

    subheading(ui, look, words.get("settings-board"));
    settings.road_warnings ^= switch(ui, look, &words.get("settings-road-warnings"), settings.road_warnings);
    settings.coordinates ^= switch(ui, look, &words.get("settings-coordinates"), settings.coordinates);

    ui.add_space(12.0);
    subheading(ui, look, words.get("settings-sound"));
    settings.muted ^= switch(ui, look, &words.get("settings-mute"), settings.muted);
    let volume =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), Layout::left_to_right(Align::Center), |ui| {
            let label = ui.label(words.get("settings-volume"));
            ui.add_space(12.0);
            ui.spacing_mut().slider_width = ui.available_width();
            ui.spacing_mut().interact_size.y = 24.0;
            ui.add_enabled(!settings.muted, Slider::new(&mut settings.volume, 0..=100).show_value(false))
                .labelled_by(label.id)
        });

    if settings != *model.settings {
        Some(Command::Change(settings))
    } else {
        volume.inner.drag_stopped().then_some(Command::Audition)
    }
}
