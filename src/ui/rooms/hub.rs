//! The dialog that leads to the lessons, the puzzles, the review, the analysis board, the editor and the rules.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use tablut_puzzles::Puzzle;

use crate::{
    learn::{Lesson, todays_puzzle},
    rooms::{Go, Room},
    ui::{
        Command, Model,
        dialog::Dialog,
        icon, small_board,
        widgets::{fitted, next_row, put_text, shrunk, tile},
    },
};

const HEIGHT: f32 = 72.0;

/// With no icon it shows today's puzzle.
struct Door {
    icon: Option<&'static str>,
    title: &'static str,
    detail: String,
    /// With none it is shut, and `detail` says why.
    command: Option<Command>,
}

pub(in crate::ui) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let (Model { words, progress, .. }, daily) = (model, todays_puzzle());
    let door = |icon, title, detail, command| Door { icon: Some(icon), title, detail, command: Some(command) };
    let count = |id, done: usize, all: usize| words.with(id, [("done", done.into()), ("all", all.into())]);
    let solved = Puzzle::built_in().iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    let lessons = match progress.next_lesson().filter(|_| progress.lessons_finished() == 0) {
        Some(first) => Command::Go(Go::Lesson(first)),
        None => Command::Open(Dialog::Lessons),
    };
    let today = match progress.has_solved(daily) {
        true => words.get("learn-daily-solved"),
        false => model.puzzle_task(daily, daily.moves().into()),
    };
    let analyse = if model.rooms.study().is_some() { Command::Close } else { Command::Study { with_review: false } };
    let mut doors = vec![
        door(
            icon::GRADUATION_CAP,
            "lessons",
            count("learn-lessons", progress.lessons_finished(), Lesson::all().len()),
            lessons,
        ),
        door(icon::BOOK_OPEN_TEXT, "rules", words.get("learn-rules"), Command::Open(Dialog::Rules)),
        door(
            icon::PUZZLE_PIECE,
            "puzzles",
            count("learn-puzzles", solved, Puzzle::built_in().len()),
            Command::Open(Dialog::Puzzles),
        ),
        Door { icon: None, title: "puzzle-daily", detail: today, command: Some(Command::Go(Go::Puzzle(daily))) },
    ];
    if matches!(model.rooms.here(), None | Some(Room::SideGame(_))) && !model.board.game().plies().is_empty() {
        doors.push(door(
            icon::CHART_LINE,
            "review-game",
            words.get("learn-review"),
            Command::Study { with_review: true },
        ));
    }
    let analysis = door(icon::MAGNIFYING_GLASS, "analysis-board", words.get("learn-analysis"), analyse);
    doors.push(match model.rooms.draft().is_some_and(|draft| draft.game().is_err()) {
        true => Door { detail: words.get("learn-analysis-shut"), command: None, ..analysis },
        false => analysis,
    });
    let edit = |detail, command| door(icon::PENCIL_RULER, "editor", words.get(detail), command);
    match (model.rooms.draft(), model.kept_editor.draft()) {
        (Some(_), _) => doors.push(edit("learn-editor", Command::Close)),
        (None, None) => doors.push(edit("learn-editor", Command::EditPosition)),
        (None, Some(kept)) => doors.extend([
            edit("learn-editor-kept", Command::Go(Go::Edit(Box::new(kept.clone())))),
            door(icon::GRID_NINE, "editor-this", words.get("learn-editor-this"), Command::EditPosition),
        ]),
    }
    doors.into_iter().fold(None, |command, door| {
        let rect = next_row(ui, HEIGHT);
        door.show(ui, model, rect).or(command)
    })
}

impl Door {
    fn show(self, ui: &Ui, model: &Model, rect: Rect) -> Option<Command> {
        let (look, title) = (model.look, model.words.get(self.title));
        let is_clicked = tile(ui, look, rect, &title, false);
        let picture = Rect::from_min_size(rect.min, Vec2::splat(HEIGHT)).shrink(7.0);
        let (ink, accent) =
            if self.command.is_some() { (look.text, look.accent) } else { (look.quiet_text, look.quiet_text) };
        match self.icon {
            Some(icon) => {
                _ = ui.painter().text(picture.center(), Align2::CENTER_CENTER, icon, look.icon(2.1), accent.into())
            }
            None => {
                let game = todays_puzzle().game();
                small_board::show(ui, model, picture, game.rules(), game.position());
            }
        }
        let text = rect.shrink(6.0).with_min_x(picture.right() + 12.0);
        let title = fitted(ui, &title, look.strong(), ink.into(), text.width());
        let room = text.size() - vec2(0.0, title.size().y);
        let detail = shrunk(ui, &self.detail, look.small(), look.quiet_text.into(), room);
        let corner = text.left_center() - vec2(0.0, (title.size().y + detail.size().y + 2.0) / 2.0);
        put_text(ui, corner + vec2(0.0, title.size().y + 2.0), Align2::LEFT_TOP, detail);
        ui.painter().galley(corner, title, ink.into());
        self.command.filter(|_| is_clicked)
    }
}
