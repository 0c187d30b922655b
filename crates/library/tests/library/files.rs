//! Keeping a database in a file.

use fastrand::Rng;
use tablut_library::{Database, FileError, FileReader};
use tablut_rules::{Declaration, ReadOptions, Record, Rules, Side};

use crate::random_games::random_game;

const VERSION_1: &str = include_str!("../data/collection-v1.jsonl");

fn read(text: &str) -> Result<Database, FileError> {
    FileReader::new(text)?.finish()
}

pub fn assert_kept_whole(records: &[Record]) {
    let mut database = Database::default();
    records.iter().for_each(|record| database.add(7, record));
    let again = read(&database.file_lines("a \"name\"\n").collect::<String>()).unwrap();
    assert_eq!(again.entries().len(), records.len());
    for (game, record) in records.iter().enumerate() {
        assert_eq!([database.record(game).as_ref(), again.record(game).as_ref()], [Some(record); 2]);
    }
}

#[test]
fn every_game_comes_back_as_it_went_in() {
    let mut file = Rules::classic().file().clone();
    (file.name, file.king.armed) = ("Our own".to_owned(), false);
    let (mut random, house) = (Rng::with_seed(5), Rules::from_file(file).unwrap());
    let sets: Vec<Rules> = Rules::built_in().chain([house]).collect();
    let mut records: Vec<_> = sets.iter().cycle().take(90).map(|rules| random_game(&mut random, rules, 150)).collect();
    for text in [
        include_str!("../../../rules/tests/data/record-v1-annotated.otg"),
        "A title\n/9/9/2K6/9/9/9/9/9/3t5/ defenders",
        "[rules:copenhagen]\nd1-d2 f4-e4 d2-d1 e4-f4 d1-d2 f4-e4 d2-d1 e4-f4 resigned",
    ] {
        records.extend(Record::read_all(text, &ReadOptions::default()).unwrap());
    }
    let mut options = ReadOptions::default();
    options.assumed_rules = Rules::named("copenhagen");
    records.extend(Record::read_all(include_str!("../../../rules/tests/data/inputs/two-games.pgn"), &options).unwrap());
    assert_kept_whole(&records);
}

#[test]
fn a_file_of_version_1_opens_and_is_written_as_it_was() {
    assert_eq!(FileReader::new(VERSION_1).unwrap().name(), "Club night.pgn");
    let database = read(&VERSION_1.replace('\n', "\r\n\r\n")).unwrap();
    let [first, second, third] = [0, 1, 2].map(|game| database.record(game).unwrap());
    assert_eq!(
        (first.tag("attackers"), first.declaration),
        (Some("Åsa"), Some(Declaration::Resigned(Side::Attackers)))
    );
    assert!(second.game.outcome().is_some());
    assert_eq!((third.game.rules().name(), third.notes().comment(1)), ("brandubh", Some("A quiet start")));
    assert_eq!(database.file_lines("Club night.pgn").collect::<String>(), VERSION_1);
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    let error = |text: &str| read(text).err().unwrap().to_string();
    assert!(
        error(&VERSION_1.replace("\"version\":1,\"name\"", "\"version\":2,\"title\""))
            .contains("line 1: the file has version 2")
    );
    assert!(error(&VERSION_1.replace("e4-c4", "e4-e5")).starts_with("line 2: "));
    assert!(error(&VERSION_1.replace("2K6", "9")).starts_with("line 3: "));
    assert!(error(&VERSION_1.replace("\"rules\":\"classic\",", "")).contains("no rules"));
    for (length, _) in VERSION_1.trim_end().char_indices() {
        assert!(error(&VERSION_1[..length]).contains("ends before its last game"), "{length}");
    }
}
