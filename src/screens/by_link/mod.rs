//! Play by link, with no server: each player sends the other a link that holds the game with one more move.

mod games;
mod panel;

use games::LinkRelation;
pub(super) use games::{LinkGame, LinkGames, change_game};
use serde::{Deserialize, Serialize};
use tablut_rules::{Declaration, Record};

use crate::{
    fault::Cause,
    import::LinkMove,
    net::Network,
    notices::{Notice, Notices},
    screens::{play, prelude::*},
    storage::{ArchiveRequest, add_saved_file, reload_saved_file, saved_game::LINK_TAG},
};

/// The game on show.
#[derive(Resource, Clone, Serialize, Deserialize)]
struct ShownLinkGame {
    key: String,
    /// The record of the link that has led here and how it relates to the game, until the game goes on.
    #[serde(skip)]
    opened: Option<(LinkRelation, Record)>,
}

#[derive(Message, Clone)]
pub(super) enum OpenLinkGame {
    /// A new one, in which the player has this side.
    New(Box<Rules>, Side),
    /// The one with this key.
    Saved(String),
}

impl ScreenData for ShownLinkGame {
    const SCREEN: Screen = Screen::LinkGame;
    const NAME: &str = "link";
    type Saved = Self;

    fn save(&self, _: &Session) -> Self {
        self.clone()
    }

    fn restore(saved: Self, world: &World) -> Option<(Self, Session)> {
        let session = world.resource::<LinkGames>().games.get(&saved.key)?.session();
        Some((saved, session))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<ShownLinkGame>, add_saved_file::<LinkGames>, add_late_message::<OpenLinkGame>));
    play::add_remote_keys(app, Screen::LinkGame);
    let systems = (
        (apply_actions, update_remote_game).chain().in_set(FrameSet::Screen),
        (keep_own_move, archive_finished_game).chain().in_set(FrameSet::React),
    );
    app.add_systems(Update, (open.in_set(FrameSet::OpenScreen), systems.in_set(Screen::LinkGame)));
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::LinkGame));
}

fn open(
    mut commands: Commands,
    (mut requests, mut links): (MessageReader<OpenLinkGame>, MessageReader<LinkMove>),
    (mut games, settings, network): (ResMut<LinkGames>, Res<Settings>, Res<Network>),
) {
    for request in requests.read().cloned() {
        let key = match request {
            OpenLinkGame::Saved(key) => key,
            OpenLinkGame::New(rules, side) => {
                let (key, record) =
                    (format!("{:012x}", network.random() >> 80), Session::new(Game::new(*rules)).record());
                let mut game = LinkGame::new(record, side, &settings.new_game.own_name());
                game.unsent = !game.is_own_turn();
                games.games.insert(key.clone(), game);
                key
            }
        };
        let session = games.games.get(&key).map(LinkGame::session);
        session
            .into_iter()
            .for_each(|session| commands.queue(enter(ShownLinkGame { key: key.clone(), opened: None }, session)));
    }
    for LinkMove(record) in links.read() {
        let record = record.clone();
        commands.queue(move |world: &mut World| receive_link(world, &record));
    }
}

/// A link mostly opens in a new tab, so another tab may have a later state of the game than this one.
fn receive_link(world: &mut World, record: &Record) {
    reload_saved_file::<LinkGames>(world);
    let name = world.resource::<Settings>().new_game.own_name();
    let Some((key, relation)) = world.resource_mut::<LinkGames>().receive(record, &name) else {
        let cause =
            Cause::new("cause-bad-tag").with("tag", LINK_TAG).with("text", record.tag(LINK_TAG).unwrap_or_default());
        let file = world.resource::<Words>().get("pasted-text");
        return world.resource_mut::<Notices>().push(Notice::CannotOpen(cause.in_file(file)));
    };
    // The board starts one move earlier, so that the player sees the opponent's move being made.
    let mut earlier = world.resource::<LinkGames>().games[&key].clone();
    if relation == LinkRelation::Continues && earlier.record.declaration.take().is_none() {
        earlier.record.game.undo();
    }
    enter(ShownLinkGame { key, opened: Some((relation, record.clone())) }, earlier.session())(world);
}

/// A move can be taken back for as long as it has not been sent.
fn apply_actions(
    mut commands: Commands,
    mut actions: MessageReader<SeatAction>,
    (board, mut shown): (Res<Board>, ResMut<ShownLinkGame>),
) {
    for action in actions.read().filter(|action| action.board == board.id()).map(|action| action.action) {
        shown.opened = None;
        // Another window may have played on, and its move is not the one that the player means to take back.
        let plies_seen = board.game().plies().len();
        commands.queue(change_game(shown.key.clone(), move |game| match action {
            Action::Resign if !game.is_over() => {
                (game.record.declaration, game.unsent) = (Some(Declaration::Resigned(game.side)), true);
            }
            Action::TakeBack if panel::can_take_back(game) && game.record.game.plies().len() == plies_seen => {
                game.record.game.undo();
                game.unsent = false;
            }
            _ => {}
        }));
    }
}

fn update_remote_game(shown: Res<ShownLinkGame>, games: Res<LinkGames>, mut remote: ResMut<RemoteGame>) {
    remote.0 = games.games.get(&shown.key).map(LinkGame::session);
}

fn archive_finished_game(shown: Res<ShownLinkGame>, games: Res<LinkGames>, mut archive: MessageWriter<ArchiveRequest>) {
    let finished = games.games.get(&shown.key).filter(|game| games.is_changed() && game.is_over());
    archive.write_batch(finished.map(LinkGame::session).and_then(ArchiveRequest::add_finished));
}

fn keep_own_move(
    mut commands: Commands,
    mut played: MessageReader<MovePlayed>,
    (board, games, mut shown): (Res<Board>, Res<LinkGames>, ResMut<ShownLinkGame>),
) {
    let has_played = played.read().any(|played| played.board == board.id());
    if has_played && games.games.get(&shown.key).is_some_and(|game| game.is_followed_by_own_move(board.game())) {
        let next = board.game().clone();
        commands.queue(change_game(shown.key.clone(), |game| {
            if game.is_followed_by_own_move(&next) {
                (game.record.game, game.unsent) = (next, true);
            }
        }));
        shown.opened = None;
    }
}
