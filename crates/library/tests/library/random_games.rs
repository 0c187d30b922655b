//! Seeded random games, for the tests and the benchmark.

use fastrand::Rng;
use tablut_rules::{Declaration, Game, Record, Rules, Side};

/// A game of at most that many plies, between two of 200 players.
pub fn random_game(random: &mut Rng, rules: &Rules, plies: usize) -> Record {
    let mut game = Game::new(rules.clone());
    while game.plies().len() < plies && game.outcome().is_none() {
        let moves: Vec<_> = rules.moves(game.position()).collect();
        game.play(random.choice(moves).unwrap()).unwrap();
    }
    let mut record = Record::new(game);
    let side = Side::BOTH[random.usize(..2)];
    let endings = [Declaration::Resigned, Declaration::TimedOut, Declaration::Awarded, Declaration::Forfeited];
    let declared =
        endings.into_iter().map(|ending| ending(side)).chain([Declaration::AgreedDraw]).nth(random.usize(..6));
    record.declaration = declared.filter(|_| record.game.outcome().is_none());
    for side in Side::BOTH {
        record.set_tag(&side.to_string(), &format!("Player {}", random.u8(..200)));
    }
    record.set_tag("date", &format!("20{:02}.{:02}.{:02}", random.u8(..27), random.u8(1..=12), random.u8(1..=28)));
    record
}
