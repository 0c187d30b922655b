//! A player reads and operates the panel and the dialogs, by the labels that a screen reader would have.

use bevy::utils::default;
use egui_kittest::kittest::{NodeT, Queryable};
use tablut::probe::{self, egui::accesskit::Role};

use super::Player;

impl Player {
    /// Clicks a control of the panel or a dialog.
    pub fn choose(&mut self, label: &str) {
        self.operate(Role::Button, label);
    }

    /// One after the other.
    pub fn choose_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.choose(label));
    }

    /// The first whose label begins so.
    pub fn choose_starting(&mut self, start: &str) {
        self.panels
            .query_all_by_label_contains(start)
            .find(|node| node.accesskit_node().role() == Role::Button)
            .unwrap()
            .click();
        self.frames(4);
    }

    pub fn paste(&mut self, text: &str) {
        self.panels.event(probe::egui::Event::Paste(text.to_owned()));
        self.frames(5);
    }

    /// Types into the field with this label, and leaves it with the Tab key.
    pub fn fill_in(&mut self, label: &str, text: &str) {
        let field = |role| self.panels.query_by_role_and_label(role, label);
        field(Role::TextInput).or(field(Role::MultilineTextInput)).unwrap().focus();
        self.frames(3);
        for letter in text.chars() {
            self.panels.event(probe::egui::Event::Text(letter.into()));
            self.frames(2);
        }
        self.keys("Tab");
    }

    /// Twice on the place of the first button with this label, a quarter of a second apart.
    pub fn double_tap(&mut self, label: &str) {
        use probe::egui::{Event, PointerButton};
        self.frames(3);
        let pos = self.panels.get_all_by_role_and_label(Role::Button, label).next().unwrap().rect().center();
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
        let mut time = self.panels.ctx.input(|input| input.time);
        for frame in 0..10 {
            time += 0.05;
            self.panels.input_mut().time = Some(time);
            if frame % 5 == 0 {
                self.panels.input_mut().events.extend([Event::PointerMoved(pos), button(true), button(false)]);
            }
            self.frames(1);
        }
        self.panels.input_mut().time = None;
        self.frames(4);
    }

    /// The label of the control that has the keyboard's focus.
    pub fn focus(&self) -> Option<String> {
        self.panels.query_by(|node| node.is_focused()).and_then(|node| node.accesskit_node().label())
    }

    pub fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            if self.focus().as_deref() == Some(label) {
                return;
            }
            self.keys("Tab");
        }
        panic!("Tab never reaches {label}");
    }

    /// Chooses a rule set in the list of them, under whichever tab has it.
    pub fn choose_rules(&mut self, name: &str) {
        for tab in ["Popular", "7×7", "9×9", "11×11"] {
            self.choose(tab);
            if self.panels.query_all_by_role_and_label(Role::Button, name).next().is_some() {
                break;
            }
        }
        self.choose(name);
    }

    pub fn count(&self, text: &str) -> usize {
        self.panels.query_all_by_label_contains(text).count()
    }

    pub fn count_switches(&self, label: &str) -> usize {
        self.panels.query_all_by_role_and_label(Role::CheckBox, label).count()
    }

    pub fn switch(&mut self, label: &str) {
        self.operate(Role::CheckBox, label);
    }

    /// A dialog comes after the panel that it covers, so of two with the same label this takes the dialog's.
    /// Clicks a button that is in sight, while a job is running.
    pub fn click_without_waiting(&mut self, label: &str) {
        self.panels.get_by_role_and_label(Role::Button, label).click();
        self.frames_without_waiting(1);
    }

    fn operate(&mut self, role: Role, label: &str) {
        self.panels.get_all_by_role_and_label(role, label).next_back().unwrap().scroll_to_me();
        self.frames(3);
        self.panels.get_all_by_role_and_label(role, label).next_back().unwrap().click();
        self.frames(4);
    }

    pub fn reads(&self, text: &str) -> bool {
        self.panels.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    /// Every text and label on the screen, in the order in which they were drawn.
    pub fn texts(&self) -> Vec<String> {
        let words = |node: egui_kittest::Node| node.accesskit_node().label().or(node.accesskit_node().value());
        self.panels.root().children_recursive().filter_map(words).collect()
    }

    pub fn assert_reads(&self, text: &str) {
        assert!(self.reads(text), "{text:?} is not on the screen: {:?}", self.texts());
    }
}
