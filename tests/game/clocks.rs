//! Clocks and matches.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use tablut::probe;
use tablut_engine::Task;
use tablut_rules::{Declaration, Side};

use crate::{
    ESCAPE,
    computer::StandIn,
    player::{FRAME, Player},
};

/// One frame after a long rest.
fn rest(player: &mut Player, seconds: f64) {
    player.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
    player.frames(1);
    player.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    player.frames(2);
}

fn with_clocks() -> Player {
    let mut player = Player::new();
    let labels =
        ["New game", "Friend", "Clock: No clock", "3 min + 2 s", "Fewer minutes", "More seconds", "Done", "Play"];
    labels.into_iter().for_each(|label| player.choose(label));
    player
}

#[test]
fn clocks_count_real_time_add_the_increment_and_pause() {
    let mut player = with_clocks();
    rest(&mut player, 500.0);
    player.play("d1-d3");
    rest(&mut player, 30.0);
    ["Attackers: 2:00", "Defenders: 1:30"].into_iter().for_each(|text| player.assert_reads(text));
    player.play("e4-c4");
    player.assert_reads("Defenders: 1:33");

    player.keys("p");
    rest(&mut player, 500.0);
    player.choose("Resume");
    rest(&mut player, 10.0);
    player.assert_reads("Attackers: 1:50");
    player.choose("Undo");
    ["Attackers: 2:00", "Defenders: 2:00"].into_iter().for_each(|text| player.assert_reads(text));
}

#[test]
fn low_time_warns_once_and_no_time_loses_even_to_a_move_in_the_same_frame() {
    let mut player = with_clocks();
    player.play("d1-d3");
    [110.0, 1.0].into_iter().for_each(|seconds| rest(&mut player, seconds));
    assert_eq!(player.heard.iter().filter(|cue| *cue == "Warning").count(), 1);
    player.drag("e4", "c4");
    rest(&mut player, 60.0);
    assert_eq!(
        (player.board().declaration(), player.moves().as_str()),
        (Some(Declaration::TimedOut(Side::Defenders)), "d1-d3")
    );
    player.restart().assert_reads("The defenders ran out of time");
}

#[test]
fn a_running_clock_is_saved_and_comes_back_paused() {
    let mut player = with_clocks();
    player.play("d1-d3");
    rest(&mut player, 45.0);
    let mut player = player.restart();
    rest(&mut player, 500.0);
    ["Defenders: 1:15", "Paused"].into_iter().for_each(|text| player.assert_reads(text));
    player.play("e4-c4");
    rest(&mut player, 5.0);
    player.assert_reads("Attackers: 1:55");
}

#[test]
fn undo_and_redo_win_no_time_in_a_game_that_was_loaded() {
    let mut player = with_clocks();
    player.play("d1-d3");
    rest(&mut player, 30.0);
    player.play("e4-c4");
    player.keys("p");
    let mut player = player.restart();
    for _ in 0..2 {
        player.choose("Undo");
        player.assert_reads("Defenders: 1:30");
        player.choose("Redo");
        player.assert_reads("Defenders: 1:33");
    }
}

#[test]
fn the_computer_is_given_a_share_of_its_time() {
    let mut player = Player::after("[tablut-second-seat-level:8]\n[tablut-clocks:60 0 5000 60000]\nd1-d3");
    let brain = StandIn::default();
    probe::replace_brain(player.world(), brain.clone());
    player.play("e4-c4");
    let request = brain.request(0);
    assert!(matches!(request.task, Task::Play(_)));
    assert_eq!(request.allowance, Some(Duration::from_millis(200)));
    assert_eq!(request.to_string().parse(), Ok(request));
}

#[test]
fn at_one_win_each_the_faster_takes_the_match() {
    const SLOWER: &str = "d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 a6-a7 e7-d7 a7-a8 g4-g1";
    for (first, second, verdict) in [
        (SLOWER, ESCAPE, "Player 2 takes the match"),
        (ESCAPE, SLOWER, "Player 1 takes"),
        (ESCAPE, ESCAPE, "match is drawn"),
    ] {
        let mut player = Player::new();
        ["New game", "Friend"].into_iter().for_each(|label| player.choose(label));
        player.switch("Match: two games, sides swapped");
        player.choose("Play");
        player.play(first);
        player.choose("Game 2");
        let mut player = player.restart();
        player.assert_reads(&format!("To beat: Player 1’s win in {} moves", first.split(' ').count() / 2));
        player.play(second);
        player.assert_reads(verdict);
    }
}

#[test]
fn version_1_files_with_clocks_names_and_a_match_open_whole() {
    let (game, settings) =
        (include_str!("samples/game-v1-clocks-and-match.otg"), include_str!("samples/settings-v1-terms.toml"));
    let mut player = Player::with_files(&[("game.otg", game.as_bytes()), ("settings.toml", settings.as_bytes())]);
    ["Åsa", "Attackers: 4:10", "To beat: Åsa’s win in 14 moves", "Brandubh"]
        .into_iter()
        .for_each(|text| player.assert_reads(text));
    player.choose("New game");
    ["Rule set: Copenhagen", "Clock: 10 min + 5 s"].into_iter().for_each(|text| player.assert_reads(text));
    player.choose("Play");
    ["Ulf", "Game 1 of 2"].into_iter().for_each(|text| player.assert_reads(text));
}

#[test]
fn no_clock_runs_while_a_watcher_looks_back() {
    let tags = "[tablut-first-seat-level:1]\n[tablut-second-seat-level:1]\n[tablut-clocks:60 0 60000 60000]";
    let mut player = Player::after(&format!("{tags}\nd1-d3 e4-c4"));
    ["Resume", "Start of the game"].into_iter().for_each(|label| player.choose(label));
    rest(&mut player, 500.0);
    assert_eq!(player.board().declaration(), None);
}
