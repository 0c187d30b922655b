//! What a text that was opened leaves to the player: which of its games, or under which rules.

use bevy_egui::egui::Ui;
use tablut_rules::{Rules, Side};

use super::{
    Command, Model,
    game_list::{self, Row},
    widgets::{Button, Face, choices, remark},
};
use crate::{
    fault::Fault,
    notices::Notice,
    opening::{Arrival, Contents, Opening},
};

pub(super) fn games(ui: &mut Ui, model: &Model) -> Option<Command> {
    let (Contents::Games(collection), words) = (&model.opened.contents, model.words) else { return None };
    ui.label(words.with("opened-count", [("count", collection.records.len().into())]));
    if let Some(rules) = &collection.assumed_rules {
        remark(ui, model.look, words.with("opened-assumed", [("rules", model.rules_name(rules).into())]));
    }
    game_list::show(ui, collection.records.len(), |ui, index, rect| {
        let record = &collection.records[index];
        let name = |side: Side| record.tag(&side.to_string()).map_or_else(|| words.about("side", side), str::to_owned);
        let date = record
            .tag("date")
            .map_or_else(|| words.with("opened-number", [("number", (index + 1).into())]), str::to_owned);
        let row =
            Row { record, players: Side::BOTH.map(name), date, verb: words.get("opened-open"), buttons: Vec::new() };
        row.show(ui, model, rect)?;
        let refuse = |cause| Command::Tell(Notice::CannotOpen(Fault::from(cause).in_file(index + 1)));
        Some(Opening::of(record, model.rooms).map_or_else(refuse, |opening| match opening {
            Opening::Game(command) => Command::Game(command),
            Opening::Room(order) => Command::Go(order),
        }))
    })
}

pub(super) fn unfit(ui: &mut Ui, model: &Model) -> Option<Command> {
    let Contents::Unfit { arrival, fault, fitting } = &model.opened.contents else { return None };
    ui.label(model.words.get("opened-unfit"));
    remark(ui, model.look, fault.describe(model.words));
    ui.label(model.words.get("opened-fitting"));
    let button = |rules: &Rules| Button {
        icon: "",
        label: model.rules_name(rules),
        face: if fitting.len() == 1 { Face::Primary } else { Face::Label },
        command: Some(Command::Reopen(Box::new(Arrival { rules: Some(rules.clone()), ..arrival.clone() }))),
    };
    choices(ui, model.look, 2, fitting.iter().map(button))
}
