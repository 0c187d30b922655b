//! A rule file that is accepted can be played, and travels whole in a record.
#![no_main]

use tablut_rules::{Game, ReadOptions, Record, Rules, decode_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(rules) = Rules::from_toml(&decode_text(bytes)) else { return };
    let mut game = Game::new(rules.clone());
    for &choice in bytes.iter().take(20) {
        let moves: Vec<_> = rules.moves(game.position()).collect();
        if game.outcome().is_none() {
            game.play(moves[usize::from(choice) % moves.len()]).expect("a listed move is legal");
        }
    }
    let record = Record::new(game);
    assert_eq!(Record::read_all(&record.to_otg(), &ReadOptions::default()), Ok(vec![record]));
});
