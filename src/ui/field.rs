//! A field for text, such as a name or a comment.

use bevy_egui::egui::{
    Align, FontId, Frame, Id, Key, Margin, Rect, RichText, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo,
    WidgetType,
    accesskit::{Action, ActionData, Role},
};

use super::{Button, CONTROL, GAP, Gui, scroll};
use crate::theme::PanelStyle;

pub(crate) struct Field<'a> {
    pub id: Id,
    /// It shows while the field is empty.
    pub label: &'a str,
    pub text: &'a str,
    /// In letters. A text that is longer already is not cut.
    pub limit: usize,
    pub is_multiline: bool,
}

impl Field<'_> {
    pub fn font(&self, look: &PanelStyle) -> FontId {
        if self.is_multiline { look.small() } else { look.body() }
    }

    /// Gives the new text, if it has changed.
    pub fn show(self, ui: &mut Ui, gui: &Gui, rect: Rect) -> Option<String> {
        let before = self.text;
        Some(self.edit(ui, gui, rect).0).filter(|text| text != before)
    }

    /// Gives the text as it is now, and whether the player has ended a field of one line with the Enter key.
    fn edit(mut self, ui: &mut Ui, gui: &Gui, rect: Rect) -> (String, bool) {
        let look = gui.look;
        self.limit = self.limit.max(self.text.chars().count());
        let edge = if ui.memory(|memory| memory.has_focus(self.id)) { look.accent } else { look.button_hover };
        ui.painter().rect(rect, look.radius(), look.card, Stroke::new(1.5, edge), StrokeKind::Inside);

        let (mut text, inside) = (self.text.to_owned(), rect.shrink(2.0));
        let edit = if self.is_multiline { TextEdit::multiline(&mut text) } else { TextEdit::singleline(&mut text) }
            .id(self.id)
            .font(self.font(look))
            .hint_text(RichText::new(self.label).font(self.font(look)).color(look.quiet_text))
            .char_limit(self.limit)
            .frame(Frame::new().inner_margin(Margin::symmetric(10, 7)));
        let mut inner = ui.new_child(UiBuilder::new().max_rect(inside).id_salt(self.id));
        let response = if self.is_multiline {
            let edit = edit.desired_rows(1).desired_width(f32::INFINITY).min_size(inside.size());
            scroll(&mut inner, |ui| ui.add(edit))
        } else {
            inner.add_sized(inside.size(), edit.vertical_align(Align::Center))
        };
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, self.label));

        let native = gui.panels.pass.native_input.and_then(|offer| offer(ui, look, &self, rect));
        let text = self.text_from_screen_reader(ui).or(native).unwrap_or(text);
        let (text, is_entered) = match text.strip_suffix('\n').filter(|_| !self.is_multiline) {
            Some(entered) => (entered, true),
            None => (text.as_str(), response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))),
        };
        let text: String = text.chars().take(self.limit).collect();
        self.tell_screen_reader(ui, &text);
        (text, is_entered)
    }

    /// egui lets a screen reader type into a field, but not replace its text.
    fn text_from_screen_reader(&self, ui: &Ui) -> Option<String> {
        ui.input(|input| match &input.accesskit_action_requests(self.id, Action::SetValue).last()?.data {
            Some(ActionData::Value(text)) => Some(text.to_string()),
            _ => None,
        })
    }

    fn tell_screen_reader(&self, ui: &Ui, text: &str) {
        ui.ctx().accesskit_node_builder(self.id, |node| {
            node.set_role(if self.is_multiline { Role::MultilineTextInput } else { Role::TextInput });
            node.set_value(text);
            node.add_action(Action::SetValue);
        });
    }

    /// Draws the field with `button` at its right, and gives the text once the player hands it in, by that button or by
    /// Enter. Until then the field keeps what is typed by itself.
    pub fn show_with_button(self, ui: &mut Ui, gui: &Gui, rect: Rect, button: Button) -> Option<String> {
        let (left, right) = rect.split_left_right_at_x(rect.right() - CONTROL);
        self.show_draft(ui, gui, left.with_max_x(left.right() - GAP), |ui| button.show(ui, gui, right))
    }

    /// As [`show_with_button`](Self::show_with_button), with Enter alone.
    pub(super) fn show_until_entered(self, ui: &mut Ui, gui: &Gui, rect: Rect) -> Option<String> {
        self.show_draft(ui, gui, rect, |_| false)
    }

    fn show_draft(self, ui: &mut Ui, gui: &Gui, rect: Rect, is_clicked: impl FnOnce(&Ui) -> bool) -> Option<String> {
        let draft = ui.data(|data| data.get_temp(self.id)).unwrap_or_else(|| self.text.to_owned());
        let (draft, is_entered) = Field { text: &draft, ..self }.edit(ui, gui, rect);
        if is_clicked(ui) || is_entered {
            ui.data_mut(|data| data.remove::<String>(self.id));
            self.tell_screen_reader(ui, self.text);
            return Some(draft);
        }
        ui.data_mut(|data| data.insert_temp(self.id, draft));
        None
    }
}
