//! Counts a game when it ends, and notes whether the player had help in it.

use super::{LadderResults, Verdict, level_above};
use crate::{
    computer::AskComputer,
    screens::prelude::*,
    storage::{Archive, SavedFile, backup::BackupRequest, saved_game, zip_file},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Analysis), note_analysis);
    // A game that was played before there were results may have been here all along, or have come with a backup.
    let has_no_results = |results: Res<LadderResults>| results.is_empty();
    let is_restoring = |mut requests: MessageReader<BackupRequest>| {
        let is_old = |request: &&BackupRequest| match request {
            BackupRequest::Restore { bytes, .. } => !zip_file::holds(bytes, LadderResults::NAME),
            _ => false,
        };
        requests.read().filter(is_old).count() > 0
    };
    let is_due = run_once.and_then(has_no_results).or_eager(is_restoring);
    let systems = (count_past_games.run_if(is_due), (note_help, count_game).chain().in_set(Screen::Game));
    app.add_systems(Update, systems.chain().in_set(FrameSet::React));
}

fn note_help(
    (mut questions, mut actions): (MessageReader<AskComputer>, MessageReader<SeatAction>),
    (seats, mut info): (Res<Seats>, ResMut<GameInfo>),
) {
    let hints = questions.read().filter(|question| matches!(question, AskComputer::Hint(_))).count();
    let take_backs = actions.read().filter(|action| matches!(action.action, Action::TakeBack)).count();
    if hints + take_backs > 0 && seats.against_computer().is_some() {
        info.record.set_tag(saved_game::HELPED_TAG, "1");
    }
}

/// Opening the analysis board on a game that is still going on is help too.
fn note_analysis(
    (board, stack): (Res<Board>, Res<ScreenStack>),
    mut requests: MessageReader<OpenAnalysis>,
    mut background: ResMut<BackgroundGame>,
) {
    let is_copy = stack.depth() == 1 && requests.read().any(|request| !matches!(request, OpenAnalysis::Of(_)));
    let is_analysed = |own: &Session| {
        let (plies, analysed) = (own.board.game().plies(), board.game().plies());
        let is_live = own.board.ending().is_none() && own.seats.against_computer().is_some();
        is_live && !plies.is_empty() && (is_copy || !analysed.is_empty() && plies.starts_with(analysed))
    };
    if background.0.as_ref().is_some_and(is_analysed) {
        background.0.iter_mut().for_each(|own| own.info.record.set_tag(saved_game::HELPED_TAG, "1"));
    }
}

/// A game that was already over when it came onto the board is not counted. After a win, the new-game dialog offers the
/// next level.
fn count_game(
    active: ActiveSession,
    mut in_progress: Local<Option<BoardId>>,
    (mut results, mut settings): (ResMut<LadderResults>, ResMut<Settings>),
) {
    let (board, info) = (&active.board, &active.info);
    let before = std::mem::replace(&mut *in_progress, board.ending().is_none().then(|| board.id()));
    let unaided = info.record.tag(saved_game::HELPED_TAG).is_none();
    let has_ended = before == Some(board.id()) && in_progress.is_none();
    let Some(result) = has_ended.then(|| results.count(&active.session(), unaided).cloned()).flatten() else { return };
    if result.verdict == Verdict::Won && settings.new_game.level == result.level {
        settings.new_game.level = level_above(result.level).unwrap_or(result.level);
    }
}

/// Counts the games of a release that kept no results. Whether the player had help in them is not known.
fn count_past_games(archive: Res<Archive>, mut results: ResMut<LadderResults>) {
    let mut counted = results.clone();
    archive.games_against_computer().for_each(|game| _ = counted.count(&game, false));
    results.set_if_neq(counted);
}
