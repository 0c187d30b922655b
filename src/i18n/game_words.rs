//! Words about a game: who plays it, its moves, and how it has ended.

use fluent_bundle::FluentValue;
use tablut_engine::Level;
use tablut_rules::{Declaration, Game, IllegalMove, Piece, Ply, Reason, Side};

use super::{Words, args, shortened};
use crate::game::{Ending, Refusal, Seat, Seats};

impl Words {
    /// What a seat's player is called. The short form leaves out the computer's level.
    pub fn player_name(&self, seats: Seats, names: &[String; 2], seat: Seat, is_short: bool) -> String {
        let name = &names[seat as usize];
        match seats.computer(seats.side_of(seat)) {
            Some(level) if is_short => self.level_name(level),
            Some(level) => self.with("player-computer", args![name = self.level_name(level), level = level.number()]),
            None if !name.is_empty() => shortened(name, if is_short { 16 } else { 22 }),
            None if seats.own_side() == Some(seats.side_of(seat)) => self.get("player-you"),
            None if seats.has_remote() => self.get("player-guest"),
            None => self.with("player", args![number = seat.number()]),
        }
    }

    pub fn level_name(&self, level: Level) -> String {
        self.with("level-name", args![level = level.number()])
    }

    /// A message that selects on `$piece`.
    pub fn about_piece<'a>(
        &self,
        id: &str,
        piece: Piece,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        self.with(id, args![piece = ["attacker", "guard", "king"][piece as usize]].into_iter().chain(arguments))
    }

    /// Such as "Attacker f1 to f3, takes e3".
    pub fn ply(&self, ply: &Ply) -> String {
        let squares = args![from = ply.played.from.to_string(), to = ply.played.to.to_string()];
        self.with_captures(self.about_piece("last-move", ply.piece, squares), ply)
    }

    /// Adds what a ply captures to some words for its move.
    pub fn with_captures(&self, moved: String, ply: &Ply) -> String {
        let mut victims: Vec<String> = ply.captures.iter().map(|square| square.to_string()).collect();
        if ply.outcome.is_some_and(|outcome| outcome.reason == Reason::Capture) {
            victims.push(self.get("last-the-king"));
        }
        let Some(last) = victims.pop() else { return moved };
        let arguments = args![move = moved, others = victims.join(", "), last = last];
        self.with(if victims.is_empty() { "last-takes-one" } else { "last-takes-several" }, arguments)
    }

    /// Why a move was refused.
    pub fn refusal(&self, refusal: Refusal) -> String {
        let cause = match refusal {
            Refusal::Stale => return self.get("refused-stale"),
            Refusal::ComputersTurn => return self.get("refused-computers-turn"),
            Refusal::OpponentsTurn => return self.get("refused-opponents-turn"),
            Refusal::Illegal(cause) => cause,
        };
        match cause {
            IllegalMove::GameOver => self.get("refused-game-over"),
            IllegalMove::OutOfTurn(side) => self.about("refused-out-of-turn", side),
            IllegalMove::NotStraight => self.get("refused-not-straight"),
            IllegalMove::Blocked(_) => self.get("refused-blocked"),
            IllegalMove::Occupied(_) => self.get("refused-occupied"),
            IllegalMove::ThroneReserved => self.get("refused-throne"),
            IllegalMove::ThroneClosed => self.get("refused-throne-closed"),
            IllegalMove::CornerReserved => self.get("refused-corner"),
            IllegalMove::CampClosed(_) => self.get("refused-camp"),
            IllegalMove::NoPiece(square) => self.with("refused-no-piece", args![square = square.to_string()]),
            _ => self.get("refused-other"),
        }
    }

    /// What will happen if the position of `game` keeps coming up. `None` unless it has come up before.
    pub fn repetition_warning(&self, game: &Game) -> Option<String> {
        let is_repeated = game.occurrences() > 1 && game.rules().repetition_limit().is_some();
        is_repeated.then(|| self.about_rules("repeated", game.rules(), game.position().to_move()))
    }

    /// A sentence on why `game` has ended.
    pub fn how_it_ended(&self, game: &Game, ending: Ending) -> String {
        match ending {
            Ending::ByRule(outcome) => match outcome.reason {
                Reason::Escape => self.get("ended-escape"),
                Reason::Capture => self.get("ended-capture"),
                Reason::Encirclement => self.get("ended-encirclement"),
                Reason::EdgeFort => self.get("ended-fort"),
                Reason::NoMoves => {
                    let stuck = outcome.winner.map_or(game.position().to_move(), Side::opponent);
                    self.about("ended-no-moves", stuck)
                }
                _ => self.about_rules("ended-repetition", game.rules(), Side::Attackers),
            },
            Ending::Declared(Declaration::Resigned(side)) => self.about("ended-resignation", side),
            Ending::Declared(Declaration::TimedOut(side)) => self.about("ended-time", side),
            Ending::Declared(Declaration::Forfeited(side)) => self.about("ended-forfeit", side),
            Ending::Declared(Declaration::AgreedDraw) => self.get("ended-agreement"),
            Ending::Declared(_) => self.get("ended-as-recorded"),
        }
    }
}
