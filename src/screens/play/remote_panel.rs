//! Shares out the panel of a game against somebody at another screen. The game's own screen says what goes into it.

use super::{GamePanelData, StatusCard, history, panel, players};
use crate::screens::prelude::*;

/// The least heights of the moves and of the chat, when both show.
const LEAST_HEIGHTS: [f32; 2] = [140.0, 160.0];

pub(crate) struct RemotePanel {
    pub title: String,
    /// Buttons that need no label. A roomy panel has them beside the title.
    pub icons: Vec<Button>,
    pub card: StatusCard,
    /// What the player can do in the game. In a low panel, the card's buttons take their place.
    pub actions: Vec<Button>,
    /// For a game with a chat, the button that opens it where the panel has no room to show it.
    pub chat: Option<Button>,
    /// By side, whether that player is connected, if that is known.
    pub presence: [Option<bool>; 2],
}

impl RemotePanel {
    /// Gives the room that it has left for the chat, if any.
    pub fn show(mut self, ui: &mut Ui, gui: &Gui, view: &GamePanelData) -> Option<Rect> {
        let (is_roomy, mut space) = (ui.max_rect().height() >= ROOMY_HEIGHT, Space::of(ui));
        let near = view.near_seat();
        let show_player = |ui: &Ui, seat, rect: Rect| {
            players::show(ui, gui, view, seat, rect);
            let side = view.active.seats.side_of(seat);
            self.presence[side as usize]
                .into_iter()
                .for_each(|is_present| show_presence(ui, gui, view, side, is_present, rect));
        };
        if view.is_over() {
            self.actions.insert(0, gui.labelled(icon::CHART_LINE, "review").sends_if(view.review()));
        }

        if is_roomy {
            let (head, actions) = (space.top(CONTROL), space.bottom(CONTROL));
            show_player(ui, near.other(), space.top(PLAYER_HEIGHT));
            show_player(ui, near, space.bottom(PLAYER_HEIGHT));
            let height = if view.is_over() { 142.0 } else { 104.0 };
            let card = space.bottom(height + if self.card.buttons.is_empty() { 0.0 } else { CONTROL + 10.0 });
            panel::caption(ui, gui, view, &mut space);
            let spare = space.rect.height() - LEAST_HEIGHTS[0] - LEAST_HEIGHTS[1];
            let chat = self.chat.take_if(|_| spare >= 0.0).map(|_| space.bottom(LEAST_HEIGHTS[1] + spare / 2.0));
            header(ui, gui, head, &self.title, self.chat.into_iter().chain(self.icons).collect());
            history::show(ui, gui, view, space);
            self.card.show(ui, gui, view, card);
            button_row(ui, gui, actions, self.actions.into_iter().chain([flip_button(gui)]));
            return chat;
        }

        space.gap = GAP;
        let [last, second_last] = [space.bottom(CONTROL), space.bottom(CONTROL)];
        let answers = std::mem::take(&mut self.card.buttons);
        let spare = space.rect.height() - 48.0 - CONTROL - 2.0 * GAP;
        self.card.show(ui, gui, view, space.top(spare.clamp(82.0, 104.0)));
        let (left, right) = halves(space.top(48.0));
        show_player(ui, near, left);
        show_player(ui, near.other(), right);
        history::show(ui, gui, view, space);
        self.actions.retain(|_| answers.is_empty() || view.is_over());
        button_row(ui, gui, second_last, self.actions.into_iter().chain(answers));
        let solid = |icon: Button| if icon.style == ButtonStyle::Bare { icon.styled(ButtonStyle::Icon) } else { icon };
        let icons = [back_button(gui)].into_iter().chain(self.chat).chain(self.icons).chain([flip_button(gui)]);
        let mut icons: Vec<Button> = icons.map(solid).collect();
        if !fit_in_row(ui, gui, last, &icons) {
            icons.pop();
        }
        button_row(ui, gui, last, icons);
        None
    }
}

/// A dot at the corner of a player's card. It is filled while they are connected.
fn show_presence(ui: &Ui, gui: &Gui, view: &GamePanelData, side: Side, is_present: bool, card: Rect) {
    let (look, centre) = (gui.look, card.left_top() + Vec2::splat(9.0));
    match is_present {
        true => ui.painter().circle_filled(centre, 4.0, look.accent),
        false => ui.painter().circle_stroke(centre, 3.5, (1.2, look.quiet_text)),
    };
    let meaning =
        gui.words.with("online-presence", args![name = view.name_of(gui.words, side), present = u8::from(is_present)]);
    explain_picture(ui, Rect::from_center_size(centre, Vec2::splat(18.0)), ui.id().with((side, "dot")), &meaning);
}
