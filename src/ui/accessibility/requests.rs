//! Passes what a screen reader asks for, such as a click, on to the board or to egui.

use std::collections::VecDeque;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{
        self,
        accesskit::{Action, ActionRequest},
    },
};

use super::board_grid::{grid_id, square_id};
use crate::{game::Board, input::SquareInput, speech::Announcer};

/// The requests that wait their turn. Each gets a frame of its own, to meet the window as the one before has left it.
#[derive(Resource, Default)]
pub(crate) struct ActionRequests(pub VecDeque<ActionRequest>);

pub(super) fn forward_request(
    (mut requests, announcer, board): (ResMut<ActionRequests>, Option<Res<Announcer>>, Res<Board>),
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    (mut squares, mut redraw): (MessageWriter<SquareInput>, MessageWriter<RequestRedraw>),
) {
    let (mut context, mut input) = egui.into_inner();
    let ctx = context.get_mut();
    if announcer.is_none() {
        return ctx.disable_accesskit();
    }
    ctx.enable_accesskit();
    let Some(request) = requests.0.pop_front() else { return };
    redraw.write(RequestRedraw);

    let square = board.game().rules().squares().iter().find(|&square| square_id(square) == request.target_node);
    // The keys belong to the board while no control has the focus.
    if request.action == Action::Focus && (square.is_some() || request.target_node == grid_id()) {
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
    match (square, request.action) {
        (Some(square), Action::Focus) => _ = squares.write(SquareInput::Focus(square)),
        (Some(square), Action::Click) => _ = squares.write(SquareInput::Click(square)),
        _ => input.events.push(egui::Event::AccessKitActionRequest(request)),
    }
}
