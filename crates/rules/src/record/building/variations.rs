//! Collects the variations of a game. PGN gives them in parentheses, and OpenTafl by addresses such as `3a.2.1a.`: in
//! the second variation on move 3a, turn 1.

use std::collections::HashMap;

use crate::{
    Game, IllegalMove, Move, Ply, Position, RecordFault, Variation,
    record::{
        error::excerpt,
        notes::{Comments, add_comment},
    },
};

pub(crate) const MAX_NESTING: usize = 100;

#[derive(Default)]
pub(crate) struct Variations {
    pub all: Vec<Variation>,
    /// The same variations, played out on the board.
    lines: Vec<PlayedLine>,
    /// The index of each variation that has an address. The key is its parent, the number of plies before it, and its
    /// number among the variations that begin there.
    places: HashMap<(Option<usize>, usize, usize), usize>,
}

struct PlayedLine {
    start: Position,
    begins_after_end: bool,
    plies: Vec<Ply>,
}

/// Returns the ply that a part of an address names, counted within its line: `3a` is 5, and `0a` is the start.
fn ply_of(label: &str) -> Option<usize> {
    let turn: u32 = label.get(..label.len().checked_sub(1)?)?.parse().ok()?;
    let is_first = ["a", "b"].iter().position(|letter| label[label.len() - 1..].eq_ignore_ascii_case(letter))? == 0;
    Some((2 * turn.min(1 << 24) as usize).saturating_sub(is_first.into()))
}

/// Returns the moves of a variation, each followed by its comment.
fn as_text(variation: &Variation) -> String {
    let with_comment = |(ply, played): (usize, &Move)| match variation.comments.get(&ply) {
        Some(comment) => format!("{played} ({comment})"),
        None => played.to_string(),
    };
    (variation.after + 1..).zip(&variation.moves).map(with_comment).collect::<Vec<_>>().join(" ")
}

impl Variations {
    /// Returns the index of the variation that a turn with this address belongs to, and adds the variation if it is
    /// new.
    pub fn enter(&mut self, address: &str, game: &Game) -> Result<usize, RecordFault> {
        let parts: Vec<&str> = address.trim_end_matches('.').split('.').collect();
        if parts.len() > 2 * MAX_NESTING + 1 {
            return Err(RecordFault::TooDeep(MAX_NESTING));
        }
        self.find(&parts, game).ok_or_else(|| RecordFault::NoBranch(excerpt(address)))
    }

    fn find(&mut self, parts: &[&str], game: &Game) -> Option<usize> {
        let (turn, steps) = parts.split_last().filter(|(_, steps)| steps.len() % 2 == 0)?;
        let mut line: Option<usize> = None;
        for (depth, step) in (1..).zip(steps.chunks(2)) {
            // On the main line a variation replaces the move that is named. Inside another it follows it.
            let after = match line {
                None => ply_of(step[0])?.saturating_sub(1),
                Some(parent) => self.all[parent].after / 2 * 2 + ply_of(step[0])?,
            };
            let key = (line, after, step[1].parse().ok()?);
            line = match self.places.get(&key) {
                Some(&known) => Some(known),
                None if depth == steps.len() / 2 => {
                    let added = self.add(line, after, game)?;
                    self.places.insert(key, added);
                    Some(added)
                }
                None => return None,
            };
        }
        let variation = &self.all[line?];
        line.filter(|_| ply_of(turn).is_some_and(|ply| ply / 2 == (variation.after % 2 + variation.moves.len()) / 2))
    }

    /// Begins a variation that leaves `line`, or one of the lines that lead to it, after that many plies of the game.
    pub fn branch(&mut self, line: Option<usize>, after: usize, game: &Game) -> Result<usize, RecordFault> {
        let way_back = std::iter::successors(line, |&line| self.all[line].parent);
        let parent = way_back.clone().find(|&line| self.all[line].after < after);
        if way_back.count() >= MAX_NESTING {
            return Err(RecordFault::TooDeep(MAX_NESTING));
        }
        self.add(parent, after, game).ok_or_else(|| RecordFault::NoBranch("(".to_owned()))
    }

    fn add(&mut self, parent: Option<usize>, after: usize, game: &Game) -> Option<usize> {
        let (rules, start) = (game.rules(), game.start());
        let last = match parent {
            None if after == 0 => None,
            None => Some(game.plies().get(after - 1)?),
            Some(line) => Some(self.lines[line].plies.get(after.checked_sub(self.all[line].after + 1)?)?),
        };
        let (start, arrivals) =
            last.map_or((*start, rules.assumed_arrivals(start)), |ply| (ply.position, ply.played.to.into()));
        let begins_after_end = rules.judge_record(&start, arrivals, 1).is_some();
        self.lines.push(PlayedLine { start, begins_after_end, plies: Vec::new() });
        self.all.push(Variation { parent, after, moves: Vec::new(), comments: Comments::new() });
        Some(self.all.len() - 1)
    }

    /// The number of plies from the start of the game to the end of a variation.
    pub fn length(&self, line: usize) -> usize {
        self.all[line].after + self.all[line].moves.len()
    }

    pub fn play(&mut self, line: usize, played: Move, game: &Game) -> Result<Ply, IllegalMove> {
        let PlayedLine { start, plies, .. } = &mut self.lines[line];
        // Like the main line, a variation may go on past a fort that holds only because a square is sealed off.
        let is_over = |ply: &Ply| game.rules().judge_record(&ply.position, ply.played.to.into(), 1).is_some();
        if plies.last().is_some_and(|ply| ply.outcome.is_some() && is_over(ply)) {
            return Err(IllegalMove::GameOver);
        }
        let ply = game.rules().play(plies.last().map_or(start, |ply| &ply.position), played)?;
        plies.push(ply);
        self.all[line].moves.push(played);
        Ok(ply)
    }

    /// Returns the variations that can be played. One that begins after the game has ended is not refused, because
    /// saved records may hold one. It becomes a comment on the last move, and so do the variations that branch from it.
    pub fn finish(self, main_comments: &mut Comments) -> Vec<Variation> {
        let mut kept: Vec<Variation> = Vec::new();
        // For each variation, this has its index in `kept`, or else the line and the ply that take it as a comment.
        let mut places: Vec<Result<usize, (Option<usize>, usize)>> = Vec::new();
        for (variation, line) in self.all.into_iter().zip(self.lines) {
            let parent = variation.parent.map(|parent| places[parent]).transpose();
            let parent = parent
                .and_then(|parent| if line.begins_after_end { Err((parent, variation.after)) } else { Ok(parent) });
            places.push(parent.map(|_| kept.len()));
            match parent {
                Ok(parent) => kept.push(Variation { parent, ..variation }),
                Err((line, ply)) => {
                    let comments = line.map_or(&mut *main_comments, |line| &mut kept[line].comments);
                    add_comment(comments, ply, &as_text(&variation));
                }
            }
        }
        kept
    }
}
