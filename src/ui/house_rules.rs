//! Changes the options of the next game's rules. A change that would contradict another is refused, with the reason.

use bevy_egui::egui::Ui;
use tablut_rules::{
    Rules, RulesError, Side, SquareSet,
    rule_file::{Encirclement, Goal, HeldThrone, Repetition, RuleFile, Shieldwall},
};

use super::{
    Command, Model,
    dialog::Dialog,
    icon,
    new_game::choose,
    orders::Report,
    widgets::{Button, CONTROL, Face, button_row, choices, next_row, remark, subheading, switch},
};
use crate::opening::FileErrand;

pub(super) const NAME: &str = "house";

struct Editor<'a, 'b> {
    ui: &'a mut Ui,
    model: &'a Model<'b>,
    file: &'a RuleFile,
    command: Option<Command>,
}

impl Editor<'_, '_> {
    /// `place` is the label of the option, under which a refusal shows.
    fn change(&mut self, place: &'static str, change: impl FnOnce(&mut RuleFile)) {
        let mut file = self.file.clone();
        change(&mut file);
        if self.model.settings.lineup.rules.is_built_in() {
            NAME.clone_into(&mut file.name);
        }
        let refuse = |text| Command::Report(Report { place, text });
        let words = self.model.words;
        self.command = Some(match Rules::from_file(file) {
            Ok(rules) if rules.outcome(&rules.start()).is_some() => refuse(words.get("house-over-at-once")),
            Ok(rules) => choose(self.model, |lineup| lineup.choose_rules(rules.built_in_twin().unwrap_or(rules))),
            Err(RulesError::Value { key: "endings.order", .. }) => refuse(words.get("house-fort-needs-corners")),
            Err(other) => refuse(words.with("cause-contradiction", [("detail", other.to_string().into())])),
        });
    }

    fn heading(&mut self, title: &str) {
        self.ui.add_space(6.0);
        subheading(self.ui, self.model.look, self.model.words.get(title));
    }

    fn flag(&mut self, label: &'static str, is_on: bool, set: impl FnOnce(&mut RuleFile, bool)) {
        let spacing = std::mem::take(&mut self.ui.spacing_mut().item_spacing.y);
        if switch(self.ui, self.model.look, &self.model.words.get(label), is_on) {
            self.change(label, |file| set(file, !is_on));
        }
        self.ui.spacing_mut().item_spacing.y = spacing;
        self.model.show_report(self.ui, label, self.model.look.warning);
    }

    fn choice<T: Copy + PartialEq>(
        &mut self,
        label: &'static str,
        options: &[(T, String)],
        field: fn(&mut RuleFile) -> &mut T,
    ) {
        let (look, chosen) = (self.model.look, *field(&mut self.file.clone()));
        self.ui.label(self.model.words.get(label));
        let buttons = options.iter().enumerate().map(|(index, (value, label))| Button {
            icon: "",
            label: label.clone(),
            face: Face::Tab(*value == chosen),
            command: Some(index),
        });
        let per_row = if options.len() == 4 { 2 } else { 3 };
        if let Some(index) = self.ui.push_id(label, |ui| choices(ui, look, per_row, buttons)).inner {
            self.change(label, |file| *field(file) = options[index].0);
        }
        self.model.show_report(self.ui, label, look.warning);
    }

    fn named<T: Copy, const N: usize>(&self, options: [(T, &str); N]) -> [(T, String); N] {
        options.map(|(value, id)| (value, self.model.words.get(id)))
    }

    fn king(&mut self, has_throne: bool) {
        let counts = |counts: &[u8]| counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>();
        self.heading("house-king");
        let goals = self.named([(Goal::Edge, "house-goal-edge"), (Goal::Corner, "house-goal-corner")]);
        self.choice("house-goal", &goals, |file| &mut file.king.goal);
        self.choice("house-captors", &counts(&[2, 4]), |file| &mut file.king.captors_elsewhere);
        if has_throne {
            self.choice("house-captors-beside", &counts(&[2, 3, 4]), |file| &mut file.king.captors_beside_throne);
            self.choice("house-captors-on", &counts(&[2, 4]), |file| &mut file.king.captors_on_throne);
        }
        self.flag("house-armed", self.file.king.armed, |file, is_on| file.king.armed = is_on);
    }

    fn board(&mut self, has_throne: bool) {
        let RuleFile { throne, hostile_to_soldiers: hostile, shieldwall, .. } = self.file;
        self.heading("house-board");
        self.flag("house-throne", has_throne, |file, is_on| {
            file.board.throne = (!is_on).then_some(SquareSet::EMPTY);
            let hostile = &mut file.hostile_to_soldiers;
            (hostile.throne, hostile.throne_spares, hostile.held_throne) = (false, None, HeldThrone::Never);
            file.hostile_to_king.throne = false;
        });
        if has_throne {
            self.flag("house-return", throne.king_may_return, |file, is_on| file.throne.king_may_return = is_on);
            self.flag("house-crossing", throne.may_be_crossed, |file, is_on| file.throne.may_be_crossed = is_on);
            self.flag("house-hostile-throne", hostile.throne, |file, is_on| {
                (file.hostile_to_soldiers.throne, file.hostile_to_soldiers.throne_spares) = (is_on, None);
            });
        }
        self.flag("house-hostile-corners", hostile.corners, |file, is_on| file.hostile_to_soldiers.corners = is_on);
        self.flag("house-hostile-edge", hostile.edge, |file, is_on| file.hostile_to_soldiers.edge = is_on);
        self.flag("house-shieldwall", *shieldwall != Shieldwall::Off, |file, is_on| {
            let kind = if file.king.goal == Goal::Corner { Shieldwall::WithCorners } else { Shieldwall::BetweenPieces };
            file.shieldwall = if is_on { kind } else { Shieldwall::Off };
        });
    }

    fn endings(&mut self) {
        self.heading("house-endings");
        self.flag("house-fort", self.file.has_edge_forts(), RuleFile::set_edge_forts);
        let rings = self.named([
            (Encirclement::King, "house-ring-king"),
            (Encirclement::AllDefenders, "house-ring-all"),
            (Encirclement::Off, "house-never"),
        ]);
        self.choice("house-ring", &rings, |file| &mut file.endings.encirclement);
        let repetitions = self.named([
            (Repetition::Draw, "house-repetition-draw"),
            (Repetition::DefendersLose, "house-repetition-defenders"),
            (Repetition::MoverLoses, "house-repetition-mover"),
            (Repetition::Off, "house-repetition-off"),
        ]);
        self.choice("house-repetition", &repetitions, |file| &mut file.endings.repetition);
    }
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Command> {
    let (rules, look) = (&model.settings.lineup.rules, model.look);
    let mut editor = Editor { ui, model, file: rules.file(), command: None };
    let sides = Side::BOTH.map(|side| (side, model.words.about("side", side)));
    editor.choice("house-first-move", &sides, |file| &mut file.first_move);
    editor.king(!rules.throne().is_empty());
    editor.board(!rules.throne().is_empty());
    editor.endings();
    let changed = editor.command;

    ui.add_space(6.0);
    remark(ui, look, model.words.get("house-file"));
    let save = FileErrand::Save { name: "house-rules.toml".to_owned(), text: rules.file().to_toml() };
    let buttons = vec![
        model.button(icon::DOWNLOAD_SIMPLE, "file-save", Face::Label, Command::File(save)),
        model.button(icon::FOLDER_OPEN, "file-open", Face::Label, Command::File(FileErrand::Open)),
    ];
    let (files, last) = (next_row(ui, CONTROL), next_row(ui, CONTROL));
    let file = button_row(ui, look, files, buttons);
    model.button("", "done", Face::Primary, Command::Open(Dialog::NewGame)).show(ui, look, last).or(file).or(changed)
}
