//! Hands each thing that was posted to the [`Inbox`] to the part of the game that it is for.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_rules::Record;

use super::{
    Inbox, Incoming, RulesQuestion,
    opening::{ImportBatch, Imported},
    themes::install_themes,
};
use crate::{
    game::{ActiveSession, Board, GameId, Session, StartGame},
    i18n::Words,
    jobs::Jobs,
    navigation::{Dialog, DismissDialog, OpenAnalysis, Screen},
    net::OpenOnline,
    notices::{Notice, Notices},
    schedule::FrameSet,
    settings::Settings,
    storage::{Archive, Collections, FileRequest, HouseRules, Storage, backup::BackupRequest, saved_game},
};

/// What the opened texts have left for the player to decide.
#[derive(Resource, Default)]
pub(crate) struct RulesQuestions {
    /// The first is the one that is being asked.
    pub waiting: VecDeque<RulesQuestion>,
    /// The dialog to open after the last.
    afterwards: Dialog,
}

/// A game has arrived in a link from the player's opponent. It has the tag [`saved_game::LINK_TAG`].
#[derive(Message, Clone)]
pub(crate) struct LinkMove(pub Box<Record>);

/// The collections with these ids have just been opened, and the library is to show them.
#[derive(Message, Clone)]
pub(crate) struct CollectionsOpened(pub Vec<String>);

impl RulesQuestions {
    fn next_dialog(&mut self) -> Dialog {
        if self.waiting.is_empty() { std::mem::take(&mut self.afterwards) } else { Dialog::WhichRules }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Incoming>()
        .add_message::<Imported>()
        .add_message::<LinkMove>()
        .add_message::<CollectionsOpened>();
    app.init_resource::<Inbox>().init_resource::<RulesQuestions>();
    let withdraw = |mut notices: ResMut<Notices>| notices.withdraw(Notice::is_about_file_request);
    let systems = (
        withdraw.run_if(on_message::<FileRequest>),
        drop_question.run_if(on_message::<DismissDialog>.and_then(in_state(Dialog::WhichRules))),
        install_themes,
        read_inbox,
        hand_over,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Import));
}

/// Goes on to the next question when the player has answered one or closed its dialog.
fn drop_question(mut questions: ResMut<RulesQuestions>, mut next: ResMut<NextState<Dialog>>) {
    questions.waiting.pop_front();
    next.set(questions.next_dialog());
}

/// All that has come since the last frame counts as opened at once. Long texts are read in a job.
fn read_inbox(
    (mut incoming, words): (ResMut<Messages<Incoming>>, Res<Words>),
    (mut notices, mut jobs): (ResMut<Notices>, ResMut<Jobs>),
    (screen, dialog, board): (Res<State<Screen>>, Res<State<Dialog>>, Res<Board>),
    (mut backups, mut opened): (MessageWriter<BackupRequest>, MessageWriter<Imported>),
) {
    let (items, first_notice, mut texts) = (incoming.drain().collect::<Vec<_>>(), notices.next_number(), Vec::new());
    if items.iter().any(Incoming::is_new_opening) {
        notices.withdraw(Notice::is_about_opening);
    }
    for item in items {
        match item {
            Incoming::Notice(notice) => notices.push(notice),
            Incoming::Theme(_) => {}
            Incoming::Backup { file, bytes } => _ = backups.write(BackupRequest::Restore { file, bytes: bytes.into() }),
            Incoming::Text(text) => texts.push(*text),
        }
    }
    let Some(opening) = ImportBatch::new(texts, &words) else { return };
    let (title, is_short) = (("job-opening", opening.name.clone()), opening.is_short());
    let read = |progress| async move { Imported { first_notice, ..opening.read(progress).await } };
    if is_short {
        opened.write(jobs.run_now(read));
    } else {
        let (began_on, began_in) = ((**screen, board.revision()), **dialog);
        jobs.start(Some(title), read, move |world, mut opened| {
            let (screen, dialog) = (**world.resource::<State<Screen>>(), **world.resource::<State<Dialog>>());
            // A player who has gone on to something else in the meantime is told, and not interrupted.
            let has_gone_on = (screen, world.resource::<Board>().revision()) != began_on
                || ![began_in, Dialog::None].contains(&dialog);
            if has_gone_on && std::mem::take(&mut opened.needs_library) {
                opened.notices.extend(opened.collections.iter().map(|new| Notice::Collected(new.0.name.clone())));
            }
            world.write_message(opened);
        });
    }
}

/// Where games from outside go.
#[derive(SystemParam)]
struct Destinations<'w> {
    active: ActiveSession<'w>,
    screen: Res<'w, State<Screen>>,
    archive: ResMut<'w, Archive>,
    starts: MessageWriter<'w, StartGame>,
    analyses: MessageWriter<'w, OpenAnalysis>,
}

impl Destinations<'_> {
    /// The last goes on the board. Of several, each is also among the player's games at once.
    fn receive(&mut self, mut games: Vec<Session>) {
        self.archive.recognise(&mut games, Some(&self.active.own_session()));
        if games.len() > 1 {
            games.iter().for_each(|game| self.archive.add(game));
        }
        let Some(mut last) = games.pop().map(Box::new) else { return };
        if saved_game::is_analysis(&last.info.record) {
            self.analyses.write(OpenAnalysis::Of(last));
        } else if *self.screen == Screen::Analysis {
            // It gets a new id, so that saving the analysis does not overwrite the game.
            last.info.id = GameId::fresh();
            self.analyses.write(OpenAnalysis::Of(last));
        } else {
            self.starts.write(StartGame::With(last));
        }
    }
}

/// What keeps opened collections and house rules.
#[derive(SystemParam)]
struct Stores<'w> {
    storage: Res<'w, Storage>,
    collections: ResMut<'w, Collections>,
    house_rules: ResMut<'w, HouseRules>,
    settings: ResMut<'w, Settings>,
}

/// Gives each thing that was read to the part of the game that it is for.
fn hand_over(
    mut openings: ResMut<Messages<Imported>>,
    (mut questions, mut dialog, mut notices): (ResMut<RulesQuestions>, ResMut<NextState<Dialog>>, ResMut<Notices>),
    (mut destinations, mut stores): (Destinations, Stores),
    (mut online, mut link_moves): (MessageWriter<OpenOnline>, MessageWriter<LinkMove>),
    mut library: MessageWriter<CollectionsOpened>,
) {
    for opened in openings.drain() {
        notices.extend(opened.notices);
        notices.extend((opened.games.len() > 1).then_some(Notice::GamesAdded(opened.games.len())));
        online.write_batch(opened.online.into_iter().map(OpenOnline));
        link_moves.write_batch(opened.link_moves.into_iter().map(|record| LinkMove(Box::new(record))));
        if opened.needs_library {
            library.write(CollectionsOpened(opened.collections.iter().map(|new| new.0.id.clone()).collect()));
            questions.afterwards = Dialog::Library;
        } else if !opened.rules.is_empty() {
            questions.afterwards = Dialog::NewGame;
        }
        if questions.afterwards != Dialog::None || !opened.games.is_empty() || !opened.questions.is_empty() {
            opened.questions.into_iter().rev().for_each(|question| questions.waiting.push_front(question));
            dialog.set(questions.next_dialog());
            notices.first_in_dialog = opened.first_notice;
        }
        for collection in opened.collections {
            stores.collections.add(&stores.storage, collection);
        }
        for rules in opened.rules {
            stores.house_rules.add(&rules);
            stores.settings.new_game.rules = rules;
        }
        if !opened.games.is_empty() {
            destinations.receive(opened.games);
        }
    }
}
