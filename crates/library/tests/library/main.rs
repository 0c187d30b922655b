//! Collections of games, through the crate's public interface.

mod explorer;
mod files;
mod random_games;
mod real_games;
mod search;

use tablut_library::Database;
use tablut_rules::{ReadOptions, RecordText, Rules};

fn database(text: &str, rules: &str) -> Database {
    let (mut database, mut options) = (Database::default(), ReadOptions::default());
    options.assumed_rules = Rules::named(rules);
    for game in RecordText::new(text).unwrap().records(&options).unwrap() {
        let (number, record) = game.unwrap();
        database.add(number, &record);
    }
    database
}
