//! Changes the name and the options of the next game's rules. A change that would contradict another is refused, with the reason.

use tablut_rules::{
    RulesError,
    rule_file::{Encirclement, Goal, HeldThrone, Repetition, RuleFile, Shieldwall},
};

use super::options::LONGEST_NAME;
use crate::{
    i18n::{free_rules_name, has_given_name},
    screens::prelude::*,
    storage::{FileRequest, HouseRules},
};

/// What the player does to the next game's rules.
#[derive(Message, Clone)]
pub(super) enum HouseRulesEdit {
    Change(Box<Rules>),
    Delete,
}

/// Picks one option out of a rule file.
type RuleField<T> = fn(&mut RuleFile) -> &mut T;

/// The controls of the dialog, as they are laid out one after another.
struct Form<'a> {
    ui: &'a mut Ui,
    gui: &'a Gui<'a>,
    rules: &'a Rules,
    file: &'a RuleFile,
    house_rules: &'a HouseRules,
}

impl Form<'_> {
    /// `place` is the label of the option, under which a refusal shows.
    fn change(&mut self, place: &'static str, change: impl FnOnce(&mut RuleFile)) {
        let (mut file, words) = (self.file.clone(), self.gui.words);
        // A built-in rule set stays as it is, and the change begins new house rules.
        if self.rules.is_built_in() {
            file.name = self.free_name();
        }
        change(&mut file);
        let refusal = match Rules::from_file(file) {
            Ok(rules) if rules.outcome(&rules.start()).is_some() => words.get("house-over-at-once"),
            Ok(rules) => return self.gui.send(HouseRulesEdit::Change(Box::new(rules))),
            Err(RulesError::Value { key: "endings.order", .. }) => words.get("house-fort-needs-corners"),
            Err(other) => words.with("cause-contradiction", args![detail = other.to_string()]),
        };
        self.gui.change(move |result: &mut ClickResult| result.0 = Some((place, refusal)));
    }

    fn free_name(&self) -> String {
        free_rules_name(|name| self.house_rules.all().any(|rules| rules.name() == name))
    }

    fn name(&mut self) {
        let (gui, row) = (self.gui, next_row(self.ui, CONTROL));
        let saved = if has_given_name(self.rules) { &self.file.name } else { "" };
        let label = &gui.words.get("house-name");
        let id = self.ui.id().with(label);
        // What is being typed may pass through a name that counts as none, as "house rules" does.
        let typing = self.ui.data(|data| data.get_temp::<String>(id));
        let typing = typing.filter(|_| self.ui.memory(|memory| memory.has_focus(id)));
        let text = typing.as_deref().unwrap_or(saved);
        let typed = Field { id, label, text, limit: LONGEST_NAME, is_multiline: false }.show(self.ui, gui, row);
        self.ui.data_mut(|data| data.insert_temp(id, typed.as_deref().unwrap_or(text).to_owned()));
        if let Some(typed) = typed {
            let name = if typed.trim().is_empty() { self.free_name() } else { typed };
            self.change("house-name", |file| file.name = name);
        }
    }

    fn heading(&mut self, title: &str) {
        self.ui.add_space(6.0);
        subheading(self.ui, self.gui.look, self.gui.words.get(title));
    }

    fn flag(&mut self, label: &'static str, is_on: bool, set: impl FnOnce(&mut RuleFile, bool)) {
        let spacing = std::mem::take(&mut self.ui.spacing_mut().item_spacing.y);
        if switch(self.ui, self.gui.look, &self.gui.words.get(label), is_on) {
            self.change(label, |file| set(file, !is_on));
        }
        self.ui.spacing_mut().item_spacing.y = spacing;
        self.gui.show_click_result(self.ui, label, self.gui.look.warning);
    }

    fn choice<T: Copy + PartialEq>(&mut self, label: &'static str, options: &[(T, String)], field: RuleField<T>) {
        self.choice_with(label, options, field, |_| {});
    }

    /// `follow` brings the options that depend on this one into line.
    fn choice_with<T: Copy + PartialEq>(
        &mut self,
        label: &'static str,
        options: &[(T, String)],
        field: RuleField<T>,
        follow: fn(&mut RuleFile),
    ) {
        let (look, chosen) = (self.gui.look, *field(&mut self.file.clone()));
        self.ui.label(self.gui.words.get(label));
        let buttons =
            options.iter().map(|(value, label)| Button::new("", label.clone(), ButtonStyle::Tab(*value == chosen)));
        let per_row = if options.len() == 4 { 2 } else { 3 };
        let clicked = self.ui.push_id(label, |ui| button_grid(ui, self.gui, per_row, buttons)).inner;
        if let Some(value) = clicked.map(|index| options[index].0).filter(|&value| value != chosen) {
            self.change(label, |file| {
                *field(file) = value;
                follow(file);
            });
        }
        self.gui.show_click_result(self.ui, label, look.warning);
    }

    fn named<T: Copy, const N: usize>(&self, options: [(T, &str); N]) -> [(T, String); N] {
        options.map(|(value, id)| (value, self.gui.words.get(id)))
    }

    fn king(&mut self, has_throne: bool) {
        let counts = |counts: &[u8]| counts.iter().map(|&count| (count, count.to_string())).collect::<Vec<_>>();
        self.heading("house-king");
        let goals = self.named([(Goal::Edge, "house-goal-edge"), (Goal::Corner, "house-goal-corner")]);
        self.choice("house-goal", &goals, |file| &mut file.king.goal);
        let follow = |file: &mut RuleFile| set_hostile_corners(file, has_hostile_corners(file));
        self.choice_with("house-captors", &counts(&[2, 4]), |file| &mut file.king.captors_elsewhere, follow);
        if has_throne {
            let (options, follow) = (counts(&[2, 3, 4]), |file: &mut RuleFile| file.hostile_to_king.throne = false);
            self.choice_with("house-captors-beside", &options, |file| &mut file.king.captors_beside_throne, follow);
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
            self.flag("house-crossing", throne.may_be_crossed, |file, is_on| {
                (file.throne.may_be_crossed, file.throne.closed_to) = (is_on, None);
            });
            if throne.may_be_crossed {
                self.flag("house-crossing-attackers", throne.may_be_crossed_by(Side::Attackers), |file, is_on| {
                    file.throne.closed_to = (!is_on).then_some(Side::Attackers);
                });
            }
            let is_hostile = self.file.is_empty_throne_hostile();
            self.flag("house-hostile-throne", is_hostile, |file, is_on| {
                let hostile = &mut file.hostile_to_soldiers;
                (hostile.throne, hostile.throne_spares) = (is_on, None);
                if hostile.held_throne == HeldThrone::Always {
                    hostile.held_throne = HeldThrone::Never;
                }
            });
            if self.file.king.captors_beside_throne == 2 {
                let is_on = self.file.hostile_to_king.throne;
                self.flag("house-hostile-throne-king", is_on, |file, is_on| file.hostile_to_king.throne = is_on);
            }
        }
        self.flag("house-hostile-corners", has_hostile_corners(self.file), set_hostile_corners);
        self.flag("house-hostile-edge", hostile.edge, |file, is_on| file.hostile_to_soldiers.edge = is_on);
        if self.file.king.goal == Goal::Corner {
            self.flag("house-hostile-edge-king", self.file.hostile_to_king.edge, |file, is_on| {
                file.hostile_to_king.edge = is_on;
                set_hostile_corners(file, has_hostile_corners(file));
            });
        }
        self.flag("house-shieldwall", *shieldwall != Shieldwall::Off, |file, is_on| {
            file.shieldwall = if is_on { shieldwall_with(has_hostile_corners(file)) } else { Shieldwall::Off };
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

fn shieldwall_with(corners: bool) -> Shieldwall {
    if corners { Shieldwall::WithCorners } else { Shieldwall::BetweenPieces }
}

fn has_hostile_corners(file: &RuleFile) -> bool {
    file.hostile_to_soldiers.corners || file.hostile_to_king.corners || file.shieldwall == Shieldwall::WithCorners
}

/// Makes the corners hostile or not: for soldiers, for shieldwalls, and for a king who can be captured beside one.
fn set_hostile_corners(file: &mut RuleFile, is_on: bool) {
    file.hostile_to_soldiers.corners = is_on;
    file.hostile_to_king.corners = is_on && (file.king.captors_elsewhere == 2 || file.hostile_to_king.edge);
    if file.shieldwall != Shieldwall::Off {
        file.shieldwall = shieldwall_with(is_on);
    }
}

pub(super) fn show(panels: Panels, settings: Res<Settings>, house_rules: Res<HouseRules>) {
    let (gui, rules) = (panels.gui(), &settings.new_game.rules);
    let save = FileRequest::Save { name: "house-rules.toml".to_owned(), bytes: rules.file().to_toml().into() };
    let delete = gui.button(icon::TRASH, "house-delete", ButtonStyle::Icon).enabled(house_rules.contains(rules));
    let buttons = vec![
        gui.labelled(icon::DOWNLOAD_SIMPLE, "file-save").sends(save),
        gui.labelled(icon::FOLDER_OPEN, "file-open").sends(FileRequest::Open),
        delete.sends(HouseRulesEdit::Delete).opens(Dialog::RuleSets),
        gui.button("", "done", ButtonStyle::Primary).opens(Dialog::NewGame),
    ];
    panels.show_form(DialogFrame::new("house-title", 520.0), buttons, |ui, gui| {
        let mut form = Form { ui, gui, rules, file: rules.file(), house_rules: &house_rules };
        form.name();
        let sides = Side::BOTH.map(|side| (side, gui.words.about("side", side)));
        form.choice("house-first-move", &sides, |file| &mut file.first_move);
        form.king(!rules.throne().is_empty());
        form.board(!rules.throne().is_empty());
        form.endings();

        ui.add_space(6.0);
        small_print(ui, gui.look, gui.words.get("house-file"));
    });
}

/// Saves changed rules in place of the next game's. Unnamed house rules that have become a built-in rule set again are
/// dropped.
pub(super) fn save_edits(
    mut edits: MessageReader<HouseRulesEdit>,
    (mut settings, mut house_rules): (ResMut<Settings>, ResMut<HouseRules>),
) {
    for edit in edits.read() {
        let chosen = &mut settings.new_game.rules;
        match edit {
            HouseRulesEdit::Change(changed) => {
                let twin = changed.built_in_twin().filter(|_| !has_given_name(changed));
                match twin {
                    Some(_) => house_rules.discard(chosen),
                    None => house_rules.replace(chosen, changed),
                }
                *chosen = twin.unwrap_or_else(|| Rules::clone(changed));
            }
            HouseRulesEdit::Delete => house_rules.delete(&std::mem::replace(chosen, Rules::classic())),
        }
    }
}
