//! Shares out the panel's space. A low panel puts the players side by side and makes its buttons small.

use bevy_egui::egui::{TextFormat, text::LayoutJob};

use super::{controls, history, match_score, players, result, status::StatusCard, view::GamePanelData};
use crate::screens::prelude::*;

const TITLE_WIDTH: f32 = 148.0;
/// The width of the menus with a word on the first of them, and with icons alone.
const MENUS_WIDTHS: [f32; 2] = [3.0 * (CONTROL + GAP) + 70.0, 3.0 * (CONTROL + GAP) + CONTROL];

pub(super) fn show(panels: Panels, view: GamePanelData) {
    let near = view.near_seat();
    panels.show_panel(|ui, gui| match ui.max_rect().height() >= ROOMY_HEIGHT {
        true => roomy(ui, gui, &view, near),
        false => compact(ui, gui, &view, near),
    });
}

fn roomy(ui: &mut Ui, gui: &Gui, view: &GamePanelData, near: Seat) {
    let mut space = Space { rect: ui.max_rect(), gap: ROOMY_GAP };
    show_head(ui, gui, view, space.top(CONTROL));
    players::show(ui, gui, view, near.other(), space.top(PLAYER_HEIGHT));
    let [last, second_last] = [space.bottom(CONTROL), space.bottom(CONTROL)];
    players::show(ui, gui, view, near, space.bottom(PLAYER_HEIGHT));
    let status = space.bottom(if view.is_over() { 196.0 } else { 104.0 });
    caption(ui, gui, view, &mut space);
    history::show(ui, gui, view, space);
    let buttons = Vec::from_iter(view.is_over().then(|| result::next_step(gui, view)));
    StatusCard { buttons, ..default() }.show(ui, gui, view, status);

    let assistance = controls::assistance_buttons(gui, view, ButtonStyle::Label);
    button_row(ui, gui, second_last, assistance.into_iter().chain([flip_button(gui)]));
    let giving_up =
        controls::draw_and_resign_buttons(gui, view, ButtonStyle::Label).into_iter().filter(|_| !view.is_over());
    let starting = [
        controls::swap_sides_button(gui, view, ButtonStyle::Label),
        controls::new_game_button(gui, view, ButtonStyle::Label),
    ];
    button_row(ui, gui, last, giving_up.chain(starting.into_iter().flatten()));
}

/// The game's name and the menus.
pub(super) fn show_head(ui: &Ui, gui: &Gui, view: &GamePanelData, head: Rect) {
    let is_wide = head.width() - MENUS_WIDTHS[0] >= 0.8 * TITLE_WIDTH;
    let (width, learn) =
        if is_wide { (MENUS_WIDTHS[0], ButtonStyle::Quiet) } else { (MENUS_WIDTHS[1], ButtonStyle::Bare) };
    let menus = head.with_min_x(head.right() - width);
    title(ui, gui, head.with_max_x(menus.left()));
    button_row(ui, gui, menus, controls::menu_buttons(gui, view, [learn, ButtonStyle::Bare]));
}

fn compact(ui: &mut Ui, gui: &Gui, view: &GamePanelData, near: Seat) {
    const CAPTIONED: ButtonStyle = ButtonStyle::Captioned(None);
    let mut space = Space { rect: ui.max_rect(), gap: GAP };
    let [last, second_last] = [space.bottom(CONTROL), space.bottom(CONTROL)];
    // The result takes what height the players and one line of moves can spare.
    let spare = if view.is_over() { space.rect.height() - 48.0 - CONTROL - 2.0 * GAP } else { 0.0 };
    StatusCard::default().show(ui, gui, view, space.top(spare.clamp(82.0, 124.0)));
    let (left, right) = halves(space.top(48.0));
    players::show(ui, gui, view, near, left);
    players::show(ui, gui, view, near.other(), right);
    history::show(ui, gui, view, space);

    let mut upper = controls::assistance_buttons(gui, view, CAPTIONED);
    let mut lower = controls::menu_buttons(gui, view, [ButtonStyle::Icon; 2]);
    // A finished game has nothing to give up or to hint at, and needs the last row for the next step.
    if view.is_over() {
        upper.truncate(2);
        upper.push(
            controls::swap_sides_button(gui, view, CAPTIONED).unwrap_or_else(|| flip_button(gui).styled(CAPTIONED)),
        );
        upper.extend(controls::new_game_button(gui, view, CAPTIONED));
        lower.push(result::next_step(gui, view));
    } else {
        upper.extend(controls::draw_and_resign_buttons(gui, view, CAPTIONED));
        lower.extend([flip_button(gui)].into_iter().chain(controls::new_game_button(gui, view, CAPTIONED)));
        // Online can also be reached from New game, so it gives way in a narrow panel unless it has news.
        if !fit_in_row(ui, gui, last, &lower) {
            let spare = if view.connections.await_move() { icon::ARROWS_CLOCKWISE } else { icon::GLOBE };
            lower.retain(|button| button.icon != spare);
        }
    }
    button_row(ui, gui, second_last, upper);
    button_row(ui, gui, last, lower);
}

/// Says that it is a side game, names the rule set unless it is classic, and tells how a match stands.
pub(super) fn caption(ui: &Ui, gui: &Gui, view: &GamePanelData, space: &mut Space) {
    let (look, rules) = (gui.look, view.rules());
    let lines = [
        view.is_side_game().then(|| (gui.words.get("room-side-game"), look.quiet_text)),
        (*rules != Rules::classic()).then(|| (gui.words.rules_name(rules), look.quiet_text)),
        match_score::describe(gui.words, &view.active).filter(|_| !view.is_over()).map(|text| (text, look.accent)),
    ];
    for (text, colour) in lines.into_iter().flatten() {
        let text = shrunk(ui, &text, look.small(), colour, vec2(space.rect.width() - 8.0, 36.0));
        put_text(ui, space.top(text.size().y).center(), Align2::CENTER_CENTER, text);
    }
}

fn title(ui: &Ui, gui: &Gui, rect: Rect) {
    let scale = (rect.width() / TITLE_WIDTH).min(1.0);
    let format = TextFormat {
        extra_letter_spacing: 5.0 * scale,
        ..TextFormat::simple(gui.look.heading(2.0 * scale), gui.look.accent.into())
    };
    let job = LayoutJob::single_section(gui.words.get("game-title").to_uppercase(), format);
    put_text(ui, rect.left_center(), Align2::LEFT_CENTER, ui.painter().layout_job(job));
}
