//! What the shortcut keys do in a game.

use super::view::GamePanelData;
use crate::{computer::AskComputer, screens::prelude::*};

pub(super) fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    view: GamePanelData,
    (mut actions, mut cursor): (MessageWriter<SeatAction>, MessageWriter<HistoryStep>),
    (mut questions, mut analyses): (MessageWriter<AskComputer>, MessageWriter<OpenAnalysis>),
    mut dialog: ResMut<NextState<Dialog>>,
) {
    for &shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Undo => _ = actions.write_batch(view.active.undo()),
            Shortcut::Redo => _ = actions.write_batch(view.active.redo()),
            Shortcut::Pause => _ = actions.write_batch(view.pause_or_resume()),
            Shortcut::Browse(step) => _ = cursor.write(step),
            Shortcut::Review => _ = analyses.write_batch(view.review()),
            Shortcut::Hint if let Some(seat) = view.local_seat_to_move() => {
                questions.write(AskComputer::Hint(seat));
                cursor.write(HistoryStep::PRESENT);
            }
            Shortcut::NewGame if !view.is_side_game() => dialog.set(Dialog::NewGame),
            Shortcut::Games if !view.is_side_game() => dialog.set(Dialog::Games),
            _ => {}
        }
    }
}

/// A remote game has no hints, and no key asks anything of the opponent.
pub(super) fn follow_remote_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    view: GamePanelData,
    (mut cursor, mut analyses): (MessageWriter<HistoryStep>, MessageWriter<OpenAnalysis>),
) {
    for &shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Browse(step) => _ = cursor.write(step),
            Shortcut::Review => _ = analyses.write_batch(view.review()),
            _ => {}
        }
    }
}
