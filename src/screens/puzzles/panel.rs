//! A puzzle's panel.

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt},
    filter::{PuzzleFilter, number_of},
    list::{show_count, show_grid},
    names::{grade_name, motif_name, task_in_words},
};
use crate::screens::{
    prelude::*,
    review::{self, EventRole},
    tutor::{self, Feedback, LearningProgress, TaskCard},
};

const CARD_HEIGHT: f32 = 222.0;

pub(super) fn show(
    panels: Panels,
    attempt: Res<PuzzleAttempt>,
    board: Res<Board>,
    filter: Res<PuzzleFilter>,
    progress: Res<LearningProgress>,
) {
    let (PuzzleAttempt { puzzle, exercise, .. }, game) = (&*attempt, board.game());
    panels.show_panel(|ui, gui| {
        let mut space = Space::of(ui);
        let list = gui.button(icon::SQUARES_FOUR, "puzzles", ButtonStyle::Bare).opens(Dialog::Puzzles);
        header(ui, gui, space.top(CONTROL), &title(gui.words, &attempt), vec![rules_button(gui), list]);
        let has_list = space.rect.height() >= 480.0;
        let height = if has_list { CARD_HEIGHT } else { space.rect.height() - CONTROL - space.gap };
        task(gui.words, &attempt, game, &progress).show(ui, gui, space.top(height));

        let mut buttons = Vec::from_iter(has_list.then(|| flip_button(gui)));
        buttons.push(tutor::again_button(gui).enabled(!game.plies().is_empty()));
        let next = filter.next(Some(puzzle), &progress).map(OpenPuzzle);
        if exercise.feedback == Feedback::Done {
            let analyse = OpenAnalysis::Of(Box::new(Session::new(game.clone())));
            buttons.push(gui.labelled(icon::MAGNIFYING_GLASS, "analyse").sends(analyse));
            buttons.push(gui.button(icon::ARROW_RIGHT, "puzzle-next", ButtonStyle::Primary).sends_if(next));
        } else {
            buttons.push(tutor::hint_button(gui, &*attempt));
            buttons.push(gui.labelled(icon::ARROW_RIGHT, "puzzle-skip").sends_if(next));
        }
        tutor::task_buttons(ui, gui, space.top(CONTROL), buttons);
        space.top(6.0);
        if has_list {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(space.rect));
            show_count(&mut ui, gui, *filter, &progress);
            scroll(&mut ui, |ui| show_grid(ui, gui, *filter, &progress, Some(puzzle)));
        }
    });
}

fn title(words: &Words, attempt: &PuzzleAttempt) -> String {
    match attempt.day {
        Some(_) => words.get("puzzle-daily"),
        None => words.with("puzzle-title", args![number = number_of(attempt.puzzle)]),
    }
}

/// What solving it has done for the rating and for the streak.
fn standing(words: &Words, attempt: &PuzzleAttempt, progress: &LearningProgress) -> String {
    let (rating, change) = progress.rating();
    let rating = words.with("puzzle-rating", args![rating = rating.to_string(), change = format!("{change:+}")]);
    let streak = words.with("puzzle-streak", args![days = progress.streak()]);
    [attempt.is_rated.then_some(rating), attempt.day.map(|_| streak)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn task<'a>(words: &Words, attempt: &'a PuzzleAttempt, game: &Game, progress: &LearningProgress) -> TaskCard<'a> {
    let (PuzzleAttempt { puzzle, exercise, .. }, rules) = (attempt, game.rules());
    let (all, left) = (usize::from(puzzle.moves()), attempt.moves_left(game));
    let answer = match exercise.feedback {
        Feedback::None if exercise.hints == 0 => None,
        Feedback::None if exercise.hints > 1 => Some(words.with("puzzle-shown", args![step = exercise.hints])),
        Feedback::None if puzzle.danger().is_some() => Some(words.get("puzzle-threat")),
        Feedback::None => puzzle.motifs().first().map(|motif| words.with("puzzle-idea", args![motif = motif.name()])),
        Feedback::Right => Some(words.with("puzzle-right", args![moves = left])),
        Feedback::Pending => None,
        Feedback::Wrong(Some((_, event))) => Some(review::describe(words, event, EventRole::Allowed)),
        Feedback::Wrong(None) => Some(words.with("puzzle-wrong", args![moves = left])),
        Feedback::Done => {
            let motifs: Vec<_> = puzzle.motifs().iter().map(|&motif| motif_name(words, motif)).collect();
            let is_clean = u8::from(attempt.is_clean).into();
            let id = if puzzle.danger().is_some() { "puzzle-held" } else { "puzzle-solved" };
            let solved = words.with(id, [("clean", is_clean), ("motifs", motifs.join(", ").into())]);
            Some(format!("{solved} {}", standing(words, attempt, progress)))
        }
    };
    // In a defence puzzle the card names the opponent's threat. The solver's own goal would be mistaken for the task.
    let goal =
        words.about_rules(if puzzle.danger().is_some() { "puzzle-danger" } else { "goal" }, rules, puzzle.side());
    // The attackers must know where the king is making for, and everybody how he is captured.
    let about = match *rules == Rules::classic() {
        true => goal,
        false => format!("{goal} {}", words.about_rules("puzzle-rules", rules, puzzle.side())),
    };
    TaskCard {
        id: egui::Id::new(puzzle.id()),
        exercise,
        caption: format!("{} · {}", grade_name(words, puzzle.grade()), words.rules_name(rules)),
        parts: (all - left, all),
        text: format!("{} {about}", task_in_words(words, puzzle, all)),
        answer,
    }
}
