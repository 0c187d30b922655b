//! A game: its rules, its start and its moves.

use std::collections::HashMap;

use crate::{IllegalMove, Move, Moved, Outcome, Ply, Position, PositionError, Resolved, Rules, Setup, Side};

/// A game so far. Everything else, such as captures and the result, follows from the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    /// The end of the game, if it is over before the first move.
    start_outcome: Option<Outcome>,
    plies: Vec<Ply>,
    occurrences: HashMap<Position, u32>,
}

impl Game {
    /// Starts a game from the start position of the rules.
    pub fn new(rules: Rules) -> Self {
        Self::starting_at(rules.start(), rules)
    }

    /// Starts a game from any position that the rules accept.
    pub fn from_setup(rules: Rules, setup: &Setup, to_move: Side) -> Result<Self, PositionError> {
        Ok(Self::starting_at(rules.position(setup, to_move)?, rules))
    }

    fn starting_at(start: Position, rules: Rules) -> Self {
        let start_outcome = rules.outcome(&start);
        Self { rules, start, start_outcome, plies: Vec::new(), occurrences: HashMap::from([(start, 1)]) }
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.position_after(self.plies.len())
    }

    /// Returns the position after that many plies, or the last position if the game is shorter.
    pub fn position_after(&self, plies: usize) -> &Position {
        self.plies[..plies.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.position)
    }

    /// Returns how many times the current position has occurred in this game, including now.
    pub fn occurrences(&self) -> u32 {
        self.occurrences.get(self.position()).copied().unwrap_or_default()
    }

    /// Returns how the rules have ended the game, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.plies.last().map_or(self.start_outcome, |ply| ply.outcome)
    }

    /// Takes the first step of a move: checks it and moves the piece. [`Moved::capture`] and [`judge`](Self::judge)
    /// follow, and the game does not change until the last of them.
    pub fn move_piece(&self, chosen: Move) -> Result<Moved, IllegalMove> {
        match self.outcome() {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.rules.move_piece(self.position(), chosen),
        }
    }

    /// Takes the last step of a move that [`move_piece`](Self::move_piece) began in the current position: looks for a
    /// win or a draw, passes the turn and records the ply.
    pub fn judge(&mut self, resolved: Resolved) -> Ply {
        let occurrences = self.occurrences.entry(resolved.next_position()).or_default();
        *occurrences += 1;
        let ply = resolved.judge(&self.rules, *occurrences);
        self.plies.push(ply);
        ply
    }

    /// Plays a move through all three steps. A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Ply, IllegalMove> {
        let resolved = self.move_piece(chosen)?.capture(&self.rules);
        Ok(self.judge(resolved))
    }

    /// Plays a move of a game that was played before, perhaps under another referee. It works like
    /// [`play`](Self::play), but goes on past a fort that holds only because the guards have sealed off a square, and
    /// past a repetition if the rules [allow that](crate::rule_file::Endings::records_may_play_on).
    pub fn play_recorded(&mut self, chosen: Move) -> Result<Ply, IllegalMove> {
        if self.outcome().is_some() && self.outcome_in_record().is_none() {
            // A refused move must change nothing, so check it before the ending is lifted.
            self.rules.check_move(self.position(), chosen)?;
            self.play_on();
        }
        self.play(chosen)
    }

    /// Lets a game go on that has just ended in a way that a record may play on past: by a repetition if the rules
    /// allow that, or by a sealed fort.
    pub fn play_on(&mut self) {
        let outcome = self.outcome().and_then(|_| self.outcome_in_record());
        *self.plies.last_mut().map_or(&mut self.start_outcome, |ply| &mut ply.outcome) = outcome;
    }

    /// Returns the ending of the current position that no record may play on past, if there is one.
    fn outcome_in_record(&self) -> Option<Outcome> {
        let assumed = || self.rules.assumed_arrivals(&self.start);
        let arrivals = self.plies.last().map_or_else(assumed, |ply| ply.played.to.into());
        self.rules.judge_record(self.position(), arrivals, self.occurrences())
    }

    /// Takes back the last move and returns it, or returns `None` if there is no move.
    pub fn undo(&mut self) -> Option<Ply> {
        let ply = self.plies.pop()?;
        match self.occurrences.get_mut(&ply.position) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.occurrences.remove(&ply.position),
        }
        Some(ply)
    }
}
