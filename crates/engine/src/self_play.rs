//! The games that the engine plays against itself, to be trained on.

use tablut_rules::{Game, Move, Piece, Position, Setup};

use crate::{
    Engine, GameOver, Limits,
    scored_game::{ScoredGame, Verdict},
};

const MOST_PLIES: usize = 160;

/// How to play such games.
///
/// An engine that plays itself from the start soon plays only one kind of game, in which the same side always wins. So
/// most games begin elsewhere, and a few later moves are random, because most positions in a search follow a bad move.
pub struct SelfPlay<'a> {
    /// The usual start.
    pub start: &'a Game,
    /// Positions of real games under the same rules. If there are any, most games begin from one, and some of those with
    /// odds.
    pub positions: &'a [Position],
    /// The size of each search.
    pub nodes: u64,
    /// The engine's score at which the odds of winning are e to 1.
    pub scale: i32,
}

impl SelfPlay<'_> {
    /// Plays one game with the engine that `engine` makes.
    pub fn play(&self, engine: impl FnOnce(&Limits) -> Engine, seed: u64) -> Result<ScoredGame, GameOver> {
        let mut random = fastrand::Rng::with_seed(seed);
        let limits = Limits::nodes(self.nodes).with_seed(random.u64(..));
        let (mut engine, real) = (engine(&limits), self.real_start(&mut random));
        let random_plies = if real.is_some() { random.usize(0..=1) } else { random.usize(1..=4) };
        let mut game = random_opening(real.as_ref().unwrap_or(self.start), random_plies, &mut random);
        let mut verdicts = vec![None; game.plies().len()];
        // From the usual start one side, mostly the favourite, begins with some random moves.
        let mover = game.position().to_move();
        let favourite = if engine.search(&game, &limits)?.score > 0 { mover } else { mover.opponent() };
        let careless = if random.u8(..5) == 0 { favourite.opponent() } else { favourite };
        let careless_plies = if real.is_some() { 0 } else { random.usize(..20) };
        while game.outcome().is_none() && game.plies().len() < MOST_PLIES {
            let found = engine.search(&game, &limits)?;
            verdicts.push(Some(Verdict { best: found.best, score: found.score }));
            let is_careless = game.plies().len() < careless_plies && game.position().to_move() == careless;
            if random.u8(..100) < if is_careless { 50 } else { 3 }
                && game.rules().king_roads(game.position()).is_empty()
            {
                game = random_opening(&game, 1, &mut random);
            }
            if game.plies().len() < verdicts.len() {
                game.play(found.best).or(Err(GameOver))?;
            }
        }
        Ok(ScoredGame { scale: self.scale, game, verdicts })
    }

    /// Three games in four begin from a real position. In a third of those, one side then gives up to three soldiers.
    fn real_start(&self, random: &mut fastrand::Rng) -> Option<Game> {
        let position = *random.choice(self.positions).filter(|_| random.u8(..4) > 0)?;
        let mut setup = Setup::from(position);
        if random.u8(..3) == 0 {
            let piece = if random.u8(..4) == 0 { Piece::Attacker } else { Piece::Defender };
            let mut squares: Vec<_> = position.squares_of(piece).iter().collect();
            random.shuffle(&mut squares);
            setup = squares.into_iter().take(random.usize(1..=3)).fold(setup, Setup::without);
        }
        Game::from_setup(self.start.rules().clone(), &setup, position.to_move())
            .ok()
            .filter(|game| game.outcome().is_none())
    }
}

/// Plays up to `plies` random moves. It picks only moves after which the game goes on and the king has no road, and
/// stops early if there is none.
pub fn random_opening(start: &Game, plies: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = start.clone();
    for _ in 0..plies {
        let (rules, position) = (game.rules(), game.position());
        let is_quiet = |&chosen: &Move| {
            let ply = rules.play_legal(position, chosen);
            ply.outcome.is_none() && rules.king_roads(&ply.position).is_empty()
        };
        let quiet: Vec<Move> = rules.moves(position).filter(is_quiet).collect();
        if random.choice(quiet).is_none_or(|chosen| game.play(chosen).is_err()) {
            break;
        }
        if game.outcome().is_some() {
            // The game ended by repetition, which `play_legal` cannot see.
            game.undo();
            break;
        }
    }
    game
}
