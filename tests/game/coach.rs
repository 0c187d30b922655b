//! What the review and the hint say, and what they let the player try. `crates/coach` tests that their reasons are true.

use egui_kittest::kittest::{NodeT, Queryable};
use tablut_engine::Cancel;

use crate::{ESCAPE, computer::StandIn, opening, player::Player, review::reviewed};

/// The attackers could capture the king, and then lose the chance.
const MISSED: &str = "/9/4t4/2T3T2/9/9/3tKt3/1t7/7t1/4t4/ attackers to move\nh8-h9 e6-e5";

fn bar(player: &Player) -> String {
    player.panels.get_by_label_contains("The defenders’ chances").accesskit_node().label().unwrap()
}

#[test]
fn a_review_opens_with_a_summary() {
    let player = reviewed(ESCAPE);
    ["The game turned on move", "% accuracy", "Learn from your mistakes"]
        .into_iter()
        .for_each(|text| player.assert_reads(text));
}

#[test]
fn show_me_plays_the_line_and_leaves_the_analysis_as_it_was() {
    let mut player = reviewed(MISSED);
    player.choose_starting("h8-h9?");
    player.assert_reads("The king would be captured on e6.");
    let chances = bar(&player);
    player.choose("Show me");
    player.wait(2.0);
    assert_eq!((player.moves().as_str(), bar(&player)), ("b7-e7", chances));
    player.assert_reads("That misses an immediate win.");
    player.click("a1").frames(4);
    assert_eq!((player.moves().as_str(), player.reads("Go back")), ("h8-h9", false));
    player.choose_all(&["Back to the game", "Games"]);
    assert!(!player.reads("Analysis"));
}

#[test]
fn the_bar_says_what_the_card_says_and_no_later_search_changes_it() {
    let mut player = reviewed(ESCAPE);
    let engine = StandIn::default();
    tablut::probe::replace_engine(player.world(), engine.clone());
    player.choose_starting("f1-f3xe3?");
    assert_eq!((bar(&player).as_str(), engine.tasks()), ("The defenders’ chances: 100%", vec![]));
}

fn learning_from(game: &str) -> Player {
    let mut player = Player::after(&format!("[tablut-second-seat-level:3]\n[tablut-defending-seat:2]\n{game}"));
    player.keys("v");
    player.until("the review", |player| player.reads("The game turned"));
    player.choose("Learn from your mistakes");
    player
}

#[test]
fn a_try_that_the_engine_rejects_is_called_wrong_but_one_that_it_fails_on_is_not() {
    // Here a quiet move loses nothing at once, so only the engine can judge it.
    let game = "/9/3ttt3/1T4T2/2t2T3/1tK3t2/2t2T3/1T7/3ttt1t1/9/ attackers to move\nh8-h9 c5-e5";
    for has_failed in [false, true] {
        let (mut player, engine) = (learning_from(game), StandIn::default());
        tablut::probe::replace_engine(player.world(), engine.clone());
        player.attempt("h8-h7");
        let reply = engine.request(0).answer(&Cancel::default()).unwrap();
        engine.post(0, if has_failed { Err("no memory".to_owned()) } else { Ok(reply) });
        player.wait(4.0);
        let is_refused = player.heard.contains(&"Refusal".to_owned());
        assert_eq!((player.moves().as_str(), player.reads("Try again"), is_refused), ("", !has_failed, !has_failed));
    }
}

#[test]
fn mistakes_are_set_as_puzzles() {
    let mut player = learning_from(MISSED);
    player.assert_reads("the attackers played h8-h9 here");
    player.attempt("h8-h9");
    player.assert_reads("That misses an immediate win.");
    player.wait(4.0);
    assert_eq!(player.moves(), "");
    player.attempt("h8-h7");
    player.until("the verdict", |player| player.moves().is_empty());
    player.choose("Hint");
    assert_eq!((player.marks("Circle"), player.reads("Try again")), (vec!["Advice, b7".to_owned()], false));
    player.attempt("b7-e7");
    player.assert_reads("Yes, that is the move.");
    player.choose("Back to the review");
    player.assert_reads("The game turned");
}

#[test]
fn a_hint_says_that_it_is_one_and_gives_its_reason() {
    for (plies, hint, words) in [(1, "e4-c4", "Hint: try e4 to c4"), (7, "g4-g1", "That wins at once.")] {
        let (mut player, engine) = StandIn::seated(plies);
        player.choose("Hint");
        engine.reply(0, hint);
        player.frames(3);
        player.assert_reads(words);
        assert_eq!(player.moves(), opening(plies));
    }
}

#[test]
fn the_end_of_a_game_on_the_analysis_board_is_no_victory() {
    let mut player = Player::after(&crate::opening(7));
    player.choose_all(&["Learn", "Analysis board"]);
    player.play("g4-g1");
    player.settle();
    assert!(!player.heard.is_empty() && !player.heard.contains(&"Win".to_owned()));
}
