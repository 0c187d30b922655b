//! Hands out the position on show as a picture, and a game as an animated GIF.

use bevy::window::RequestRedraw;
use web_time::{Duration, Instant};

use crate::{
    notices::{Notice, Notices},
    screens::prelude::*,
    storage::FileRequest,
    theme::Theme,
    view::{
        Overlay, ShownPosition,
        export::{Canvas, ExportOptions, GifWriter, PICTURE_PIXELS, Scene},
    },
};

/// The id of the message beside which a [`ClickResult`] says what was copied.
pub(crate) const SHARE_RESULT: &str = "games-present";

/// How long a frame works on the GIF. A browser has no other thread to do it on.
const WORK_IN_A_FRAME: Duration = Duration::from_millis(120);

/// The GIF that is being made, and the name to save it under. It goes on if its dialog is closed.
#[derive(Resource)]
pub(crate) struct GifExport(GifWriter, String);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_gif.run_if(resource_exists::<GifExport>).in_set(FrameSet::Export));
}

pub(super) fn file_name(session: &Session, extension: &str) -> String {
    format!("tablut-{}.{extension}", session.info.id.date().replace('.', "-"))
}

/// Draws the three buttons or, while a GIF is being made, its progress.
pub(super) fn buttons(ui: &mut Ui, gui: &Gui, gif: Option<&GifExport>, session: impl FnOnce() -> Session) {
    if let Some(GifExport(writer, _)) = gif {
        let (row, share) = (next_row(ui, CONTROL), writer.progress());
        let (room, cancel) = (row.with_max_x(row.right() - CONTROL - 12.0), row.with_min_x(row.right() - CONTROL));
        let text = gui.words.with("gif-running", args![number = (share * 100.0).round()]);
        put_line(ui, room, Align2::LEFT_TOP, &text, gui.look.body(), gui.look.text);
        progress_bar(ui, gui.look, room.with_min_y(room.bottom() - 14.0).with_max_y(room.bottom() - 6.0), share);
        let stop = gui.button(icon::X, "gif-cancel", ButtonStyle::Icon);
        stop.does(|commands| commands.remove_resource::<GifExport>()).show(ui, gui, cancel);
        return;
    }
    let ways = [(icon::IMAGE, "picture-save"), (icon::COPY, "picture-copy"), (icon::FILM_STRIP, "gif-save")];
    match button_grid(ui, gui, 3, ways.map(|(icon, id)| gui.labelled(icon, id))) {
        Some(2) => gui.act(|commands| commands.run_system_cached_with(begin_gif, session())),
        Some(way) => gui.act(|commands| {
            commands.run_system_cached_with(share_picture, (way == 0).then(|| file_name(&session(), "png")))
        }),
        None => {}
    }
}

/// With no name to save it under, the picture is copied.
fn share_picture(
    In(name): In<Option<String>>,
    (board, shown, overlay): (Res<Board>, Res<ShownPosition>, Res<Overlay>),
    (theme, settings, words): (Res<Theme>, Res<Settings>, Res<Words>),
    (mut files, mut result): (MessageWriter<FileRequest>, ResMut<ClickResult>),
) {
    let mut scene = Scene::of_game(board.game(), shown.plies, settings.road_warnings);
    scene.marks.extend(&overlay.marks);
    let picture =
        Canvas::new(&ExportOptions::new(&theme, &settings), board.game().rules(), PICTURE_PIXELS).draw(&scene);
    result.0 = name.is_none().then(|| (SHARE_RESULT, words.get("copied-picture")));
    files.write(match name {
        Some(name) => FileRequest::Save { name, bytes: picture.encode_png().expect("a PNG can be written to memory") },
        None => FileRequest::CopyPicture(picture),
    });
}

fn begin_gif(
    In(session): In<Session>,
    mut commands: Commands,
    (theme, settings, mut notices): (Res<Theme>, Res<Settings>, ResMut<Notices>),
) {
    let name = file_name(&session, "gif");
    match GifWriter::new(&ExportOptions::new(&theme, &settings), session.record()) {
        Ok(writer) => commands.insert_resource(GifExport(writer, name)),
        Err(cause) => notices.push(Notice::CannotExport(cause.in_file(name))),
    }
}

fn write_gif(mut commands: Commands, mut gif: ResMut<GifExport>, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    let began = Instant::now();
    while gif.0.write_next() {
        if began.elapsed() >= WORK_IN_A_FRAME {
            return;
        }
    }
    commands.queue(|world: &mut World| {
        let Some(GifExport(writer, name)) = world.remove_resource() else { return };
        world.write_message(FileRequest::Save { name, bytes: writer.finish() });
    });
}
