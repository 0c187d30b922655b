//! Collections: opening them, searching them, stepping through them, and keeping them.

use std::fs;

use tablut::probe;
use tablut_rules::{ReadOptions, Record};

use crate::{
    ESCAPE,
    languages::assert_fits,
    player::{Player, wait_for},
};

/// Four games. The second is the first in a mirror, and the third reaches the same position in another order.
pub const CLUB: &str = "\
[rules:classic]\n[attackers:Åsa]\n[defenders:Bjørn]\n[date:2024.03.05]\nd1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3 g4-g1\n
[rules:classic]\n[attackers:Bjørn]\n[defenders:Cerys]\n[date:2025.01.??]\n[result:1]\n[termination:resignation]\nf1-f3 e4-g4\n
[rules:classic]\n[attackers:Cerys]\n[defenders:Åsa]\na4-b4 e4-c4 d1-d3 c4-c2\n
[rules:brandubh]\nd2-e2 c4-c5\n";

pub fn with_club() -> Player {
    let mut player = Player::new();
    player.drop_file("club.otg", CLUB);
    player
}

/// Asserts how many games the library has found, and that each of these players' games is among them.
#[track_caller]
fn assert_finds(player: &Player, games: &[&str]) {
    assert_eq!(player.count("Open: "), games.len());
    games.iter().for_each(|players| player.assert_reads(&format!("Open: {players}")));
}

fn collection_files(player: &Player) -> usize {
    fs::read_dir(player.path().join("collections")).map_or(0, Iterator::count)
}

#[test]
fn an_opened_file_is_kept_apart_from_the_players_games_with_its_names_dates_and_results() {
    let mut player = with_club().restart();
    player.choose("Games");
    player.assert_reads("Your games (0)");
    player.choose("Library");
    assert_finds(&player, &["Åsa – Bjørn", "Bjørn – Cerys", "Cerys – Åsa", "Game 4"]);
    for line in ["No. 1 · 5 Mar 2024 · Classic", "No. 2 · Jan 2025 · Classic", "club.otg · Brandubh", "Defenders won"]
    {
        player.assert_reads(line);
    }
}

#[test]
fn dates_and_numbers_follow_the_language() {
    let mut player = Player::with_files(&[("settings.toml", b"language = 'de'")]);
    player.drop_file("club.otg", CLUB);
    player.assert_reads("Nr. 1 · 5. März 2024");
    player.drop_file("many.csv", "d1-d3,Black\n".repeat(1005));
    player.assert_reads("1.005 Partien");
}

#[test]
fn a_file_of_one_game_joins_the_players_games_only_when_they_play_on() {
    let mut player = Player::new();
    player.drop_file("one.pgn", "[Variant \"classic\"]\n\n1. d1-d3 e4-c4 *");
    assert_eq!(player.moves(), "d1-d3 e4-c4");
    let mut player = player.restart();
    player.choose("Games");
    player.assert_reads("Your games (0)");
    player.choose_all(&["Library", "Collection"]);
    player.assert_reads("one.pgn · 1 game");
    player.choose("Close");
    player.play("a4-b4");
    player.choose("Games");
    ["Your games (1)", "Attackers – Defenders"].into_iter().for_each(|words| player.assert_reads(words));
}

#[test]
fn files_of_one_game_that_are_opened_together_become_one_collection() {
    let mut player = Player::new();
    player.drop_files(&[
        ("a.otg", b"[attackers:Ann]\na4-a1"),
        ("b.otg", b"[attackers:Ben]\nd1-d3"),
        ("c.otg", b"d1-d2"),
    ]);
    player.assert_reads("a.otg and 2 more");
    assert_finds(&player, &["Ann – Defenders", "Ben – Defenders", "Game 3"]);
}

#[test]
fn the_same_games_are_kept_once_under_whatever_name() {
    let mut player = with_club();
    player.drop_file("copy of club.otg", CLUB.replace('\n', "\r\n"));
    let player = player.restart();
    assert_eq!(collection_files(&player), 1);
}

#[test]
fn each_filter_narrows_the_list() {
    let mut player = with_club();
    for (filter, choice, games) in [
        ("Rule set", "Brandubh", &["Game 4"][..]),
        ("Result", "Attackers won", &["Bjørn – Cerys"]),
        ("Ending", "King escaped", &["Åsa – Bjørn"]),
        ("Ending", "Resignation", &["Bjørn – Cerys"]),
        ("Length", "11 to 20 moves", &[]),
    ] {
        player.choose_all(&[filter, choice]);
        assert_finds(&player, games);
        player.choose_all(&[choice, "Any"]);
        assert_eq!(player.count("Open: "), 4);
    }
    player.fill_in("Player, event, year or number", "asa");
    assert_finds(&player, &["Åsa – Bjørn", "Cerys – Åsa"]);
    player.fill_in("Player, event, year or number", " bjorn");
    assert_finds(&player, &["Åsa – Bjørn"]);
    player.choose_all(&["Result", "Drawn", "Clear the search"]);
    assert_eq!(player.count("Open: "), 4);
}

#[test]
fn the_games_that_reach_the_position_on_the_board_open_at_it() {
    let mut player = with_club();
    player.choose("Close");
    player.play("d1-d3 e4-c4 a4-b4");
    player.choose_all(&["Games", "Library"]);
    player.switch("Only games that reach the position on the board");
    assert_finds(&player, &["Åsa – Bjørn", "Cerys – Åsa"]);
    player.choose("Open: Cerys – Åsa");
    assert_eq!(player.moves(), "a4-b4 e4-c4 d1-d3");
}

#[test]
fn the_next_game_follows_in_the_chosen_order_without_going_back_to_the_list() {
    let mut player = with_club();
    player.choose_all(&["Order", "Newest first"]);
    player.choose_starting("Open: ");
    player.assert_reads("Bjørn – Cerys");
    player.choose_all(&["Next game in the list", "Next move"]);
    assert_eq!(player.moves(), "d1-d3");
    player.assert_reads("No. 1 · 5 Mar 2024 · Defenders won");
    player.keys("n n n");
    assert_eq!(player.game().rules().name(), "brandubh");
    player.choose("Previous game");
    player.assert_reads("Cerys – Åsa");
    player.choose("Back to the list");
    player.assert_reads("Newest first");
    player.choose_all(&["Close", "Back to the game", "Games"]);
    player.assert_reads("Your games (0)");
}

#[test]
fn what_is_found_or_ticked_is_exported_and_reads_back() {
    let read = |text: &str| Record::read_all(text, &ReadOptions::default()).unwrap();
    let (mut player, club) = (with_club(), read(CLUB));
    player.choose("Save as a file");
    assert_eq!(read(&player.saved[0]), club);
    player.choose_all(&["Order", "Shortest first", "Tick for saving"]);
    player.assert_reads("1 of 4 games ticked");
    player.choose("Save as PGN");
    let [ticked] = &read(&player.saved[1])[..] else { panic!("{}", player.saved[1]) };
    assert_eq!((&ticked.game, ticked.tag("attackers")), (&club[0].game, Some("Åsa")));
}

#[test]
fn the_players_own_games_are_searched_too() {
    let mut player = with_club();
    player.choose("Close");
    player.play(ESCAPE);
    player.choose_all(&["Games", "Library", "club.otg", "Your own games · 1 game"]);
    assert_finds(&player, &["Player 2 – Player 1"]);
}

#[test]
fn a_deleted_collection_comes_back_from_the_trash_or_a_backup() {
    let mut player = with_club();
    player.choose_all(&["Close", "Settings", "Back up everything", "Close", "Games", "Library", "club.otg", "Delete"]);
    assert_finds(&player, &[]);
    wait_for("the file to go", || collection_files(&player) == 0);
    player.choose_all(&["Close", "Settings", "Recently deleted"]);
    player.assert_reads("Collection: club.otg");
    player.choose_all(&["Bring it back", "Close", "Close", "Games", "Library"]);
    assert_eq!(player.count("Open: "), 4);

    let mut other = Player::new();
    other.drop_file("all.tablut", &player.files[0]);
    other.assert_reads("0 games, 1 collection, 0 sets");
    other.choose_all(&["Got it", "Games", "Library"]);
    assert_eq!(other.count("Open: "), 4);
}

#[test]
fn a_collection_of_version_1_opens_and_a_damaged_one_is_named_and_left_as_it_is() {
    let sample = include_str!("../../crates/library/tests/data/collection-v1.jsonl");
    let cut = &sample[..sample.len() - 20];
    let mut player =
        Player::with_files(&[("collections/a.jsonl", sample.as_bytes()), ("collections/b.jsonl", cut.as_bytes())]);
    assert!(!player.reads("b.jsonl"), "no collection is read at the start");
    player.choose_all(&["Games", "Library"]);
    player.assert_reads(&format!("{} games", sample.lines().count() - 1));
    player.assert_reads(&format!("b.jsonl, line {}: the file ends before its last game", sample.lines().count()));
    assert_eq!(fs::read_to_string(player.restart().path().join("collections/b.jsonl")).unwrap(), cut);
}

#[test]
fn a_fault_far_into_a_large_file_names_its_line_and_keeps_nothing() {
    let mut player = Player::new();
    player.drop_file("many.csv", "d1-d3 e4-c4,Black\n".repeat(3000) + "d1-d3 e4-e9,White\n");
    player.assert_reads("many.csv, line 3001");
    assert_eq!(collection_files(&player.restart()), 0);
}

#[test]
fn without_threads_a_large_file_is_read_between_frames_and_can_be_stopped() {
    let mut player = Player::new();
    probe::work_without_threads(player.world());
    player.drop_file("some.csv", format!("{ESCAPE},White\n").repeat(2000));
    player.assert_reads("2,000 games");
    player.choose("Close");

    player.begin_to_drop(&[("all.csv", format!("{ESCAPE},White\n").repeat(100_000).as_bytes())]);
    player.frames_without_waiting(3);
    // A job shows only once it has run for a while.
    std::thread::sleep(std::time::Duration::from_millis(250));
    player.frames_without_waiting(2);
    player.assert_reads("Opening all.csv…");
    player.click_without_waiting("Stop");
    player.frames(5);
    assert!(!player.reads("all.csv"));
    assert_eq!(collection_files(&player.restart()), 1);
}

#[test]
fn the_library_and_the_explorer_fit_on_a_small_phone_in_german() {
    let mut player = Player::with_files(&[("settings.toml", b"language = 'de'\ntheme = 'contrast'")]);
    player.resize(360, 640, 1.0);
    player.drop_file("club.otg", CLUB);
    for label in ["club.otg", "Regelwerk", "Ergebnis", "Ende", "Länge", "Reihenfolge", "Längste zuerst"] {
        player.choose(label);
        assert_fits(&player, label);
    }
    player.choose_starting("Öffnen: ");
    for label in ["Nächste Partie der Liste", "Buch", "Gezählte Partien"] {
        player.choose(label);
        assert_fits(&player, label);
    }
}

#[test]
fn files_that_need_the_same_rules_are_asked_about_once_and_become_one_collection() {
    let mut player = Player::new();
    player.drop_files(&[("a.txt", b"h1-h3 f8-i8"), ("b.txt", b"k4-i4 f4-f3")]);
    player.choose("Copenhagen");
    assert_finds(&player, &["Game 1", "Game 2"]);
}

#[test]
fn a_result_that_is_added_to_an_opened_game_is_kept() {
    let mut player = Player::new();
    player.drop_file("one.otg", "[rules:classic]\nd1-d3 e4-c4");
    player.choose_all(&["Resign", "Attackers resign", "Games"]);
    ["Your games (1)", "Defenders won"].into_iter().for_each(|words| player.assert_reads(words));
}

#[test]
fn a_player_who_has_moved_while_a_file_was_read_is_told_and_not_interrupted() {
    let mut player = Player::new();
    probe::work_without_threads(player.world());
    player.begin_to_drop(&[("all.csv", format!("{ESCAPE},White\n").repeat(50_000).as_bytes())]);
    player.frames_without_waiting(2);
    probe::request(player.world(), tablut_rules::Side::Attackers, 0, "d1-d3".parse().unwrap());
    player.frames(3);
    player.assert_reads("all.csv is now in the library");
    assert!(!player.reads("50,000 games"));
}
