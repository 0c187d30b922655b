//! A side game: an ordinary game from a position of the analysis board or the editor. The player's own game waits.

mod dialog;

pub(super) use dialog::play_from;
use serde::{Deserialize, Serialize};

use crate::{
    screens::{play, prelude::*},
    storage::{ArchiveRequest, saved_game},
};

/// The side game as it was after its last change. The archive has it under this session's id.
#[derive(Resource)]
struct SideGame(Session);

/// Starts a side game.
#[derive(Message)]
pub(super) struct OpenSideGame(pub Box<Session>);

#[derive(Serialize, Deserialize)]
struct SavedSideGame {
    record: String,
}

impl ScreenData for SideGame {
    const SCREEN: Screen = Screen::SideGame;
    const NAME: &str = "game";
    type Saved = SavedSideGame;

    fn save(&self, _: &Session) -> SavedSideGame {
        SavedSideGame { record: saved_game::write(&self.0) }
    }

    fn restore(saved: SavedSideGame, _: &World) -> Option<(Self, Session)> {
        saved_game::read(&saved.record).ok().map(|session| (Self(session.clone()), session))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<SideGame>, add_late_message::<OpenSideGame>));
    play::add_game_systems(app, Screen::SideGame);
    app.add_systems(Update, open.in_set(FrameSet::OpenScreen)).add_systems(OnEnter(Screen::SideGame), track_in_archive);
    app.add_systems(Update, save.in_set(FrameSet::React).in_set(Screen::SideGame));
    app.add_dialog(Dialog::PlayFromHere, dialog::show);
}

fn open(mut commands: Commands, mut requests: MessageReader<OpenSideGame>) {
    for OpenSideGame(session) in requests.read() {
        let mut session = Session::clone(session);
        session.info.record.set_tag(saved_game::SIDE_GAME_TAG, "1");
        commands.queue(enter(SideGame(session.clone()), session));
    }
}

fn track_in_archive(side_game: Res<SideGame>, mut archive: MessageWriter<ArchiveRequest>) {
    archive.write(ArchiveRequest::Track(Box::new(side_game.0.clone())));
}

/// Saves the game over its earlier state. Moves that were taken back are overwritten, but a result is not.
fn save(active: ActiveSession, mut side_game: ResMut<SideGame>, mut archive: MessageWriter<ArchiveRequest>) {
    if active.board.is_changed() || active.paused.is_changed() {
        let (before, mut now) = (&side_game.0, active.session());
        let has_moved = !now.is_at_same_point(before);
        now.info.id = if has_moved && before.board.ending().is_some() { GameId::fresh() } else { before.info.id };
        archive.write_batch(has_moved.then(|| ArchiveRequest::SaveOver(Box::new(now.clone()))));
        side_game.0 = now;
    }
}
