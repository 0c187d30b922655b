//! What a panel or a dialog is drawn with: the theme, the language, and a way to act on a click.

use std::{fmt::Debug, hash::Hash, time::Duration};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};
use bevy_egui::egui::{self, Id, Rect, RichText, Ui, UiBuilder};
use web_time::Instant;

use super::{PanelPass, accessibility::Part};
use crate::{
    capabilities::Capabilities,
    frames::Waker,
    i18n::{Words, args},
    jobs::Jobs,
    layout::Layout,
    navigation::{Dialog, Screen, ScreenStack},
    notices::Notices,
    speech::Announcer,
    theme::{Colour, PanelStyle, Theme},
};

/// The system parameter of every panel and dialog. It holds nothing of the game: each asks for its own resources.
#[derive(SystemParam)]
pub(crate) struct Panels<'w, 's> {
    words: Res<'w, Words>,
    theme: Res<'w, Theme>,
    capabilities: Res<'w, Capabilities>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) pass: Res<'w, PanelPass>,
    pub(super) dialog: Res<'w, State<Dialog>>,
    pub(super) stack: Res<'w, ScreenStack>,
    pub(super) notices: Res<'w, Notices>,
    pub(super) jobs: Res<'w, Jobs>,
    click_result: Res<'w, ClickResult>,
    waker: Res<'w, Waker>,
    commands: ParallelCommands<'w, 's>,
}

/// [`Panels`] as plain references, for the functions that draw.
pub(crate) struct Gui<'a> {
    pub words: &'a Words,
    pub theme: &'a Theme,
    /// The theme's colours and sizes for the panels.
    pub look: &'a PanelStyle,
    pub capabilities: &'a Capabilities,
    pub(super) panels: &'a Panels<'a, 'a>,
}

/// What the last click led to, with the id of the message beside which that is shown. The next click clears it.
#[derive(Resource, Default)]
pub(crate) struct ClickResult(pub Option<(&'static str, String)>);

impl Panels<'_, '_> {
    pub fn gui(&self) -> Gui<'_> {
        let (words, theme, capabilities) = (&*self.words, &*self.theme, &*self.capabilities);
        Gui { words, theme, look: &theme.style.panel, capabilities, panels: self }
    }

    /// The screen that the player is on.
    pub fn screen(&self) -> Screen {
        self.stack.top
    }

    /// The room that the layout leaves for the panel, in egui's points.
    pub(super) fn panel_rect(&self) -> Rect {
        let (min, max) = (self.layout.panel.min.to_array(), self.layout.panel.max.to_array());
        Rect::from_min_max(min.into(), max.into()) / self.pass.ctx.pixels_per_point()
    }

    /// Draws the screen's panel.
    pub fn show_panel(&self, contents: impl FnOnce(&mut Ui, &Gui)) {
        let place = UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.panel_rect());
        let mut ui = Ui::new(self.pass.ctx.clone(), "panel".into(), place);
        Part::Panel.begin(&ui);
        contents(&mut ui, &self.gui());
    }

    /// The text that was pasted in this frame, unless it is meant for a text field.
    pub fn pasted(&self) -> Option<String> {
        let text_of =
            |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        let is_for_field = self.pass.ctx.text_edit_focused() || self.dialog.has_name_field();
        self.pass.ctx.input(|input| input.events.iter().find_map(text_of)).filter(|_| !is_for_field)
    }
}

impl Gui<'_> {
    /// Carries out what the player has asked for, unless the click is the stray half of a double tap.
    pub fn act(&self, effect: impl FnOnce(&mut Commands)) {
        if !self.panels.pass.is_stray_tap {
            self.panels.commands.command_scope(|mut commands| {
                commands.insert_resource(ClickResult::default());
                effect(&mut commands);
            });
            self.panels.pass.ctx.request_repaint();
        }
    }

    pub fn send(&self, message: impl Message) {
        self.act(|commands| _ = commands.write_message(message));
    }

    pub fn change<R: Resource<Mutability = Mutable>>(&self, change: impl FnOnce(&mut R) + Send + 'static) {
        self.act(|commands| commands.queue(|world: &mut World| change(&mut world.resource_mut())));
    }

    /// Changes a resource because something has been drawn, and not because the player has asked for it.
    pub fn note<R: Resource<Mutability = Mutable>>(&self, change: impl FnOnce(&mut R) + Send + 'static) {
        let change = |world: &mut World| change(&mut world.resource_mut());
        self.panels.commands.command_scope(|mut commands| commands.queue(change));
    }

    pub fn open(&self, dialog: Dialog) {
        self.act(|commands| commands.set_state(dialog));
    }

    /// Has a screen reader say a text that is on show. It is said once, however many frames in a row have this `topic`.
    pub fn announce(&self, topic: impl Hash + Debug, text: &str) {
        let (topic, text) = (Id::new(topic).value(), text.to_owned());
        self.tell_announcer(move |announcer| announcer.say_if_new(topic, &text));
    }

    /// For a text that hides others for a while. They are not announced again when it goes.
    pub fn keep_topics(&self) {
        self.tell_announcer(Announcer::keep_topics);
    }

    fn tell_announcer(&self, tell: impl FnOnce(&mut Announcer) + Send + 'static) {
        if self.panels.pass.has_screen_reader {
            self.note(tell);
        }
    }

    /// Asks for a frame after `wait`, for a text that changes with time. bevy_egui ignores egui's own way of asking.
    pub fn redraw_after(&self, wait: Duration) {
        /// A timer may ring a little early.
        const MARGIN: Duration = Duration::from_millis(20);
        let (ctx, id, now) = (&self.panels.pass.ctx, Id::new("redraw"), Instant::now());
        let is_asked = |alarm: Instant| alarm > now && alarm <= now + wait + MARGIN;
        if !ctx.data(|data| data.get_temp(id)).is_some_and(is_asked) {
            ctx.data_mut(|data| data.insert_temp(id, now + wait));
            self.panels.waker.wake_after(wait + MARGIN);
        }
    }

    pub fn has_dialog(&self) -> bool {
        *self.panels.dialog != Dialog::None
    }

    /// A message that may select on `$keyboard` and `$drops`.
    pub fn for_platform(&self, id: &str) -> String {
        let keyboard = if self.capabilities.has_command_key { "apple" } else { "other" };
        self.words.with(id, args![keyboard = keyboard, drops = u8::from(self.capabilities.takes_drops)])
    }

    /// Gives a control the focus, if the player is using the keys and nothing else has it.
    pub fn suggest_focus(&self, ui: &Ui, id: Id) {
        if self.panels.pass.uses_keys && ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    }

    /// The text of the [`ClickResult`], if it belongs beside the message with the id `place`.
    pub fn click_result(&self, place: &str) -> Option<&str> {
        self.panels.click_result.0.as_ref().filter(|(own, _)| *own == place).map(|(_, text)| text.as_str())
    }

    pub fn show_click_result(&self, ui: &mut Ui, place: &str, colour: Colour) {
        if let Some(text) = self.click_result(place) {
            self.announce(text, text);
            ui.label(RichText::new(text).font(self.look.small()).color(colour));
        }
    }
}
