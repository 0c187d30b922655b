//! Shares out the panel's space. A low panel puts the players side by side and keeps its buttons to icons.

use bevy_egui::egui::{Align2, Rect, TextFormat, Ui, text::LayoutJob};

use super::{
    Command, Model, controls, invitation, moves, players, status,
    widgets::{Button, CONTROL, Face, GAP, button_row, put_text},
};
use crate::play::Seat;

const ROOMY_HEIGHT: f32 = 580.0;
/// With less than this the moves run along one line.
const LIST_HEIGHT: f32 = 92.0;

/// What is left of the panel.
struct Space {
    rect: Rect,
    gap: f32,
}

impl Space {
    fn top(&mut self, height: f32) -> Rect {
        let row = self.rect.with_max_y(self.rect.top() + height);
        self.rect.min.y = row.bottom() + self.gap;
        row
    }

    fn bottom(&mut self, height: f32) -> Rect {
        let row = self.rect.with_min_y(self.rect.bottom() - height);
        self.rect.max.y = row.top() - self.gap;
        row
    }
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let near = if model.settings.board_turned { Seat::Second } else { Seat::First };
    if ui.max_rect().height() >= ROOMY_HEIGHT { roomy(ui, model, near) } else { compact(ui, model, near) }
}

/// Clear of the settings, where a bad theme can be put right.
pub(super) fn room_for_notices(panel: Rect) -> Rect {
    if panel.height() >= ROOMY_HEIGHT { panel.with_min_y(panel.top() + CONTROL + 8.0) } else { panel }
}

fn roomy(ui: &mut Ui, model: &Model, near: Seat) -> Option<Command> {
    let mut space = Space { rect: ui.max_rect(), gap: 8.0 };
    let header = space.top(CONTROL);
    title(ui, model, header);
    players::show(ui, model, near.other(), space.top(62.0));
    let [ending, undoing] = [space.bottom(CONTROL), space.bottom(CONTROL)];
    players::show(ui, model, near, space.bottom(62.0));
    status::show(ui, model, space.bottom(104.0));

    let mut last_row = controls::giving_up(model, Face::Label);
    last_row.retain(|button| button.command.is_some() || model.board.ending().is_none());
    last_row.extend(controls::starting(model));
    [
        button_row(
            ui,
            model.look,
            header.with_min_x(header.right() - header.width() * 0.43),
            controls::pages(model, [Face::Quiet, Face::Bare]),
        ),
        history(ui, model, space),
        button_row(ui, model.look, undoing, join([controls::undoing(model, Face::Label), controls::turning(model)])),
        button_row(ui, model.look, ending, last_row),
    ]
    .into_iter()
    .find_map(|command| command)
}

fn compact(ui: &mut Ui, model: &Model, near: Seat) -> Option<Command> {
    let mut space = Space { rect: ui.max_rect(), gap: GAP };
    status::show(ui, model, space.top(82.0));
    let (left, right) = space.top(48.0).split_left_right_at_fraction(0.5);
    players::show(ui, model, near, left.with_max_x(left.right() - GAP / 2.0));
    players::show(ui, model, near.other(), right.with_min_x(right.left() + GAP / 2.0));
    let [last, icons] = [space.bottom(CONTROL), space.bottom(CONTROL)];

    let (undoing, giving_up) = (controls::undoing(model, Face::Icon), controls::giving_up(model, Face::Icon));
    let pages = controls::pages(model, [Face::Icon; 2]);
    // A finished game has nothing to give up, and needs the last row for the rematch.
    let (upper, lower) = match model.board.ending() {
        None => (join([undoing, giving_up]), join([pages, controls::turning(model), controls::starting(model)])),
        Some(_) => (join([undoing, controls::turning(model)]), join([pages, controls::starting(model)])),
    };
    [history(ui, model, space), button_row(ui, model.look, icons, upper), button_row(ui, model.look, last, lower)]
        .into_iter()
        .find_map(|command| command)
}

fn join<const N: usize>(groups: [Vec<Button>; N]) -> Vec<Button> {
    groups.into_iter().flatten().collect()
}

/// The moves, and the buttons that step through them.
fn history(ui: &mut Ui, model: &Model, mut space: Space) -> Option<Command> {
    if invitation::is_due(model) {
        return invitation::show(ui, model, space.rect);
    }
    let [first, previous, next, last] = controls::stepping(model);
    if space.rect.height() >= LIST_HEIGHT {
        let buttons = space.bottom(CONTROL);
        return moves::list(ui, model, space.rect).or(button_row(
            ui,
            model.look,
            buttons,
            vec![first, previous, next, last],
        ));
    }
    let row = space.rect;
    let back = previous.show(ui, model.look, row.with_max_x(row.left() + CONTROL));
    let chosen = moves::strip(ui, model, row.shrink2((CONTROL + GAP, 0.0).into()));
    back.or(chosen).or(next.show(ui, model.look, row.with_min_x(row.right() - CONTROL)))
}

fn title(ui: &Ui, model: &Model, rect: Rect) {
    let format = TextFormat {
        extra_letter_spacing: 5.0,
        ..TextFormat::simple(model.look.heading(2.0), model.look.accent.into())
    };
    let job = LayoutJob::single_section(model.words.get("game-title").to_uppercase(), format);
    put_text(ui, rect.left_center(), Align2::LEFT_CENTER, ui.painter().layout_job(job));
}
