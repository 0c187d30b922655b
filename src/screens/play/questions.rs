//! The dialogs that ask before a game is ended.

use crate::{computer::AskComputer, screens::prelude::*};

/// Draws a question with its answers, or closes it if the game has ended meanwhile, as on time.
fn ask(panels: &Panels, active: &ActiveSession, question: [&'static str; 2], answers: Vec<Button>) {
    if active.board.ending().is_some() {
        return panels.gui().send(DismissDialog);
    }
    panels.ask(question, answers);
}

fn keep_playing(gui: &Gui) -> Button {
    gui.labelled("", "keep-playing")
}

/// Two people at one screen are asked which of them resigns.
pub(super) fn resign(panels: Panels, active: ActiveSession) {
    let (gui, resign) = (&panels.gui(), |side| active.action(active.seats.seat_of(side), Action::Resign));
    if let Some(side) = active.seats.own_side() {
        let question = if active.seats.has_remote() { "resign-question-remote" } else { "resign-question-computer" };
        let confirm = gui.button("", "resign-confirm", ButtonStyle::Primary).sends(resign(side));
        return ask(&panels, &active, ["resign-title", question], vec![keep_playing(gui), confirm]);
    }
    let [attackers, defenders] = Side::BOTH.map(|side| {
        let style = if active.board.side_to_move() == Some(side) { ButtonStyle::Primary } else { ButtonStyle::Label };
        Button::new("", gui.words.about("resign-side", side), style).sends(resign(side))
    });
    ask(&panels, &active, ["resign-title", "resign-question"], vec![attackers, defenders, keep_playing(gui)]);
}

/// The player who is to move has offered the draw, and the other agrees.
pub(super) fn agree_draw(panels: Panels, active: ActiveSession) {
    let (gui, asked) = (&panels.gui(), active.seats.seat_of(active.board.game().position().to_move()).other());
    let agree = active.action(asked, Action::AgreeToDraw(active.board.revision()));
    let confirm = gui.button("", "draw-confirm", ButtonStyle::Primary).sends(agree);
    ask(&panels, &active, ["draw-title", "draw-question"], vec![keep_playing(gui), confirm]);
}

pub(super) fn offer_draw(panels: Panels, active: ActiveSession) {
    let (gui, offer) = (&panels.gui(), AskComputer::OfferDraw(active.seats.local_seat()));
    let confirm = gui.button("", "draw-offer-confirm", ButtonStyle::Primary).sends(offer).sends(HistoryStep::PRESENT);
    ask(&panels, &active, ["draw-offer-title", "draw-offer-question"], vec![keep_playing(gui), confirm]);
}
