//! Other people's games, from `../shared/games`. Without that folder these are skipped, but in CI they fail.

use std::{env, fs, io::Write, path::Path};

use tablut_library::explore;
use tablut_rules::{ReadOptions, Record, Rules};

use crate::{database, files::assert_kept_whole};

#[test]
fn the_copenhagen_games_are_kept_whole_and_most_open_with_h1_h3() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/aagenielsen/copenhagen.csv");
    let Ok(text) = fs::read_to_string(&path) else {
        assert!(env::var_os("CI").is_none(), "{} is missing", path.display());
        // Not through `eprintln`, which the test runner would swallow.
        return std::io::stderr().write_all(b"skipped: no ../shared/games/aagenielsen\n").unwrap();
    };
    let (rules, mut options) = (Rules::named("copenhagen").unwrap(), ReadOptions::default());
    let found = explore(&[&database(&text, "copenhagen")], &rules, &rules.start());
    let (chosen, score) = (found.moves[0].chosen.to_string(), found.moves[0].score);
    assert_eq!(
        (found.score.games, &*chosen, score.games, score.attackers, score.defenders),
        (876, "h1-h3", 691, 310, 369)
    );

    options.rules = Some(rules);
    assert_kept_whole(&Record::read_all(&text, &options).unwrap());
}
