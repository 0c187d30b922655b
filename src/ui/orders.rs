//! All that the panels may ask for, and carrying it out.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::dialog::Dialog;
use crate::{
    fault::Fault,
    notices::Notices,
    opponent::Appeal,
    play::GameCommand,
    settings::{Overrides, Settings},
    theme::{Cue, Library, Place, Shelf, ThemeErrand, Wish},
};

pub(super) enum Command {
    Game(GameCommand),
    Appeal(Appeal),
    Open(Dialog),
    Close,
    Change(Settings),
    Wear(Place),
    /// A language's code, or nothing for the system's.
    Speak(String),
    Errand(ThemeErrand),
    /// Plays a sound, to judge the volume by.
    Audition,
    Dismiss,
    FoldFaults,
}

/// What the panels remember between frames.
#[derive(Resource, Default)]
pub(super) struct Memory {
    pub dialog: Option<Dialog>,
    /// The theme's faults that the player has seen enough of.
    pub folded: Vec<Fault>,
    /// Whether the last press was of a key. Then a dialog always shows a focus.
    pub uses_keys: bool,
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w> {
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) overrides: ResMut<'w, Overrides>,
    pub(super) memory: ResMut<'w, Memory>,
    pub(super) notices: ResMut<'w, Notices>,
    pub(super) library: ResMut<'w, Library>,
    game: MessageWriter<'w, GameCommand>,
    appeals: MessageWriter<'w, Appeal>,
    cues: MessageWriter<'w, Cue>,
    errands: MessageWriter<'w, ThemeErrand>,
}

impl Targets<'_> {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Game(command) => {
                self.game.write(command);
                self.memory.dialog = None;
            }
            Command::Appeal(appeal) => {
                self.appeals.write(appeal);
                self.game.write_batch((appeal != Appeal::Pause).then_some(GameCommand::SHOW_PRESENT));
                self.memory.dialog = None;
            }
            Command::Open(dialog) => self.memory.dialog = Some(dialog),
            Command::Close => self.memory.dialog = None,
            Command::Change(settings) => *self.settings = settings,
            // Without the flag that gave it, the next start would not find it.
            Command::Wear(place) if place.shelf == Shelf::Given => self.overrides.theme = Some(Wish::At(place)),
            Command::Wear(place) => (self.settings.theme, self.overrides.theme) = (place.name, None),
            Command::Speak(code) => (self.settings.language, self.overrides.language) = (code, None),
            Command::Errand(errand) => _ = self.errands.write(errand),
            Command::Audition => _ = self.cues.write(Cue::PutDown),
            Command::Dismiss => _ = self.notices.0.remove(0),
            Command::FoldFaults => self.memory.folded = self.library.faults.clone(),
        }
        self.library.is_browsed = self.memory.dialog == Some(Dialog::Settings);
    }
}
