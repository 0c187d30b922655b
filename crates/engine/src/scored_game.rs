//! A self-play game with the search's score at each move. Both evaluations are trained on these.

use std::fmt;

use tablut_rules::{Game, Move, Position, Side};

use crate::score::{self, for_side_to_move};

/// How the training targets follow from a game.
#[derive(Clone, Copy)]
pub struct Targets {
    /// The factor by which a result's value shrinks for each ply that it is away. Under lopsided rules nearly every game
    /// has the same winner, so how soon it wins is all there is to learn.
    pub discount: f32,
    /// The λ of TD(λ): the share of a target that comes from later in the game, and not from the position's own search.
    pub lambda: f32,
}

impl Default for Targets {
    fn default() -> Self {
        Self { discount: 0.985, lambda: 0.8 }
    }
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub struct Verdict {
    /// The move that it chose.
    pub best: Move,
    /// The score for the side to move.
    pub score: i32,
}

impl Verdict {
    /// Returns the plies to a forced end, if the search found one. They are negative if the side to move loses.
    pub fn plies_to_end(self) -> Option<i32> {
        score::plies_to_end(self.score)
    }
}

/// A game with the search's result at each move. It displays as one line: the scale, the start and its side to move
/// unless that is the usual one, and then the moves. A move that was searched is written `best:score`, or
/// `best:score:played` if another move was played.
pub struct ScoredGame {
    /// The score at which the odds of winning are e to 1, for the engine that played.
    pub scale: i32,
    /// What was played.
    pub game: Game,
    /// The search's result in the position before each ply, or `None` where there was no search.
    pub verdicts: Vec<Option<Verdict>>,
}

/// The error for a line that is not a [`ScoredGame`], with the first word that is wrong.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is no scale, no position, or no legal move with its score")]
pub struct WrongWord(String);

/// A position to train on, with its targets.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The position. The king has no road in it, since the search never evaluates such a position.
    pub position: Position,
    /// The target value: the defenders' expected result, from -1 to 1.
    pub prospects: f32,
    /// The move that the search chose.
    pub best: Move,
    /// Whether `best` captures nothing.
    pub is_quiet: bool,
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.scale)?;
        if *self.game.start() != self.game.rules().start() {
            write!(f, "{} {} ", self.game.start(), self.game.start().to_move())?;
        }
        self.game.plies().iter().zip(&self.verdicts).try_for_each(|(ply, verdict)| match verdict {
            None => write!(f, "{} ", ply.played),
            Some(Verdict { best, score }) if *best == ply.played => write!(f, "{best}:{score} "),
            Some(Verdict { best, score }) => write!(f, "{best}:{score}:{} ", ply.played),
        })
    }
}

impl ScoredGame {
    /// Parses a line in the form that `Display` writes.
    pub fn read(start: &Game, line: &str) -> Result<Self, WrongWord> {
        Self::read_words(start, line).map_err(|word| WrongWord(word.to_owned()))
    }

    fn read_words<'a>(start: &Game, line: &'a str) -> Result<Self, &'a str> {
        let (scale, line) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
        let scale = scale.parse::<std::num::NonZeroU16>().or(Err(scale))?.get().into();
        let (mut words, mut game) = (line.split_whitespace().peekable(), start.clone());
        if let Some(pieces) = words.next_if(|word| word.starts_with('/')) {
            let side = words.next().and_then(|word| Side::BOTH.into_iter().find(|side| side.to_string() == word));
            let (setup, side) = pieces.parse().ok().zip(side).ok_or(pieces)?;
            game = Game::from_setup(start.rules().clone(), &setup, side).or(Err(pieces))?;
        }
        let mut scored = Self { scale, game, verdicts: Vec::new() };
        words.try_for_each(|word| scored.read_word(word).ok_or(word))?;
        Ok(scored)
    }

    fn read_word(&mut self, word: &str) -> Option<()> {
        let mut parts = word.split(':');
        let best = parts.next()?.parse().ok()?;
        self.game.move_piece(best).ok().map(drop)?;
        let score = parts.next().map(str::parse::<i16>).transpose().ok()?;
        self.game.play(parts.next().map_or(Ok(best), str::parse).ok()?).ok()?;
        self.verdicts.push(score.map(|score| Verdict { best, score: score.into() }));
        Some(())
    }

    /// Returns the positions of this game to train on.
    pub fn samples(&self, Targets { discount, lambda }: Targets) -> Vec<Sample> {
        let (game, rules) = (&self.game, self.game.rules());
        let believed = |score: i32| match score::plies_to_end(score) {
            Some(plies) => discount.powi(plies.abs()) * plies.signum() as f32,
            None => (score as f32 / (2 * self.scale) as f32).tanh(),
        };
        let mut later = game.outcome().map(|end| score::for_side(Side::Defenders, end.winner, 1) as f32);
        let mut samples = Vec::new();
        for (plies, (ply, verdict)) in game.plies().iter().zip(&self.verdicts).enumerate().rev() {
            let Some(Verdict { best, score }) = *verdict else { break };
            let position = *game.position_after(plies);
            let now = believed(for_side_to_move(&position, score));
            // What followed a random move says nothing of the position before it.
            let followed = later.filter(|_| best == ply.played);
            let prospects = followed.map_or(now, |later| lambda * discount * later + (1.0 - lambda) * now);
            later = Some(prospects);
            let is_short_win = score::plies_to_end(score).is_some_and(|plies| (0..=3).contains(&plies));
            if rules.king_roads(&position).is_empty() && !is_short_win {
                let is_quiet = rules.play_legal(&position, best).captures.is_empty();
                samples.push(Sample { position, prospects, best, is_quiet });
            }
        }
        samples
    }
}
