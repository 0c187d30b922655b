//! A position that a rule set accepts can be written, read again and played from.
#![no_main]

use tablut_rules::{Rules, Setup, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(setup) = text.parse::<Setup>() else { return };
    for rules in Rules::built_in() {
        for position in Side::BOTH.into_iter().filter_map(|side| rules.position(&setup, side).ok()) {
            assert_eq!(position.to_string().parse(), Ok(setup));
            _ = rules.outcome(&position);
            for chosen in rules.moves(&position) {
                assert_eq!(rules.play(&position, chosen), Ok(rules.play_legal(&position, chosen)));
            }
        }
    }
});
