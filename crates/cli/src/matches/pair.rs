//! Two games from one opening, with the sides swapped.

use std::cmp::Ordering;

use anyhow::Result;
use tablut_engine::Limits;
use tablut_rules::{Game, Move, Side};

use super::contestant::Contestant;

/// A few random moves after which the game goes on and the king has no road, if there are such.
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
    }
    game
}

/// The game in which the first contestant plays each side, by [`Side`].
pub struct Pair(pub [Game; 2]);

impl Pair {
    pub fn play(
        players: [&Contestant; 2],
        opening: &Game,
        limits: &Limits,
        most_plies: usize,
        seed: u64,
    ) -> Result<Self> {
        let play = |firsts_side: Side| -> Result<Game> {
            let (mut game, mut movers) = (opening.clone(), players.map(|player| player.sit_down(limits, seed)));
            while game.outcome().is_none() && game.plies().len() < most_plies {
                let mover = &mut movers[usize::from(game.position().to_move() != firsts_side)];
                game.play(mover(&game)?.best)?;
            }
            Ok(game)
        };
        Ok(Self([play(Side::Attackers)?, play(Side::Defenders)?]))
    }

    /// How the first contestant did on that side. A game that reached the ply limit is a draw.
    pub fn result_as(&self, side: Side) -> Ordering {
        match self.0[side as usize].outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == side => Ordering::Greater,
            Some(_) => Ordering::Less,
            None => Ordering::Equal,
        }
    }

    /// More points take the pair. At one win each the faster win does.
    pub fn result(&self) -> Ordering {
        let plies = self.0.each_ref().map(|game| game.plies().len());
        match Side::BOTH.map(|side| self.result_as(side)) {
            [Ordering::Greater, Ordering::Less] => plies[1].cmp(&plies[0]),
            [Ordering::Less, Ordering::Greater] => plies[0].cmp(&plies[1]),
            [one, other] => (one as i8 + other as i8).cmp(&0),
        }
    }
}
