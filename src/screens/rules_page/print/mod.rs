//! Print and play: a PDF with a board, the pieces to cut out, and a sheet of the rules in force.

mod document;
mod typeface;

use document::{Document, Font, PAGE};
use tablut_rules::Setup;

use super::sections;
use crate::{
    screens::prelude::*,
    storage::FileRequest,
    theme::{Fit, Theme},
    view::export::{Canvas, ExportOptions, Scene},
};

// The margins at the top and the bottom are wide enough for US Letter paper, which is shorter than A4.
const LEFT: f32 = 36.0;
const TOP: f32 = PAGE[1] - 56.0;
const BOTTOM: f32 = 56.0;
const WIDTH: f32 = PAGE[0] - 2.0 * LEFT;

const TITLE: (Font, f32) = (Font::Heading, 24.0);
const HEADING: (Font, f32) = (Font::Heading, 12.5);
const BODY: (Font, f32) = (Font::Body, 9.5);
const SMALL: (Font, f32) = (Font::Body, 8.0);
const LINE_SPACING: f32 = 1.38;

/// A system to run once, after a click.
pub(super) fn save(board: Res<Board>, theme: Res<Theme>, words: Res<Words>, mut files: MessageWriter<FileRequest>) {
    let rules = board.game().rules();
    let title = format!("{} · {}", words.get("game-title"), words.rules_name(rules));
    let options = ExportOptions { theme: theme.clone(), is_turned: false, has_coordinates: true, shows_roads: false };
    let mut document = Document::new(&theme);
    add_board(&mut document, &options, rules, &title, &words);
    document.next_page();
    add_pieces(&mut document, &options, rules, &words);
    document.next_page();
    add_rules(&mut document, rules, &title, &words);
    files.write(FileRequest::Save { name: "tablut.pdf".to_owned(), bytes: document.finish(&title) });
}

/// Writes a page's title and the paragraph under it, and gives the height at which they end.
fn add_title(document: &mut Document, title: &str, text: &str) -> f32 {
    let mut y = TOP - TITLE.1;
    document.text(title, TITLE, [LEFT, y]);
    y -= 6.0;
    for line in document.lines(text, BODY, WIDTH) {
        y -= BODY.1 * LINE_SPACING;
        document.text(&line, BODY, [LEFT, y]);
    }
    y - 16.0
}

fn add_board(document: &mut Document, options: &ExportOptions, rules: &Rules, title: &str, words: &Words) {
    /// About 200 to the inch.
    const PIXELS: u32 = 1450;
    let top = add_title(document, title, &words.get("print-board"));
    let image = document.add_image(&Canvas::new(options, rules, PIXELS).draw(&Scene::default()));
    document.place(image, [LEFT, (top + BOTTOM - WIDTH) / 2.0], WIDTH);
}

/// Each piece has a square of its own to cut round, which fits on a square of the board. There is a spare soldier of each side.
fn add_pieces(document: &mut Document, options: &ExportOptions, rules: &Rules, words: &Words) {
    let mut top = add_title(document, &words.get("print-pieces-title"), &words.get("print-pieces"));
    let side = 0.92 * WIDTH * (1.0 - 2.0 * options.theme.style.board.frame_width.0) / f32::from(rules.size());
    let (columns, mut count) = ((WIDTH / side) as usize, 0);
    for piece in Piece::ALL.into_iter().rev() {
        let picture = options.theme.piece_picture(piece).and_then(|picture| picture.rasterise(256, 256, Fit::Contain));
        let Some(image) = picture.map(|picture| document.add_image(&picture)) else { continue };
        for _ in 0..rules.start().squares_of(piece).len() + usize::from(piece != Piece::King) {
            let [x, y] = [LEFT + side * (count % columns) as f32, top - side * (count / columns + 1) as f32];
            document.place(image, [x + 2.0, y + 2.0], side - 4.0);
            document.page.set_stroke_gray(0.5).set_line_width(0.4).rect(x, y, side, side).stroke();
            count += 1;
        }
    }

    top -= side * count.div_ceil(columns) as f32 + 36.0;
    let size = (top - BOTTOM - 12.0).min(320.0);
    // House rules may fill the page with pieces.
    if size < 150.0 {
        document.next_page();
    }
    let (top, size) = if size < 150.0 { (TOP - HEADING.1, 320.0) } else { (top, size) };
    document.text(&words.get("print-start"), HEADING, [LEFT, top]);
    let start = Canvas::new(options, rules, 800).draw(&Scene::of_pieces(&Setup::from(rules.start())));
    let image = document.add_image(&start);
    document.place(image, [LEFT, top - 12.0 - size], size);
}

/// The rules page's text, in two columns.
fn add_rules(document: &mut Document, rules: &Rules, title: &str, words: &Words) {
    const GUTTER: f32 = 22.0;
    const COLUMN: f32 = (WIDTH - GUTTER) / 2.0;
    let mut top = add_title(document, title, "");
    let (mut x, mut y) = (LEFT, top);
    for section in sections::of(rules) {
        let paragraphs = [(vec![section.title], HEADING), (section.text, BODY), (section.rulings, SMALL)];
        let of_paragraph = |(ids, font): (Vec<&str>, _)| {
            let lines = document.lines(&sections::paragraph(words, rules, &ids), font, COLUMN);
            lines.into_iter().map(move |line| (line, font))
        };
        let lines: Vec<_> = paragraphs.into_iter().flat_map(of_paragraph).collect();
        if y - lines.iter().map(|(_, (_, size))| size * LINE_SPACING).sum::<f32>() < BOTTOM {
            if x > LEFT {
                document.next_page();
                top = TOP;
            }
            (x, y) = (if x > LEFT { LEFT } else { LEFT + COLUMN + GUTTER }, top);
        }
        for (line, font) in lines {
            y -= font.1 * LINE_SPACING;
            document.text(&line, font, [x, y]);
        }
        y -= 9.0;
    }
}
