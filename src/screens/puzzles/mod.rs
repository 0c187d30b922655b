//! The puzzles: positions in which the player must find a forced win, or the only move that holds.

mod attempt;
mod daily;
mod filter;
mod list;
mod names;
mod panel;
mod progress;
mod rating;

use attempt::{OpenPuzzle, PuzzleAttempt};
use filter::PuzzleFilter;

use crate::screens::{
    learn_menu,
    prelude::*,
    tutor::{self, Feedback, LearningProgress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<PuzzleAttempt>, tutor::add_tutor::<PuzzleAttempt>, add_late_message::<OpenPuzzle>));
    app.init_resource::<PuzzleFilter>().add_systems(Update, open.in_set(FrameSet::OpenScreen));
    let record =
        record_progress.run_if(resource_exists_and_changed::<PuzzleAttempt>).after(tutor::judge_move::<PuzzleAttempt>);
    let systems = (follow_shortcuts.in_set(FrameSet::Shortcuts), record.in_set(FrameSet::React));
    app.add_systems(Update, systems.in_set(Screen::Puzzle));
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::Puzzle));
    learn_menu::add_rows(app.add_dialog(Dialog::Puzzles, list::show_dialog), 3, list::menu_rows);
    learn_menu::add_suggestion(app, 3, |panels: Panels, progress: Res<LearningProgress>| {
        Some(list::daily_row(&panels.gui(), &progress))
    });
    app.add_systems(OnEnter(Screen::Puzzle), match_filter_to_puzzle);
}

fn open(mut commands: Commands, mut requests: MessageReader<OpenPuzzle>, progress: Res<LearningProgress>) {
    for &OpenPuzzle(puzzle) in requests.read() {
        let (attempt, session) = PuzzleAttempt::begin(puzzle, &progress);
        commands.queue(enter(attempt, session));
    }
}

/// The next puzzle has the rules and the kind of the open one, even after a reload. The daily puzzle leaves the choice alone.
fn match_filter_to_puzzle(attempt: Res<PuzzleAttempt>, mut filter: ResMut<PuzzleFilter>) {
    if attempt.day.is_none() {
        *filter = filter.like(attempt.puzzle);
    }
}

fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    (attempt, filter, progress): (Res<PuzzleAttempt>, Res<PuzzleFilter>, Res<LearningProgress>),
    mut requests: MessageWriter<OpenPuzzle>,
) {
    for _ in shortcuts.read().filter(|shortcut| matches!(shortcut, Shortcut::Next)) {
        requests.write_batch(filter.next(Some(attempt.puzzle), &progress).map(OpenPuzzle));
    }
}

/// Help is recorded at once, or reopening the puzzle would make it count as solved unaided.
fn record_progress(attempt: Res<PuzzleAttempt>, mut progress: ResMut<LearningProgress>) {
    if attempt.exercise.feedback == Feedback::Done {
        progress.solve(attempt.puzzle, attempt.is_clean);
        progress.daily.extend(attempt.day.map(|day| day.to_string()));
    } else if !attempt.is_clean && !progress.has_had_help(attempt.puzzle) && !progress.has_solved(attempt.puzzle) {
        progress.note_help(attempt.puzzle);
    }
}
