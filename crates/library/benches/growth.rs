//! How time and memory grow with the size of a collection, beside the plain way: holding every game as a `Record`.
//!
//! Each size runs in a process of its own, so that its memory can be read. Linux only.

#[path = "../tests/library/random_games.rs"]
mod random_games;

use std::{env, fs, hint::black_box, path::Path, process::Command, time::Instant};

use tablut_library::{Database, FileReader, Order, Query, explore};
use tablut_rules::{ReadOptions, Record, RecordText, Rules, Side};

const SIZES: [usize; 4] = [5_000, 10_000, 20_000, 50_000];

fn main() {
    match &env::args().collect::<Vec<_>>()[1..] {
        [way, file] if way == "database" => measure_database(file),
        [way, file] if way == "records" => measure_records(file),
        _ => compare(),
    }
}

fn compare() {
    let (mut random, rules) = (fastrand::Rng::with_seed(1), Rules::named("copenhagen").unwrap());
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.pgn");
    let game = |index: usize| random_games::random_game(&mut random, &rules, 20 + index % 61).to_pgn() + "\n";
    let games: Vec<String> = (0..SIZES[3]).map(game).collect();
    println!("Random Copenhagen games of 50 plies on average, as PGN. Times are in ms.");
    println!(
        "{:<10}{:>8}{:>10}{:>10}{:>10}{:>10}{:>10}",
        "", "games", "import", "peak MB", "look-up", "search", "load"
    );
    for way in ["database", "records"] {
        for size in SIZES {
            fs::write(&file, games[..size].concat()).unwrap();
            let output = Command::new(env::current_exe().unwrap()).arg(way).arg(&file).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            print!("{way:<10}{size:>8}{}", String::from_utf8_lossy(&output.stdout));
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (black_box(work()), began.elapsed().as_secs_f64() * 1000.0)
}

fn read_each(file: &str, mut take: impl FnMut(usize, Record)) {
    let (text, options) = (RecordText::new(&fs::read_to_string(file).unwrap()).unwrap(), ReadOptions::default());
    text.records(&options).unwrap().map(Result::unwrap).for_each(|(number, record)| take(number, record));
}

fn peak_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// The look-up is the slowest of those along one game. The search finds every game, and sorts them by a name.
fn measure_database(file: &str) {
    let mut database = Database::default();
    let ((), import) = timed(|| read_each(file, |number, record| database.add(number, &record)));
    let (memory, game) = (peak_megabytes(), database.record(0).unwrap().game);
    let look_up = |plies| timed(|| explore(&[&database], game.rules(), game.position_after(plies))).1;
    let look_up = (0..20).map(look_up).fold(0.0, f64::max);

    let mut query = Query::default();
    (query.words, query.order) = ("player".to_owned(), Order::Player(Side::Attackers));
    query.position = Some((game.rules().clone(), *game.start()));
    let (found, search) = timed(|| query.search(&[&database]));
    assert_eq!(found.len(), database.entries().len());
    let text: String = database.file_lines("").collect();
    let (_, load) = timed(|| FileReader::new(&text).unwrap().finish().unwrap());
    println!("{import:>10.0}{memory:>10.0}{look_up:>10.1}{search:>10.1}{load:>10.0}");
}

/// Its look-up knows nothing of mirror images.
fn measure_records(file: &str) {
    let mut records = Vec::new();
    let ((), import) = timed(|| read_each(file, |_, record| records.push(record)));
    let wanted = *records[0].game.position();
    let reaches = |record: &&Record| record.game.plies().iter().any(|ply| ply.position == wanted);
    let (_, look_up) = timed(|| records.iter().filter(reaches).count());
    println!("{import:>10.0}{:>10.0}{look_up:>10.1}", peak_megabytes());
}
