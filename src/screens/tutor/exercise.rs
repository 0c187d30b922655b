//! The state of a task: what is said of the last try, and what the tutor does next. The game itself is on `Board`.

use std::{collections::VecDeque, ops::DerefMut};

use crate::{
    screens::prelude::*,
    theme::{Cue, Timing},
    view::{ArrowKind, Mark},
};
use tablut_coach::Event;

/// The data of a screen that sets a task. It dereferences to its [`Exercise`], which the tutor's systems work on.
pub(crate) trait Attempt: ScreenData + DerefMut<Target = Exercise> {
    /// How many steps of help there are for one move. The last two show the piece, and then the move.
    const HINTS: u8 = 2;

    /// Accepts or rejects `ply`, the move that the player has just made in `game`.
    fn judge(&mut self, game: &Game, ply: &Ply);

    /// Whether all of it is done, and not just one step.
    fn is_finished(&self) -> bool {
        self.feedback == Feedback::Done
    }

    /// Gives one more step of help.
    fn hint(&mut self, game: &Game);

    /// Begins again. The board is rewound to its start.
    fn restart(&mut self);

    /// The arrows and circles to show while the player is to move.
    fn marks(&self, game: &Game) -> Vec<Mark>;
}

/// What the tutor says of the last try.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feedback {
    None,
    /// The engine is looking at the move.
    Pending,
    Right,
    /// With the reply that punishes it, if the rules show one.
    Wrong(Option<(Move, Event)>),
    Done,
}

/// Something that the tutor is going to do after a pause.
#[derive(Clone, Copy)]
pub(super) enum Planned {
    Reply(Move),
    /// Back to this many plies, once the player has seen what happened.
    TakeBack(usize),
}

pub(crate) struct Exercise {
    /// The player's side.
    pub side: Side,
    pub feedback: Feedback,
    /// How many steps of help were asked for, for the present move.
    pub hints: u8,
    /// How many moves have been accepted or rejected.
    pub(super) tries: usize,
    /// How many plies of the game on the board came before the task.
    pub start: usize,
    pub(super) plan: VecDeque<Planned>,
    /// When the first of the plan is due, once that is known.
    due: Option<f64>,
}

impl Exercise {
    pub fn new(side: Side) -> Self {
        Self { side, feedback: Feedback::None, hints: 0, tries: 0, start: 0, plan: VecDeque::new(), due: None }
    }

    /// The session to put on the board, with the tutor in the other seat.
    pub fn session(&self, game: Game) -> Session {
        Session { seats: Seats::against(Occupant::Tutor, self.side), ..Session::new(game) }
    }

    pub fn awaits_move(&self) -> bool {
        self.plan.is_empty() && !matches!(self.feedback, Feedback::Done | Feedback::Pending)
    }

    /// How many plies of `game` count: a wrong move that is about to be taken back does not.
    pub fn plies_accepted(&self, game: &Game) -> usize {
        if let Some(&Planned::TakeBack(plies)) = self.plan.back() { plies } else { game.plies().len() }
    }

    /// Accepts the player's move. With no reply the task is done.
    pub fn accept(&mut self, reply: Option<Move>) {
        (self.feedback, self.hints) = (reply.map_or(Feedback::Done, |_| Feedback::Right), 0);
        self.tries += 1;
        self.plan.extend(reply.map(Planned::Reply));
    }

    /// Rejects the last move of `game`. The tutor plays the punishment, if there is one, and then takes both back.
    pub fn reject(&mut self, game: &Game, punishment: Option<(Move, Event)>) {
        self.feedback = Feedback::Wrong(punishment);
        self.tries += 1;
        self.plan.extend(punishment.map(|(reply, _)| Planned::Reply(reply)));
        self.plan.push_back(Planned::TakeBack(game.plies().len() - 1));
    }

    /// Takes the last move of `game` back without a verdict.
    pub fn withdraw(&mut self, game: &Game) {
        self.feedback = Feedback::None;
        self.plan.push_back(Planned::TakeBack(game.plies().len() - 1));
    }

    /// The sound to play after a verdict.
    pub fn verdict_cue(&self) -> Option<Cue> {
        matches!(self.feedback, Feedback::Wrong(_)).then_some(Cue::Refusal)
    }

    /// Takes the first of the plan, once the pause before it is over. A wrong move is given longer to sink in.
    pub(super) fn take_due(&mut self, timing: &Timing) -> Option<Planned> {
        let pauses = match (self.plan.front()?, self.feedback) {
            (Planned::Reply(_), Feedback::Wrong(_)) => 2.0,
            (Planned::Reply(_), _) => 1.0,
            (Planned::TakeBack(_), Feedback::Wrong(Some(_))) => 4.5,
            (Planned::TakeBack(_), _) => 2.0,
        };
        self.due.get_or_insert(timing.now() + pauses * timing.pause_before_reply(false));
        self.due.take_if(|due| timing.now() >= *due).and_then(|_| self.plan.pop_front())
    }

    /// The reply that punishes a wrong move, while the tutor shows it.
    pub(super) fn threat_marks(&self) -> Vec<Mark> {
        match self.feedback {
            Feedback::Wrong(Some((reply, _))) if !self.plan.is_empty() => ArrowKind::Threat.draw(reply),
            _ => Vec::new(),
        }
    }
}

/// A circle round the piece that `solution` moves, or an arrow for the whole move.
pub(crate) fn hint_marks(solution: Option<Move>, is_whole: bool) -> Vec<Mark> {
    let shape = solution.map(|chosen| if is_whole { chosen } else { Move { to: chosen.from, ..chosen } });
    shape.map(|shape| ArrowKind::Advice.draw(shape)).unwrap_or_default()
}
