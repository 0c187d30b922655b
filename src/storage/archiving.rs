//! Decides when a game goes into the [`Archive`], and carries out what the screens ask of it.

use bevy::prelude::*;

use super::{Archive, Storage};
use crate::{
    game::{ActiveSession, GameId, GameInfo, Session, StartGame},
    schedule::FrameSet,
};

/// What the other layers ask of the [`Archive`].
#[derive(Message, Clone)]
pub(crate) enum ArchiveRequest {
    /// Lists the games afresh, with the present one and those of other windows.
    Refresh,
    /// Adds a game that has ended at a server or in a link.
    Add(Box<Session>),
    /// Moves a game to the trash.
    Delete(GameId),
    /// Brings back a game that was deleted since the last listing.
    Undelete(GameId),
    /// Notes the state in which an analysis or a side game begins, without saving it.
    Track(Box<Session>),
    /// Saves an analysis or a side game over its earlier states.
    SaveOver(Box<Session>),
}

impl ArchiveRequest {
    /// The request to add a finished game, if it is worth keeping.
    pub fn add_finished(session: Session) -> Option<Self> {
        session.is_worth_keeping().then(|| Self::Add(Box::new(session)))
    }
}

/// The systems that write to the archive at the end of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Archiving;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Archive::new(app.world().resource::<Storage>().backend.clone()));
    app.add_message::<ArchiveRequest>();
    app.add_systems(Update, archive_before_replacing.run_if(on_message::<StartGame>).in_set(FrameSet::Archive));
    app.add_systems(Update, (archive_when_over, handle_requests).chain().in_set(Archiving).in_set(FrameSet::Save));
}

fn archive_before_replacing(active: ActiveSession, mut archive: ResMut<Archive>) {
    archive.save_own_game(active.own_session());
}

fn archive_when_over(mut commands: Commands, active: ActiveSession, mut archive: ResMut<Archive>) {
    let has_changed = active.board.is_changed() && active.board.revision().changes > 0;
    if has_changed && active.board.ending().is_some() && active.background.0.is_none() {
        archive_own_game(&mut commands, &active, &mut archive);
    }
}

/// Archives a game that goes on, and gives it the id that it got there.
fn archive_own_game(commands: &mut Commands, active: &ActiveSession, archive: &mut Archive) {
    let id = archive.save_own_game(active.own_session());
    if id != active.info.id && active.background.0.is_none() {
        commands.queue(move |world: &mut World| world.resource_mut::<GameInfo>().id = id);
    }
}

/// Archives the games in progress of this window and of all others, and lists everything.
pub(super) fn refresh(commands: &mut Commands, active: &ActiveSession, archive: &mut Archive) {
    archive_own_game(commands, active, archive);
    archive.add_games_of_other_windows();
    archive.list();
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<ArchiveRequest>,
    active: ActiveSession,
    mut archive: ResMut<Archive>,
) {
    for request in requests.read() {
        match request {
            ArchiveRequest::Refresh => refresh(&mut commands, &active, &mut archive),
            ArchiveRequest::Add(session) => archive.add(session),
            ArchiveRequest::Track(session) => archive.track(session),
            ArchiveRequest::SaveOver(session) => archive.save_over(session),
            &ArchiveRequest::Delete(id) => archive.delete(id),
            &ArchiveRequest::Undelete(id) => archive.undelete(id),
        }
    }
}
