//! What differs on a phone.

use bevy::{input::touch::TouchPhase, prelude::*};
use egui_kittest::kittest::{NodeT, Queryable};
use tablut::probe::egui::{Shape, accesskit::Role};

use crate::{ESCAPE, opening, player::Player};

fn on_phone(language: &str, game: &str) -> Player {
    let mut player = Player::with_files(&[
        ("settings.toml", format!("language = '{language}'").as_bytes()),
        ("game.otg", game.as_bytes()),
    ]);
    player.resize(360, 640, 1.0);
    player
}

/// The size in which each button's label is painted, for those that show one.
fn label_sizes(player: &Player) -> Vec<(String, f32)> {
    let buttons: Vec<_> = player
        .panels
        .query_all_by_role(Role::Button)
        .map(|node| (node.accesskit_node().label(), node.rect()))
        .collect();
    let texts = player
        .panels
        .output()
        .shapes
        .iter()
        .filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None });
    let is_label = |text: &&tablut::probe::egui::epaint::TextShape| {
        buttons.iter().any(|(label, rect)| {
            label.as_deref() == Some(text.galley.text()) && rect.contains(text.visual_bounding_rect().center())
        })
    };
    texts
        .filter(is_label)
        .map(|text| (text.galley.text().to_owned(), text.galley.job.sections[0].format.font_id.size))
        .collect()
}

#[test]
fn the_button_that_starts_a_game_is_in_sight_without_scrolling() {
    for (width, height) in [(360, 640), (640, 360)] {
        let mut player = on_phone("en", &format!("[tablut-second-seat-level:5]\n{}", opening(7)));
        player.resize(width, height, 1.0);
        player.choose_all(&["New game", "Computer"]);
        let play = player.panels.get_by_role_and_label(Role::Button, "Play").rect();
        assert!(play.bottom() <= height as f32 - 8.0, "{play} in a window of {width} by {height}");
    }
}

#[test]
fn the_button_that_leaves_the_clocks_or_the_house_rules_is_in_sight_without_scrolling() {
    for way in [&["Clock: No clock"][..], &["Rule set: Classic", "Change the chosen rules"]] {
        for (width, height) in [(360, 640), (640, 360)] {
            let mut player = Player::new();
            player.choose("New game");
            player.choose_all(way);
            player.resize(width, height, 1.0);
            let done = player.panels.get_by_role_and_label(Role::Button, "Done").rect();
            assert!(done.bottom() <= height as f32 - 8.0, "{done} in a window of {width} by {height}");
        }
    }
}

#[test]
fn no_german_button_is_made_smaller_to_fit() {
    let against_computer = format!("[tablut-second-seat-level:5]\n{}", opening(7));
    // Until a theme has loaded, the gallery shows the name of its folder.
    let themes = ["Eiche", "Stein und Knochen", "Rentierleder", "Hoher Kontrast", "oak", "stone", "hide", "contrast"];
    let is_theme = |name: &str| themes.contains(&name);
    let visits: [(&str, &[&str]); 9] = [
        ("", &["Neue Partie", "Angreifer"]),
        ("", &["Spielen lernen", "Tipp"]),
        ("", &["Lernen", "Aufgaben", "Filter: Klassisch", "Brandubh", "Nächste ungelöste Aufgabe"]),
        ("", &["Lernen", "Gegner"]),
        ("", &["Einstellungen"]),
        ("", &["Partien"]),
        (&against_computer, &["Aufgeben"]),
        (&format!("{against_computer} g4-g1"), &[]),
        (ESCAPE, &["Auswertung", "Mehr"]),
    ];
    for (game, labels) in visits {
        let mut player = on_phone("de", if game.is_empty() { "[rules:classic]" } else { game });
        for label in labels.iter().map(Some).chain([None]) {
            let sizes = label_sizes(&player);
            // The usual size, and that of the word under an icon.
            assert!(
                !sizes.is_empty()
                    && sizes.iter().all(|(text, size)| [15.0, 11.0].contains(size) || *size == 13.0 && is_theme(text)),
                "{labels:?}: {sizes:?}"
            );
            label.into_iter().for_each(|label| player.choose(label));
        }
    }
}

#[test]
fn review_and_its_tabs_have_their_words_on_show() {
    let mut player = on_phone("en", ESCAPE);
    let shows = |player: &Player, word: &str| label_sizes(player).iter().any(|(text, _)| text == word);
    assert!(shows(&player, "Review"));
    player.choose("Review");
    assert!(["Review", "Lines", "Moves", "Notes"].into_iter().all(|word| shows(&player, word)));
}

#[test]
fn the_words_say_tap_after_a_touch_and_click_after_a_click() {
    let mut player = on_phone("en", "[rules:classic]");
    player.choose("Learn to play");
    let (window, position) = (player.window, player.centre("a1"));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        player.send(TouchInput { phase, position, window, force: None, id: 1 }).frames(2);
    }
    player.assert_reads("Tap him and then the square");
    player.click("a1").frames(2);
    player.assert_reads("Click him and then the square");
}

#[test]
fn the_answer_stands_right_under_the_task_and_a_hint_clears_an_old_error() {
    let mut player = on_phone("en", "[rules:classic]");
    player.resize(390, 844, 1.0);
    player.choose("Learn to play");
    player.attempt("c3-c4");
    player.wait(3.0);
    let [task, answer] =
        ["Move the guard along", "That is not"].map(|text| player.panels.get_by_label_contains(text).rect());
    assert!((0.0..30.0).contains(&(answer.top() - task.bottom())));
    player.choose("Hint");
    assert!(!player.reads("That is not"));
}
