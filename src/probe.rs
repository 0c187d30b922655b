//! What the tests and the benchmark need to drive the game and to look into it.
//! It changes with them, and is not for other programs.

use bevy::prelude::*;
use tablut_rules::{Piece, Square};

use crate::{
    computer::EngineClient,
    game::{ActiveSession, Board, MoveRequest, StartGame},
    input::Shortcut,
    layout::Layout,
    navigation,
    screens::{analysis::Analysis, lessons::LessonAttempt},
    storage::FileRequest,
    theme::{Cue, Fit, Theme},
    view::{BoardPiece, BoardSquare, Finale, Mark, Spark},
};
pub use bevy_egui::egui;

#[cfg(not(target_family = "wasm"))]
pub use crate::platform::desktop::headless_app;
pub use crate::{
    capabilities::Capabilities,
    computer::{EngineBackend, ReplySlot, SearchBatch},
    schedule::DrawPanels,
};

/// Draws the panel and the dialogs into an egui context that the caller runs.
pub fn draw_panels(world: &mut World, context: &egui::Context) -> Result {
    Ok(world.run_system_cached_with(crate::ui::draw_panels, Some(context.clone()))?)
}

/// The middle of a square, in logical pixels.
pub fn centre_of(world: &World, square: Square) -> Vec2 {
    let layout = world.resource::<Layout>();
    layout.pixel_of(square) / layout.scale_factor
}

/// The board and the panel, in physical pixels.
pub fn board_and_panel(world: &World) -> (Rect, Rect) {
    let layout = world.resource::<Layout>();
    (layout.board, layout.panel)
}

/// Whether the pictures have been drawn, and they and the layout are for a board of the size on show.
pub fn is_painted(world: &World) -> bool {
    let (art, size) = (world.resource::<crate::view::art::Art>(), world.resource::<Board>().game().rules().size());
    art.is_ready() && art.board_size() == size && world.resource::<Layout>().size == size
}

/// Each piece entity.
pub fn pieces(world: &mut World) -> Vec<(Square, Piece, Transform)> {
    world.query::<(&BoardPiece, &Transform)>().iter(world).map(|(piece, at)| (piece.square, piece.piece, *at)).collect()
}

/// Each square entity.
pub fn squares(world: &mut World) -> Vec<(Square, Transform)> {
    world.query::<(&BoardSquare, &Transform)>().iter(world).map(|(square, at)| (square.0, *at)).collect()
}

/// Each mark entity, such as `Road(e3, a3)`.
pub fn marks(world: &mut World) -> Vec<String> {
    world.query::<&Mark>().iter(world).map(|mark| format!("{mark:?}")).collect()
}

/// How many sparks are in the air, and how much of the result card shows.
pub fn finale(world: &mut World) -> (usize, f32) {
    (world.query::<&Spark>().iter(world).count(), world.resource::<Finale>().result_opacity)
}

/// The sounds asked for since the last call, such as `PutDown`.
pub fn take_cues(world: &mut World) -> Vec<String> {
    world.resource_mut::<Messages<Cue>>().drain().map(|cue| format!("{cue:?}")).collect()
}

/// Asks for a move in the player's own game, as any source would: from the seat of `side`, for a board that is `age`
/// changes old.
pub fn request(world: &mut World, side: tablut_rules::Side, age: u64, chosen: tablut_rules::Move) {
    let own = world.run_system_cached(|active: ActiveSession| active.own_session()).expect("a game is on the board");
    let mut request =
        MoveRequest { seat: own.seats.seat_of(side), ..MoveRequest::in_turn(&own.board, own.seats, chosen) };
    request.revision.changes -= age;
    world.write_message(request);
}

/// Does what the Undo button does.
pub fn undo(world: &mut World) {
    let undo = world.run_system_cached(|active: ActiveSession| active.undo()).expect("a game is on the board");
    world.write_message_batch(undo);
}

/// Does what the Rematch button does.
pub fn rematch(world: &mut World) {
    world.write_message(StartGame::Rematch);
}

/// Whether the wanted theme has been loaded, or has failed to load.
pub fn is_theme_applied(world: &World) -> bool {
    world.resource::<crate::theme::ThemeLibrary>().is_settled()
}

/// The theme on show, as "Customise" would write it.
pub fn theme_sheet(world: &World) -> String {
    let (_, sheet) = world.resource::<Theme>().export(None).pop().unwrap_or_default();
    String::from_utf8_lossy(&sheet).into_owned()
}

/// A piece of the theme on show, as RGBA.
pub fn piece_pixels(world: &World, piece: Piece, side: u32) -> Option<Vec<u8>> {
    let theme = world.resource::<Theme>();
    Some(theme.piece_picture(piece)?.rasterise(side, side, Fit::Contain)?.take_demultiplied())
}

/// A mark's picture in the theme on show, such as `hint`, as RGBA.
pub fn mark_pixels(world: &World, name: &str, side: u32) -> Option<Vec<u8>> {
    let picture = world.resource::<Theme>().picture("marks", &format!("{name}-picture"))?;
    Some(picture.rasterise(side, side, Fit::Contain)?.take_demultiplied())
}

/// The length in seconds of each sound of the theme on show.
pub fn sound_lengths(world: &World) -> Vec<(String, f32)> {
    let theme = world.resource::<Theme>();
    theme.sounds().map(|(cue, sound)| (format!("{cue:?}"), sound.duration().as_secs_f32())).collect()
}

/// The folders that the file manager was asked to open since the last call.
#[cfg(not(target_family = "wasm"))]
pub fn take_revealed(world: &mut World) -> Vec<std::path::PathBuf> {
    world.resource_mut::<Messages<crate::platform::desktop::OpenFolder>>().drain().map(|folder| folder.0).collect()
}

/// Puts a stand-in in the place of the engine's thread.
pub fn replace_engine(world: &mut World, backend: impl EngineBackend) {
    world.insert_resource(EngineClient::new(backend));
}

/// The files that were to be saved since the last call, and the texts that were to be copied.
pub fn take_exports(world: &mut World) -> (Vec<Vec<u8>>, Vec<String>) {
    let (mut saved, mut copied) = (Vec::new(), Vec::new());
    for request in world.resource_mut::<Messages<FileRequest>>().drain() {
        match request {
            FileRequest::Save { bytes, .. } => saved.push(bytes),
            FileRequest::Copy(text) => copied.push(text),
            FileRequest::CopyPicture(picture) => copied.push(format!("a picture of {} pixels", picture.width())),
            FileRequest::Open | FileRequest::Paste => {}
        }
    }
    (saved, copied)
}

/// How many past games have been read since they were listed.
pub fn games_read(world: &World) -> usize {
    world.resource::<crate::storage::Archive>().cached()
}

/// Whether a long job, such as reading a collection, is running.
pub fn has_jobs(world: &World) -> bool {
    !world.resource::<crate::jobs::Jobs>().is_empty()
}

/// Makes long jobs run between frames, as they do in a browser.
pub fn work_without_threads(world: &mut World) {
    world.resource_mut::<Capabilities>().has_threads = false;
    let jobs = crate::jobs::Jobs::from_world(world);
    world.insert_resource(jobs);
}

/// Every move that the lesson's step accepts, and the reply after which the next step follows.
pub fn lesson_solutions(world: &World) -> Option<(Vec<tablut_rules::Move>, Option<tablut_rules::Move>)> {
    let step = world.get_resource::<LessonAttempt>()?.step();
    Some((step.goal.solutions(world.resource::<Board>().game()), step.reply))
}

/// Whether a review is on show, and finished.
pub fn is_reviewed(world: &World) -> bool {
    let review = world.get_resource::<Analysis>().and_then(|analysis| analysis.review.as_ref());
    review.is_some_and(|review| review.progress().is_none())
}

/// Does what a screen reader does when it starts.
pub fn turn_on_screen_reader(world: &mut World) {
    crate::speech::set_enabled(world, true);
}

/// The latest announcements for a screen reader, each with its number.
pub fn announcements(world: &World) -> Vec<(u64, String)> {
    world.get_resource::<crate::speech::Announcer>().into_iter().flat_map(|all| all.latest()).cloned().collect()
}

/// Does what a browser's Back button does.
pub fn go_back(world: &mut World) {
    world.write_message(Shortcut::Back);
}

/// What a browser's tab remembers of where the player is.
pub fn place(world: &mut World) -> String {
    world.run_system_cached(navigation::place::save).expect("a game is on the board")
}

/// Does what a tab does with that when it is reloaded.
pub fn return_to(world: &mut World, place: String) {
    navigation::place::restore(world, &place);
}
