//! Whatever is read as games comes back whole from being written.
#![no_main]

use tablut_rules::{ReadOptions, Record, decode_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    for record in Record::read_all(&decode_text(bytes), &options).unwrap_or_default() {
        let written = record.to_otg();
        let again = Record::read_all(&written, &options).unwrap_or_else(|error| panic!("{error} in\n{written}"));
        assert_eq!(again.len(), 1, "{written}");
        assert_eq!((&again[0].game, again[0].declaration), (&record.game, record.declaration), "{written}");
        assert_eq!(again[0].to_otg(), written);
    }
});
