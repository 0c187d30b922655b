//! Any link is read or refused, and any name survives in one.
#![no_main]

use tablut_rules::{Game, ReadOptions, Record, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let options = ReadOptions::default();
    _ = Record::read_all(text, &options);
    _ = Record::read_all(&format!("#game=1.{text}"), &options);
    let mut record = Record::new(Game::new(Rules::classic()));
    record.set_tag("attackers", text);
    assert_eq!(Record::read_all(&record.to_fragment(), &options), Ok(vec![record]));
});
