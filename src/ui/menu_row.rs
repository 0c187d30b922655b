//! A large button with a picture, a title and a line of detail.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};
use tablut_engine::Level;
use tablut_rules::Game;

use super::{Button, ButtonStyle, Gui, TileStyle, paint_icon, paint_portrait, put_titled, small_board, tile};

/// One row of a menu or of the welcome.
pub(crate) struct MenuRow {
    /// The row's icon and title, and what a click on it does. In the style `Primary` the row is outlined.
    pub button: Button,
    /// The line under the title. In a disabled row it says why.
    pub detail: String,
    pub picture: RowPicture,
}

pub(crate) enum RowPicture {
    /// The button's icon.
    Icon,
    Board(Box<Game>),
    Portrait(Level),
}

impl MenuRow {
    pub fn new(button: Button, detail: String) -> Self {
        Self { button, detail, picture: RowPicture::Icon }
    }

    pub fn show(self, ui: &Ui, gui: &Gui, rect: Rect) {
        let (look, button) = (gui.look, self.button);
        let style = match button.style {
            _ if !button.is_enabled => TileStyle::Disabled,
            ButtonStyle::Primary => TileStyle::Suggested,
            _ => TileStyle::Plain,
        };
        let is_clicked = tile(ui, look, rect, &button.label, style);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(rect.height() / 10.0);
        let (ink, accent) =
            if button.is_enabled { (look.text, look.accent) } else { (look.quiet_text, look.quiet_text) };
        match self.picture {
            RowPicture::Icon => paint_icon(ui, look, picture.center(), button.icon, rect.height() / 34.0, accent),
            RowPicture::Board(game) => small_board::show(ui, gui, picture, game.rules(), game.position()),
            RowPicture::Portrait(level) => {
                paint_portrait(ui.painter(), gui.theme, level, picture.center(), picture.width())
            }
        }
        let text = rect.shrink2(vec2(6.0, 3.0)).with_min_x(picture.right() + 12.0);
        put_titled(ui, look, text, (&button.label, ink), (&self.detail, look.quiet_text));
        if is_clicked {
            gui.act(|commands| button.press(commands));
        }
    }
}
