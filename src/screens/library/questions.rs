//! Asks under which rules a text that was opened is to be read.

use crate::{
    import::{Inbox, Incoming, IncomingText, RulesQuestion, RulesQuestions},
    screens::prelude::*,
};

pub(super) fn which_rules(panels: Panels, questions: Res<RulesQuestions>, inbox: Res<Inbox>) {
    let Some(RulesQuestion { texts, fault, fitting }) = questions.waiting.front() else { return };
    panels.show_dialog(DialogFrame::new("opened-unfit-title", 480.0), |ui, gui| {
        ui.label(gui.words.get("opened-unfit"));
        small_print(ui, gui.look, fault.describe(gui.words));
        ui.label(gui.words.get("opened-fitting"));
        let style = if fitting.len() == 1 { ButtonStyle::Primary } else { ButtonStyle::Label };
        let buttons = fitting.iter().map(|rules| Button::new("", gui.words.rules_name(rules), style));
        if let Some(index) = button_grid(ui, gui, 2, buttons) {
            let with_rules = |text: &IncomingText| IncomingText { rules: Some(fitting[index].clone()), ..text.clone() };
            gui.act(|commands| {
                inbox.post_all(texts.iter().map(|text| Incoming::Text(Box::new(with_rules(text)))).collect());
                commands.write_message(DismissDialog);
            });
        }
    });
}
