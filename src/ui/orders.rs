//! All that the panels may ask for, and carrying it out.

use bevy::{ecs::system::SystemParam, prelude::*};

use tablut_rules::{Game, Rules};

use super::{Sources, dialog::Dialog, games};
use crate::{
    fault::Fault,
    learn::{Practise, Selection},
    notices::{Notice, Notices},
    opening::{Arrival, Contents, FileErrand, Inbox, Opened},
    opponent::Appeal,
    play::{GameCommand, GameId, Sitting},
    review::{Annotate, Edit},
    rooms::{Go, Room},
    settings::{Overrides, Settings},
    storage::{ArchiveErrand, saved_game},
    theme::{Cue, Library, Place, Shelf, ThemeErrand, Wish},
};

pub(super) enum Command {
    Game(GameCommand),
    Appeal(Appeal),
    Go(Go),
    /// The analysis board, with the game on the board.
    Study {
        with_review: bool,
    },
    /// The editor, with the position on show.
    EditPosition,
    Practise(Practise),
    Select(Selection),
    Annotate(Annotate),
    Edit(Edit),
    Open(Dialog),
    Close,
    Change(Box<Settings>),
    Wear(Place),
    /// A language's code, or nothing for the system's.
    Speak(String),
    Errand(ThemeErrand),
    File(FileErrand),
    Archive(ArchiveErrand),
    /// A past game, or with `None` the present one.
    Export(Option<GameId>),
    Copy(Clipping),
    Reopen(Box<Arrival>),
    Report(Report),
    Tell(Notice),
    /// Plays a sound, to judge the volume by.
    Audition,
    Dismiss,
    FoldFaults,
    Both(Box<[Command; 2]>),
}

/// What of the present game goes to the clipboard.
#[derive(Clone, Copy)]
pub(super) enum Clipping {
    Link,
    Moves,
    /// The one on show.
    Position,
}

/// A dialog's answer to the last thing that was done in it.
pub(super) struct Report {
    /// The message beside which it shows.
    pub place: &'static str,
    pub text: String,
}

/// What the panels remember between frames.
#[derive(Resource, Default)]
pub(super) struct Memory {
    pub dialog: Option<Dialog>,
    pub report: Option<Report>,
    /// The theme's faults that the player has seen enough of.
    pub folded: Vec<Fault>,
    /// Whether the last press was of a key. Then a dialog always shows a focus.
    pub uses_keys: bool,
    /// The serial of the last text that was opened.
    opened: u64,
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w> {
    pub(super) settings: ResMut<'w, Settings>,
    pub(super) overrides: ResMut<'w, Overrides>,
    pub(super) memory: ResMut<'w, Memory>,
    pub(super) notices: ResMut<'w, Notices>,
    pub(super) library: ResMut<'w, Library>,
    pub(super) inbox: Res<'w, Inbox>,
    pub(super) selection: ResMut<'w, Selection>,
    to_rooms: ToRooms<'w>,
    game: MessageWriter<'w, GameCommand>,
    appeals: MessageWriter<'w, Appeal>,
    cues: MessageWriter<'w, Cue>,
    errands: MessageWriter<'w, ThemeErrand>,
    files: MessageWriter<'w, FileErrand>,
    archive: MessageWriter<'w, ArchiveErrand>,
}

#[derive(SystemParam)]
struct ToRooms<'w> {
    doors: MessageWriter<'w, Go>,
    tutor: MessageWriter<'w, Practise>,
    study: MessageWriter<'w, Annotate>,
    editor: MessageWriter<'w, Edit>,
}

impl Sources<'_> {
    /// What is on the board, with all that the room knows of it.
    fn sitting(&self) -> Sitting {
        match self.rooms.here() {
            Some(Room::Study(study)) => study.sitting(),
            Some(Room::Editor(draft)) if let Ok(game) = draft.game() => Sitting::new(game),
            _ => self.present.sitting(),
        }
    }
}

impl Targets<'_> {
    pub(super) fn obey(&mut self, command: Command, sources: &Sources) {
        self.memory.report = None;
        match command {
            Command::Game(command) => {
                self.game.write(command);
                self.memory.dialog = None;
            }
            Command::Appeal(appeal) => {
                self.appeals.write(appeal);
                self.game.write(GameCommand::SHOW_PRESENT);
                self.memory.dialog = None;
            }
            Command::Go(order) => self.go(order),
            Command::Study { with_review } => {
                let mut sitting = Box::new(sources.sitting());
                sitting.papers.id = GameId::fresh();
                self.go(if with_review { Go::Review(sitting) } else { Go::Analyse(sitting, sources.shown.plies) });
            }
            Command::EditPosition => {
                let (rules, shown) = (sources.present.board.game().rules(), &sources.shown);
                let game = Game::from_setup(rules.clone(), &shown.pieces, shown.position.to_move());
                self.go(Go::Edit(Box::new(game.unwrap_or_else(|_| Game::new(rules.clone())))));
            }
            Command::Practise(order) => _ = self.to_rooms.tutor.write(order),
            Command::Select(selection) => *self.selection = selection,
            Command::Annotate(order) => _ = self.to_rooms.study.write(order),
            Command::Edit(order) => _ = self.to_rooms.editor.write(order),
            Command::Open(dialog) => {
                self.archive.write_batch((dialog == Dialog::Games).then_some(ArchiveErrand::Browse));
                self.memory.dialog = Some(dialog);
            }
            Command::Close => self.memory.dialog = self.memory.dialog.and_then(Dialog::parent),
            Command::Change(settings) => *self.settings = *settings,
            // Without the flag that gave it, the next start would not find it.
            Command::Wear(place) if place.shelf == Shelf::Given => self.overrides.theme = Some(Wish::At(place)),
            Command::Wear(place) => (self.settings.theme, self.overrides.theme) = (place.name, None),
            Command::Speak(code) => (self.settings.language, self.overrides.language) = (code, None),
            Command::Errand(errand) => _ = self.errands.write(errand),
            Command::File(errand) => _ = self.files.write(errand),
            Command::Archive(errand) => _ = self.archive.write(errand),
            Command::Export(None) => _ = self.files.write(games::file_of(&sources.sitting())),
            Command::Export(Some(id)) => _ = self.files.write_batch(sources.archive.get(id).iter().map(games::file_of)),
            Command::Copy(what) => self.copy(what, sources),
            Command::Reopen(arrival) => self.inbox.post(Ok(*arrival)),
            Command::Report(report) => self.memory.report = Some(report),
            Command::Tell(notice) => self.inbox.post(Err(notice)),
            Command::Audition => _ = self.cues.write(Cue::PutDown),
            Command::Dismiss => _ = self.notices.0.remove(0),
            Command::FoldFaults => self.memory.folded = self.library.faults.clone(),
            Command::Both(commands) => (*commands).into_iter().for_each(|command| self.obey(command, sources)),
        }
        self.library.is_browsed = self.memory.dialog == Some(Dialog::Settings);
    }

    fn go(&mut self, order: Go) {
        self.to_rooms.doors.write(order);
        self.memory.dialog = None;
    }

    /// Into the editor, whose rules hold unless the text states others.
    pub(super) fn paste_position(&mut self, text: &str, rules: &Rules) {
        match crate::opening::first_game(text, rules) {
            Ok(game) => _ = self.to_rooms.editor.write(Edit::Replace(Box::new(game))),
            Err(fault) => self.inbox.post(Err(Notice::CannotOpen(fault))),
        }
    }

    /// Shows whatever a text that was just opened calls for.
    pub(super) fn follow(&mut self, opened: &Opened) {
        if std::mem::replace(&mut self.memory.opened, opened.serial) != opened.serial {
            self.library.is_browsed = false;
            self.memory.dialog = match opened.contents {
                Contents::Settled => None,
                Contents::Games(_) => Some(Dialog::OpenedGames),
                Contents::Unfit { .. } => Some(Dialog::Unfit),
                Contents::Rules => Some(Dialog::NewGame),
            };
        }
    }

    fn copy(&mut self, what: Clipping, sources: &Sources) {
        let record = saved_game::to_record(&sources.sitting());
        let (text, said) = match what {
            Clipping::Moves => (record.to_moves(true), "copied-moves"),
            Clipping::Position => (format!("{:?}", sources.shown.position), "copied-position"),
            Clipping::Link => match self.site() {
                Some(site) => (site + &record.to_fragment(), "copied-link"),
                None => (format!("tablut:{}", record.to_fragment()), "copied-link-to-paste"),
            },
        };
        self.files.write(FileErrand::Copy(text));
        self.memory.report = Some(Report { place: "games-present", text: sources.words.get(said) });
    }

    #[cfg(target_family = "wasm")]
    fn site(&self) -> Option<String> {
        Some(crate::web::host().site_address())
    }

    #[cfg(not(target_family = "wasm"))]
    fn site(&self) -> Option<String> {
        self.settings.site.trim().split('#').next().filter(|site| !site.is_empty()).map(str::to_owned)
    }
}
