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
pub fn rest(player: &mut Player, seconds: f64) {
    player.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
    player.frames(1);
    player.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    player.frames(2);
}

pub fn with_clocks() -> Player {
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
    player.restart_and_replay().assert_reads("The defenders ran out of time");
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
        player.assert_reads("Defenders: 2:00");
        player.choose("Redo");
        player.assert_reads("Defenders: 1:33");
    }
}

#[test]
fn a_record_of_version_1_has_the_clocks_of_each_ply_or_gives_back_only_the_increment() {
    let sample = include_str!("samples/game-v1-clock-times.otg");
    let without_times: String = sample.split_inclusive('\n').filter(|line| !line.contains("clock-times")).collect();
    for (record, after_undo) in [(sample, "Attackers: 9:16"), (&without_times, "Attackers: 8:51")] {
        let mut player = Player::after(record);
        player.assert_reads("Attackers: 8:56");
        player.choose("Undo");
        player.assert_reads(after_undo);
    }
}

#[test]
fn a_finished_game_is_replayed_with_its_clock_times() {
    let mut player = with_clocks();
    for text in ESCAPE.split(' ') {
        rest(&mut player, 10.0);
        player.play(text);
    }
    let mut player = player.restart_and_replay();
    player.choose_all(&["Start of the game", "Next move", "Next move"]);
    ["Attackers: 2:00", "Defenders: 1:53"].into_iter().for_each(|text| player.assert_reads(text));
}

#[test]
fn a_pause_holds_when_the_computer_s_reply_is_due() {
    // In each round the pause comes a frame later, until it comes after the reply.
    for frames in 0.. {
        let mut player = Player::after("[tablut-second-seat-level:3]\n[tablut-clocks:60 0 60000 60000]\nd1-d3");
        let engine = StandIn::default();
        probe::replace_engine(player.world(), engine.clone());
        player.world().insert_resource(TimeUpdateStrategy::ManualDuration(5 * FRAME));
        player.drag("e4", "c4").frames(2);
        engine.reply(0, "a4-b4");
        player.frames(frames);
        let had_replied = player.game().plies().len() == 3;
        player.keys("p");
        rest(&mut player, 500.0);
        assert!(player.reads("Paused") && player.board().declaration().is_none(), "after {frames} frames");
        if had_replied {
            return assert!(frames > 0);
        }
    }
}

#[test]
fn undo_and_redo_leave_a_pause_as_it_is() {
    let mut player = with_clocks();
    player.play(&crate::opening(3));
    player.keys("p");
    for label in ["Undo", "Redo"] {
        player.choose(label);
        rest(&mut player, 500.0);
        assert!(player.reads("Paused") && player.board().declaration().is_none(), "{label}");
    }
}

#[test]
fn a_question_about_ending_the_game_goes_when_the_time_runs_out() {
    for (button, question) in [("Resign", "Resign?"), ("Draw", "Agree a draw?")] {
        let mut player = with_clocks();
        player.play("d1-d3");
        player.choose(button);
        player.assert_reads(question);
        rest(&mut player, 500.0);
        assert!(player.reads("ran out of time") && !player.reads(question));
    }
}

#[test]
fn a_win_in_one_move_is_not_called_one_moves() {
    Player::after("[tablut-match:2 1 1]\n").assert_reads("win in 1 move. Made so far: 0.");
}

#[test]
fn the_computer_is_given_a_share_of_its_time() {
    let mut player = Player::after("[tablut-second-seat-level:8]\n[tablut-clocks:60 0 5000 60000]\nd1-d3");
    let engine = StandIn::default();
    probe::replace_engine(player.world(), engine.clone());
    player.play("e4-c4");
    let request = engine.request(0);
    assert!(matches!(request.task, Task::Play(_)));
    assert_eq!(request.allowance, Some(Duration::from_millis(200)));
    assert_eq!(request.to_string().parse(), Ok(request));
}

#[test]
fn at_one_win_each_the_faster_takes_the_match() {
    const SLOWER: &str = "d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 a6-a7 e7-d7 a7-a8 g4-g1";
    for (first, second, verdict) in [
        (SLOWER, ESCAPE, "1–1, and the faster win counts: 4 moves against 5. Player 2 takes the match."),
        (ESCAPE, SLOWER, "Player 1 takes"),
        (ESCAPE, ESCAPE, "1–1, both won in 4 moves. The match is drawn."),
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
