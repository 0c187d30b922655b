//! Picks the texts and controls out of the tree that egui makes. The rest of that tree is layout and tooltips.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    Response, Ui,
    accesskit::{Node, NodeId, Role, TreeUpdate},
};

/// A part of the window that a screen reader is told of.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Part {
    Panel,
    Dialog,
    Notices,
    Commands,
}

impl Part {
    /// The role by which it is found again in egui's tree.
    fn role(self) -> Role {
        match self {
            Self::Panel => Role::Region,
            Self::Dialog => Role::Dialog,
            Self::Notices => Role::Complementary,
            Self::Commands => Role::Form,
        }
    }

    /// Says that all which is drawn in `ui` belongs to this part.
    pub fn begin(self, ui: &Ui) {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(self.role()));
    }
}

pub(in crate::ui) fn mark_as_heading(label: &Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
        node.clear_value();
    });
}

/// The nodes that egui has made in this frame.
pub(super) struct EguiNodes<'a>(HashMap<NodeId, &'a Node>);

impl<'a> EguiNodes<'a> {
    pub fn of(update: &'a TreeUpdate) -> Self {
        Self(update.nodes.iter().map(|(id, node)| (*id, node)).collect())
    }

    /// The texts and controls of a part, in the order in which they were drawn. `None` if the part is not on show.
    pub fn contents(&self, part: Part) -> Option<Vec<(NodeId, &'a Node)>> {
        let mut contents = Vec::new();
        self.collect(self.0.values().find(|node| node.role() == part.role())?, &mut contents);
        Some(contents)
    }

    pub fn children(&self, parent: &'a Node) -> impl Iterator<Item = (NodeId, &'a Node)> {
        parent.children().iter().filter_map(|id| Some((*id, *self.0.get(id)?)))
    }

    fn collect(&self, parent: &'a Node, contents: &mut Vec<(NodeId, &'a Node)>) {
        use Role::*;
        for (id, node) in self.children(parent) {
            match node.role() {
                Label if node.value().is_none_or(str::is_empty) => {}
                Label | Heading | Image | ProgressIndicator => contents.push((id, node)),
                Button | CheckBox | Slider | TextInput | MultilineTextInput => contents.push((id, node)),
                _ => self.collect(node, contents),
            }
        }
    }
}
