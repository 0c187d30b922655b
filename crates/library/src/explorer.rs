//! The opening explorer: which moves were played from a position, how often, and how they scored.

use std::{cmp::Reverse, collections::BTreeMap};

use tablut_rules::{Move, Position, Rules, Square, Symmetry};

use crate::{Database, GameIndex, GameResult, position_key::ImageHashes};

/// How some games have ended. Those that are unfinished count only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The number of games.
    pub games: usize,
    /// How many of them the attackers won.
    pub attackers: usize,
    /// How many of them the defenders won.
    pub defenders: usize,
    /// How many of them were drawn.
    pub draws: usize,
}

/// A move from the position that is explored, with the games in which it or a mirror image of it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move on this board. If the position is symmetrical, it is the image that was played most.
    pub chosen: Move,
    /// How those games ended.
    pub score: Score,
}

/// What is known of one position. A game that reaches it more than once counts only the first time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// The moves that were played from it, the commonest first.
    pub moves: Vec<Continuation>,
    /// The games that reach it, in the order of the databases. Those that end there are among them.
    pub games: Vec<GameIndex>,
    /// How those games ended.
    pub score: Score,
}

impl Score {
    fn count(&mut self, result: GameResult) {
        self.games += 1;
        self.attackers += usize::from(result == GameResult::Attackers);
        self.defenders += usize::from(result == GameResult::Defenders);
        self.draws += usize::from(result == GameResult::Draw);
    }

    const fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            attackers: self.attackers + other.attackers,
            defenders: self.defenders + other.defenders,
            draws: self.draws + other.draws,
        }
    }
}

/// A move's two squares, by which moves can be sorted.
type Squares = (Square, Square);

/// Looks a position up in the games that are played under these rules, or under others that are
/// [the same game](crate::are_same_game).
pub fn explore(databases: &[&Database], rules: &Rules, position: &Position) -> Exploration {
    let (symmetries, key) = (rules.symmetries().collect::<Vec<_>>(), ImageHashes::new(rules, position).key());
    // A game's move is first turned into the image with the least hash, and from there back onto this board.
    let onto_board = symmetries[key.image()].inverse();
    let (mut found, mut played) = (Exploration::default(), BTreeMap::<Squares, Score>::new());
    for (index, database) in databases.iter().enumerate() {
        for (game, entry) in database.games_under(Some(rules)) {
            let Some((plies, own)) = database.first_visit(game, key) else { continue };
            found.games.push(GameIndex { database: index, game });
            found.score.count(entry.result);
            if let Some(&next) = database.moves_of(entry).get(plies) {
                let Move { from, to } = onto_board.of_move(symmetries[own.image()].of_move(next));
                played.entry((from, to)).or_default().count(entry.result);
            }
        }
    }
    let keeping: Vec<Symmetry> = symmetries.into_iter().filter(|symmetry| symmetry.keeps(position)).collect();
    found.moves = join_mirror_images(played, &keeping);
    found
}

/// Counts those moves together that one of the position's own symmetries turns into each other.
fn join_mirror_images(played: BTreeMap<Squares, Score>, symmetries: &[Symmetry]) -> Vec<Continuation> {
    let mut played = Vec::from_iter(played);
    played.sort_by_key(|(_, score)| Reverse(score.games));
    let mut moves: Vec<Continuation> = Vec::new();
    for ((from, to), score) in played {
        let chosen = Move { from, to };
        match moves.iter_mut().find(|known| symmetries.iter().any(|way| way.of_move(known.chosen) == chosen)) {
            Some(known) => known.score = known.score.plus(score),
            None => moves.push(Continuation { chosen, score }),
        }
    }
    moves.sort_by_key(|continuation| Reverse(continuation.score.games));
    moves
}
