//! The game in progress, while a lesson, a puzzle, the analysis board or the editor has the board.

use std::fs;

use egui_kittest::kittest::Queryable;
use tablut::probe::egui::accesskit::Role;

use crate::{ESCAPE, computer::StandIn, languages::assert_fits, opening, player::Player};

const ROOMS: [&str; 5] = ["Lessons", "Today’s puzzle", "Review this game", "Analysis board", "Position editor"];

/// Does something on the board, whatever is on it.
fn meddle(player: &mut Player) {
    let game = player.game().clone();
    player.attempt(game.rules().moves(game.position()).next().unwrap());
    player.keys("u u r Home");
    player.wait(30.0);
}

#[test]
fn no_room_touches_the_game_its_redo_or_its_clocks() {
    for room in ROOMS {
        let mut player = Player::after(include_str!("samples/game-v1-clocks-and-match.otg"));
        player.choose("Undo");
        let stored = |player: &Player| fs::read_to_string(player.path().join("game.otg")).unwrap();
        let mut player = player.restart();
        let (before, moves) = (stored(&player), player.moves());
        assert!(before.contains("tablut-redo") && before.contains("tablut-clocks"), "{before}");

        player.choose_all(&["Learn", room]);
        meddle(&mut player);
        let mut player = player.restart();
        assert_eq!(stored(&player), before, "{room}, on quitting there");
        player.choose_all(&["Learn", room]);
        meddle(&mut player);
        player.keys("q");
        assert_eq!(player.moves(), moves, "{room}");
        assert_eq!(stored(&player.restart()), before, "{room}");
    }
}

#[test]
fn the_computer_stops_thinking_meanwhile_and_begins_again_afterwards() {
    let (mut player, brain) = StandIn::seated(1);
    player.play("e4-c4");
    player.choose_all(&["Learn", "Lessons"]);
    brain.reply(0, "a4-b4");
    player.wait(2.0);
    assert_eq!((player.moves().as_str(), brain.stops()), ("", 1));
    player.keys("q");
    brain.reply(1, "a4-b4");
    player.wait(2.0);
    assert_eq!(player.moves(), opening(3));
}

#[test]
fn a_record_that_is_dropped_into_a_room_ends_the_visit_and_shelves_the_game() {
    let mut player = Player::after("d1-d2");
    player.choose_all(&["Learn", "Lessons"]);
    player.drop_file("other.otg", format!("[tablut-rules:classic]\n{}", opening(2)));
    assert_eq!(player.moves(), opening(2));
    player.play("a4-b4");
    player.choose("Games");
    player.assert_reads("Your games (2)");
}

#[test]
fn german_fits_every_room_and_its_dialogs_on_a_small_phone() {
    let files = [("settings.toml", "language = 'de'\ntheme = 'contrast'".as_bytes()), ("game.otg", ESCAPE.as_bytes())];
    let mut player = Player::with_files(&files);
    player.resize(360, 640, 1.0);
    let leave = "Zurück zur Partie";
    let tour = [
        &[
            "Auswertung",
            "Nächster Fehler",
            "Beste Züge",
            "Züge",
            "Kommentar",
            "Mehr",
            "Stellungseditor",
            "Grundstellung",
        ][..],
        &["Spielen", "Beginnen", "Zurück", "Leeren", "Zurück", leave],
        &["Lernen", "Aufgaben", "Nächste ungelöste Aufgabe", "Tipp", "Tipp", leave],
        &["Lernen", "Tagesaufgabe", "Tipp", leave, "Lernen", "Lektionen", "Lektionen"],
    ];
    for label in tour.concat() {
        player.choose(label);
        assert_fits(&player, label);
        player.until("the review", |player| !player.reads("Auswertung …"));
        assert_fits(&player, label);
        for button in player.panels.query_all_by_role(Role::Button) {
            assert!(button.rect().size().min_elem() >= 43.9, "{label}: {button:?}");
        }
    }
}
