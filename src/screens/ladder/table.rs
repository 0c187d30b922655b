//! The player's wins, draws and losses, by rule set and side.

use std::collections::BTreeSet;

use super::{LadderResults, Verdict};
use crate::screens::prelude::*;

const SIDES: [Side; 2] = [Side::Defenders, Side::Attackers];

pub(super) fn show(ui: &mut Ui, gui: &Gui, results: &LadderResults) {
    let Gui { look, words, .. } = gui;
    subheading(ui, look, words.get("ladder-results"));
    if results.is_empty() {
        return small_print(ui, look, words.get("ladder-no-results"));
    }
    let show_row = |ui: &mut Ui, texts: [String; 3], font: egui::FontId, colour| {
        for (text, cell) in texts.iter().zip(cells(next_row(ui, 22.0), 3, GAP)) {
            put_line(ui, cell, Align2::LEFT_CENTER, text, font.clone(), colour);
        }
    };
    let [defending, attacking] = SIDES.map(|side| words.about("side", side));
    show_row(ui, [words.get("sets-title"), defending, attacking], look.small(), look.quiet_text);
    let names: BTreeSet<&str> = results.all().map(|result| result.rules.as_str()).collect();
    for name in names {
        let [defending, attacking] = SIDES.map(|side| {
            let games = || results.all().filter(|result| result.rules == name && result.side == side);
            let count = |verdict| games().filter(|result| result.verdict == verdict).count();
            format!("{} · {} · {}", count(Verdict::Won), count(Verdict::Drawn), count(Verdict::Lost))
        });
        show_row(ui, [words.with("set-name", args![name = name]), defending, attacking], look.body(), look.text);
    }
    small_print(ui, look, words.get("ladder-columns"));
}
