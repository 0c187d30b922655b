//! A button. It carries what a click on it does, such as sending its screen's own message.

use bevy::{ecs::component::Mutable, prelude::*};
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Id, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2,
    text::LayoutJob, vec2,
};

use super::{CONTROL, ClickResult, Gui, finish_control, fitted, paint_text};
use crate::{
    game::StartGame,
    navigation::Dialog,
    notices::{Notice, Notices},
    storage::FileRequest,
    theme::PanelStyle,
};

const PADDING: f32 = 14.0;
/// The width that an icon beside a label takes, as a multiple of the text's size.
const ICON_ROOM: f32 = 1.55;

/// How a button looks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ButtonStyle {
    /// The label, with the icon if there is room.
    Label,
    /// The icon. The label is its tooltip.
    Icon,
    /// As `Label`, in the accent colour.
    Primary,
    /// As `Icon`, with no background until it is hovered.
    Bare,
    /// As `Label`, with no background until it is hovered.
    Quiet,
    /// One of several. It looks like `Primary` when it is the chosen one.
    Choice(bool),
    /// As `Choice`, but outlined, so that it does not compete with a `Primary` button near it.
    Tab(bool),
    /// As `Icon`, in the warning colour.
    Alarm,
    /// As `Icon`, and outlined while it is on.
    Toggle(bool),
    /// The icon over the label in small print, as in a phone's tab bar. With `Some` it can be on or off.
    Captioned(Option<bool>),
}

impl ButtonStyle {
    /// `None` unless it can be on or off.
    fn is_chosen(self) -> Option<bool> {
        match self {
            Self::Choice(is_on) | Self::Tab(is_on) | Self::Toggle(is_on) => Some(is_on),
            Self::Captioned(is_on) => is_on,
            _ => None,
        }
    }

    /// Whether it is on, and shows that by an outline.
    fn is_outlined(self) -> bool {
        matches!(self, Self::Tab(true) | Self::Toggle(true) | Self::Captioned(Some(true)))
    }

    pub(super) fn is_icon(self) -> bool {
        matches!(self, Self::Icon | Self::Bare | Self::Alarm | Self::Toggle(_))
    }
}

type Effect = Box<dyn FnOnce(&mut Commands) + Send + Sync>;

pub(crate) struct Button {
    pub icon: &'static str,
    pub label: String,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    /// What a click does, in order.
    effects: Vec<Effect>,
}

impl Gui<'_> {
    /// A button whose label is the message with this id.
    pub fn button(&self, icon: &'static str, id: &str, style: ButtonStyle) -> Button {
        Button::new(icon, self.words.get(id), style)
    }

    /// As [`button`](Self::button), in the usual style.
    pub fn labelled(&self, icon: &'static str, id: &str) -> Button {
        self.button(icon, id, ButtonStyle::Label)
    }
}

impl Button {
    /// With `""` as its icon it has none.
    pub fn new(icon: &'static str, label: String, style: ButtonStyle) -> Self {
        Self { icon, label, style, is_enabled: true, effects: Vec::new() }
    }

    pub fn styled(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn does(mut self, effect: impl FnOnce(&mut Commands) + Send + Sync + 'static) -> Self {
        self.effects.push(Box::new(effect));
        self
    }

    pub fn sends(self, message: impl Message) -> Self {
        self.does(|commands| _ = commands.write_message(message))
    }

    /// Without a message the button is disabled.
    pub fn sends_if(self, message: Option<impl Message>) -> Self {
        self.enabled(message.is_some()).does(|commands| _ = message.map(|message| commands.write_message(message)))
    }

    pub fn queues(self, command: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        self.does(|commands| commands.queue(command))
    }

    pub fn changes<R: Resource<Mutability = Mutable>>(self, edit: impl FnOnce(&mut R) + Send + Sync + 'static) -> Self {
        self.queues(|world| edit(&mut world.resource_mut()))
    }

    pub fn opens(self, dialog: Dialog) -> Self {
        self.does(move |commands| commands.set_state(dialog))
    }

    /// Closes the dialog before anything else, so the button may still open another.
    pub fn closes_dialog(mut self) -> Self {
        self.effects.insert(0, Box::new(|commands| commands.set_state(Dialog::None)));
        self
    }

    /// Replaces the player's game. What was said about opening the old one no longer applies.
    pub fn starts(self, game: impl Into<StartGame>) -> Self {
        self.sends(game.into()).changes(|notices: &mut Notices| notices.withdraw(Notice::is_about_opening))
    }

    /// Copies a text. The button then says so, until the next click.
    pub fn copies(mut self, gui: &Gui, text: String) -> Self {
        const PLACE: &str = "copied";
        if gui.click_result(PLACE) == Some(&text) {
            (self.icon, self.label) = (super::icon::CHECK, gui.words.get(PLACE));
            gui.announce(&text, &self.label);
        }
        self.sends(FileRequest::Copy(text.clone())).changes(|result: &mut ClickResult| result.0 = Some((PLACE, text)))
    }

    /// Does what a click does. A key can stand for a button in this way.
    pub fn press(self, commands: &mut Commands) {
        if self.is_enabled {
            self.effects.into_iter().for_each(|effect| effect(commands));
        }
    }

    pub fn id(&self, ui: &Ui) -> Id {
        ui.id().with(&self.label)
    }

    fn font(&self, look: &PanelStyle) -> FontId {
        match self.style {
            ButtonStyle::Primary | ButtonStyle::Choice(true) => look.strong(),
            ButtonStyle::Captioned(_) => look.caption(),
            _ => look.body(),
        }
    }

    /// The width that it needs with its label on one line and its icon, without the icon, and on two lines.
    pub(super) fn widths(&self, ui: &Ui, look: &PanelStyle) -> [f32; 3] {
        if self.style.is_icon() {
            return [CONTROL; 3];
        }
        let width =
            |text: &str| ui.painter().layout_no_wrap(text.into(), self.font(look), Color32::PLACEHOLDER).size().x;
        let whole = width(&self.label);
        let widths = if matches!(self.style, ButtonStyle::Captioned(_)) {
            [whole + PADDING / 2.0; 3]
        } else {
            let halves = self.label.match_indices(' ').map(|(at, _)| self.label.split_at(at + 1));
            let wrapped = halves.map(|(first, second)| width(first).max(width(second))).fold(whole, f32::min);
            let icon = if self.icon.is_empty() { 0.0 } else { look.text_size.0 * ICON_ROOM };
            [whole + icon, whole, wrapped].map(|width| width + PADDING)
        };
        widths.map(|width| width.ceil().max(CONTROL))
    }

    /// True when it is clicked.
    pub fn show(self, ui: &Ui, gui: &Gui, rect: Rect) -> bool {
        let is_clicked = self.paint(ui, gui.look, rect) && self.is_enabled;
        if is_clicked {
            gui.act(|commands| self.press(commands));
        }
        is_clicked
    }

    fn paint(&self, ui: &Ui, look: &PanelStyle, rect: Rect) -> bool {
        let is_enabled = self.is_enabled;
        let response = ui.interact(rect, self.id(ui), if is_enabled { Sense::click() } else { Sense::hover() });
        let info = || WidgetInfo::labeled(WidgetType::Button, is_enabled, &self.label);
        response.widget_info(|| WidgetInfo { selected: self.style.is_chosen(), ..info() });
        let style = if self.style == ButtonStyle::Choice(true) { ButtonStyle::Primary } else { self.style };
        let is_hot = is_enabled && response.hovered();
        let (fill, ink): (Color32, Color32) = match (style, is_hot) {
            (ButtonStyle::Primary, false) => (look.accent.into(), look.text_on_accent.into()),
            (ButtonStyle::Primary, true) => {
                (Color32::from(look.accent).lerp_to_gamma(look.text.into(), 0.25), look.text_on_accent.into())
            }
            (ButtonStyle::Bare | ButtonStyle::Quiet, false) => (Color32::TRANSPARENT, look.quiet_text.into()),
            _ if style.is_outlined() => (look.highlight.into(), look.text.into()),
            (ButtonStyle::Alarm, _) => (look.button.into(), look.warning.into()),
            (_, false) => (look.button.into(), look.text.into()),
            (_, true) => (look.button_hover.into(), look.text.into()),
        };
        // Mixed here, because egui darkens a light colour that it has to blend.
        let faded = |colour, share| Color32::from(look.card).lerp_to_gamma(colour, share);
        let (fill, ink) = if is_enabled {
            (fill, ink)
        } else {
            (if fill.is_opaque() { faded(fill, 0.3) } else { fill }, faded(ink, 0.3))
        };
        let (painter, is_down) = (ui.painter(), is_enabled && response.is_pointer_button_down_on());
        painter.rect_filled(rect.shrink(f32::from(is_down)), look.radius(), fill);
        if style.is_outlined() {
            painter.rect_stroke(rect, look.radius(), Stroke::new(2.0, look.accent), StrokeKind::Inside);
        }
        finish_control(ui, look, &response);

        if style.is_icon() {
            painter.text(rect.center(), Align2::CENTER_CENTER, self.icon, look.icon(1.35), ink);
            return response.on_hover_text(&self.label).clicked();
        }
        let (font, room) = (self.font(look), rect.width() - PADDING + 1.0);
        if matches!(style, ButtonStyle::Captioned(_)) {
            painter.text(rect.center() - vec2(0.0, 7.0), Align2::CENTER_CENTER, self.icon, look.icon(1.25), ink);
            let label = fitted(ui, &self.label, font, ink, rect.width() - 2.0);
            paint_text(ui, rect.center() + vec2(0.0, 11.0), Align2::CENTER_CENTER, label);
            return response.clicked();
        }
        let [_, one_line, two_lines] = self.widths(ui, look);
        if (two_lines..one_line).contains(&(rect.width() + 0.5)) {
            let job = LayoutJob { halign: Align::Center, ..LayoutJob::simple(self.label.clone(), font, ink, room) };
            let label = painter.layout_job(job);
            painter.galley(rect.center() - vec2(0.0, label.size().y / 2.0), label, ink);
            return response.clicked();
        }
        // Only a single word that is wider than the whole button is made smaller.
        let label = fitted(ui, &self.label, font, ink, room + PADDING / 2.0);
        let icon_width = look.text_size.0 * ICON_ROOM;
        let icon_width = if !self.icon.is_empty() && label.size().x + icon_width <= room { icon_width } else { 0.0 };
        let left = rect.center().x - (label.size().x + icon_width) / 2.0;
        if icon_width > 0.0 {
            painter.text(pos2(left, rect.center().y), Align2::LEFT_CENTER, self.icon, look.icon(1.15), ink);
        }
        painter.galley(pos2(left + icon_width, rect.center().y - label.size().y / 2.0), label, ink);
        response.clicked()
    }
}
