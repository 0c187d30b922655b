//! The board as a grid of named squares.

use bevy::math::Vec2;
use bevy_egui::egui::{
    Id,
    accesskit::{self, Action, Node, NodeId, Role},
};
use tablut_rules::Square;

use crate::{layout::Layout, speech::BoardText};

pub(super) fn grid_id() -> NodeId {
    Id::new("board").accesskit_id()
}

pub(super) fn square_id(square: Square) -> NodeId {
    Id::new(("square", square.index())).accesskit_id()
}

/// The grid, its rows and their squares. They lie as the player sees them, so a board that is turned begins with rank 1.
pub(super) fn nodes(board: &BoardText, layout: &Layout) -> Vec<(NodeId, Node)> {
    let size = board.rules().size();
    let (mut nodes, mut grid) = (Vec::new(), Node::new(Role::Grid));
    grid.set_label(board.words.get("reader-board"));
    grid.add_action(Action::Focus);
    grid.set_row_count(size.into());
    grid.set_column_count(size.into());
    for row in 0..size {
        let (row_id, mut row_node) = (Id::new(("row", row)).accesskit_id(), Node::new(Role::Row));
        for column in 0..size {
            let (file, rank) = if layout.turned { (size - 1 - column, row) } else { (column, size - 1 - row) };
            let Some(square) = Square::new(file, rank) else { continue };
            let mut cell = cell(board, layout, square);
            cell.set_row_index(row.into());
            cell.set_column_index(column.into());
            row_node.push_child(square_id(square));
            nodes.push((square_id(square), cell));
        }
        grid.push_child(row_id);
        nodes.push((row_id, row_node));
    }
    nodes.push((grid_id(), grid));
    nodes
}

fn cell(board: &BoardText, layout: &Layout, square: Square) -> Node {
    let mut cell = Node::new(Role::GridCell);
    cell.set_label(board.square_name(square));
    cell.add_action(Action::Focus);
    cell.add_action(Action::Click);
    // In egui's points, as the bounds of its own nodes are.
    let [min, max] =
        [-0.5, 0.5].map(|way| (layout.pixel_of(square) + Vec2::splat(way * layout.square)) / layout.point());
    cell.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    cell
}
