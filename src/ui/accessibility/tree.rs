//! Puts the tree together.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiOutput,
    egui::{
        Id,
        accesskit::{Affine, Live, Node, NodeId, Role, Tree, TreeId, TreeUpdate},
    },
};

use super::{Part, board_grid, controls::EguiNodes};
use crate::{
    layout::Layout,
    speech::{Announcer, BoardText},
};

/// The whole tree as it is after this frame's panels. `None` until egui has drawn them for a screen reader.
///
/// While a dialog is open, the tree has only that and the announcements.
pub(crate) fn build_tree(
    outputs: Query<&EguiOutput>,
    windows: Query<(Entity, &Window), With<PrimaryWindow>>,
    (board, layout, announcer): (BoardText, Res<Layout>, Res<Announcer>),
) -> Option<TreeUpdate> {
    let ((entity, window), output) = (windows.single().ok()?, outputs.single().ok()?);
    let drawn = output.platform_output.accesskit_update.as_ref()?;
    let (words, mut tree) = (&board.words, Builder { egui: EguiNodes::of(drawn), nodes: Vec::new() });

    let log = tree.add_log(&announcer, words.get("reader-messages"));
    let (children, resting_focus) = if let Some(dialog) = tree.add_dialog() {
        (vec![dialog, log], dialog)
    } else {
        tree.nodes.extend(board_grid::nodes(&board, &layout));
        let [notices, commands, panel] =
            [(Part::Notices, "reader-notices"), (Part::Commands, "reader-commands"), (Part::Panel, "reader-panel")]
                .map(|(part, name)| tree.add_region(part, name, words.get(name)));
        let cursor = board.selection.cursor.filter(|&square| board.rules().squares().contains(square));
        let children = [notices, commands, Some(log), Some(board_grid::grid_id()), panel];
        (children.into_iter().flatten().collect(), cursor.map_or(board_grid::grid_id(), board_grid::square_id))
    };

    // Bevy has already told the system of a root with this id.
    let (root_id, mut root) = (NodeId(entity.to_bits()), container(Role::Window, window.title.clone(), children));
    root.set_transform(Affine::scale(output.pixels_per_point.into()));
    let focus = if tree.nodes.iter().any(|(id, _)| *id == drawn.focus) { drawn.focus } else { resting_focus };
    tree.nodes.push((root_id, root));
    Some(TreeUpdate { nodes: tree.nodes, tree: Some(Tree::new(root_id)), tree_id: TreeId::ROOT, focus })
}

fn container(role: Role, label: String, children: Vec<NodeId>) -> Node {
    let mut node = Node::new(role);
    node.set_label(label);
    node.set_children(children);
    node
}

struct Builder<'a> {
    egui: EguiNodes<'a>,
    nodes: Vec<(NodeId, Node)>,
}

impl<'a> Builder<'a> {
    fn add(&mut self, id: Id, node: Node) -> NodeId {
        self.nodes.push((id.accesskit_id(), node));
        id.accesskit_id()
    }

    /// Takes over some of egui's nodes. Only a text field has children: its lines of text.
    fn copy(&mut self, contents: &[(NodeId, &'a Node)]) -> Vec<NodeId> {
        for &(id, node) in contents {
            let lines: Vec<_> = self.egui.children(node).collect();
            self.copy(&lines);
            self.nodes.push((id, node.clone()));
        }
        contents.iter().map(|&(id, _)| id).collect()
    }

    fn add_region(&mut self, part: Part, key: &str, label: String) -> Option<NodeId> {
        let children = self.copy(&self.egui.contents(part)?);
        Some(self.add(Id::new(key), container(Role::Region, label, children)))
    }

    /// A dialog begins with its title, which becomes its name.
    fn add_dialog(&mut self) -> Option<NodeId> {
        let contents = self.egui.contents(Part::Dialog)?;
        let ((_, title), rest) = contents.split_first()?;
        let title = title.label().unwrap_or_default();
        let mut dialog = container(Role::Dialog, title.to_owned(), self.copy(rest));
        dialog.set_modal();
        Some(self.add(Id::new(("dialog", title)), dialog))
    }

    /// A screen reader speaks a live node when it appears. Each announcement has a new node, so that the same words can
    /// be said twice.
    fn add_log(&mut self, announcer: &Announcer, label: String) -> NodeId {
        let add_entry = |(number, text): &(u64, String)| {
            let mut entry = Node::new(Role::Label);
            entry.set_value(text.as_str());
            entry.set_live(Live::Polite);
            self.add(Id::new(("announcement", number)), entry)
        };
        let entries = announcer.latest().map(add_entry).collect();
        self.add(Id::new("log"), container(Role::Log, label, entries))
    }
}
