//! `tablut picture`. It opens no window.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use tablut_rules::{MAX_TEXT_BYTES, Record, decode_text};

use super::{Folders, replace_file, theme_commands::report, theme_folder::read_file};
use crate::{
    fault::{Cause, Fault},
    platform::desktop::{Options, svg},
    settings::{DEFAULT_THEME, Settings},
    storage::saved_game,
    view::export::{Canvas, ExportOptions, GifWriter, PICTURE_PIXELS, Scene},
};

/// Draws the record in `file` to `out`, in the theme of `options` or else in the default one.
///
/// A name that ends in `.png` or `.svg` gets the position after `ply` plies, by default the last. One that ends in `.gif`
/// gets the game up to there as an animation. Returns what to tell the user, in their language: that it is done, or why
/// it is not.
pub fn draw_picture(options: &Options, file: &Path, out: &Path, ply: Option<usize>) -> Result<String, String> {
    let draw = || {
        let record = read_record(file, ply).map_err(|fault| vec![fault.in_file(file.display())])?;
        let theme = Folders::for_options(options).load(options.theme.as_deref().unwrap_or(Path::new(DEFAULT_THEME)))?;
        let bytes = encode(&ExportOptions::new(&theme, &Settings::default()), record, out);
        let written = bytes.and_then(|bytes| replace_file(out, &bytes).map_err(|error| Cause::from(&error)));
        written.map_err(|cause| vec![cause.in_file(out.display())])
    };
    report(options, draw(), "file-written", out)
}

/// The record, with only its first `ply` plies if that is given.
fn read_record(file: &Path, ply: Option<usize>) -> Result<Record, Fault> {
    let bytes = read_file(file, MAX_TEXT_BYTES as usize).map_err(|error| Cause::from(&error))?;
    let record = saved_game::read(&decode_text(&bytes))?.info.record;
    let (mut game, all) = (record.game.clone(), record.game.plies().len());
    match ply.unwrap_or(all) {
        ply if ply > all => return Err(Cause::new("cause-no-such-ply").with("ply", ply).with("all", all).into()),
        ply => (ply..all).for_each(|_| _ = game.undo()),
    }
    Ok(record.with_game(game))
}

fn encode(options: &ExportOptions, record: Record, out: &Path) -> Result<Vec<u8>, Cause> {
    let scene = Scene::of_record(&record, record.game.plies().len(), options.shows_roads);
    let canvas = || Canvas::new(options, record.game.rules(), PICTURE_PIXELS);
    match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(canvas().draw(&scene).encode_png().expect("a PNG can be written to memory")),
        Some("svg") => {
            let mut canvas = canvas();
            Ok(svg::write(canvas.side(), canvas.layers(&options.theme, &scene)).into_bytes())
        }
        Some("gif") => {
            let (mut writer, mut terminal) =
                (GifWriter::new(options, record)?, Some(io::stderr()).filter(IsTerminal::is_terminal));
            while writer.write_next() {
                terminal.iter_mut().for_each(|terminal| _ = write!(terminal, "{:3.0}%\r", 100.0 * writer.progress()));
            }
            Ok(writer.finish())
        }
        _ => Err(Cause::new("cause-picture-kind")),
    }
}
