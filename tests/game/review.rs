//! The review of a game, with the real engine.

use egui_kittest::kittest::Queryable;
use tablut::probe;
use tablut_engine::Task;

use crate::{ESCAPE, computer::StandIn, player::Player};

fn reviewed(record: &str) -> Player {
    let mut player = Player::after(record);
    player.choose("Review");
    player.until("the review", |player| !player.reads("Reviewing"));
    player
}

#[test]
fn a_road_that_is_left_open_is_marked_with_its_reason_and_the_better_move() {
    let mut player = reviewed(ESCAPE);
    player.choose_starting("f1-f3xe3?");
    player.assert_reads("That leaves the king an open road. Better was");
    let arrows = player.marks("Arrow");
    assert!(arrows.len() == 2 && arrows[0].starts_with("Advice") && arrows[1] == "Threat, g4, g1", "{arrows:?}");
    assert_eq!(player.count("g4-g1?"), 0);
}

#[test]
fn a_forced_win_that_is_missed_or_allowed_is_always_marked() {
    // The attackers' wall is far from done, and the king is beside the throne with two round him.
    let mut player = reviewed("/9/4t4/2T3T2/9/9/3tKt3/1t7/7t1/4t4/ attackers to move\nh8-h9 c3-c2 b7-e7");
    player.choose_starting("h8-h9?");
    player.assert_reads("That misses an immediate win.");
    player.choose("Next mistake");
    player.assert_reads("c3-c2 is a blunder");
    player.assert_reads("That lets the attackers capture the king.");

    let mut player = reviewed("/9/4t4/9/9/1t2K2t1/9/2t6/4t4/9/ defenders to move\ne5-e3 c7-c6 e3-e4");
    player.choose_starting("Ke3-e4?");
    player.assert_reads("That misses an immediate win.");
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut player = reviewed(ESCAPE);
    player.panels.get_by_label("Graph of the winning chances").click();
    player.frames(4);
    player.assert_pieces_after(4);
    assert_eq!(player.game().plies().len(), 4);
}

#[test]
fn trying_again_plays_on_against_the_computer_from_before_the_mistake() {
    let mut player = reviewed(ESCAPE);
    player.choose_starting("f1-f3xe3?");
    player.choose("Try again from here");
    player.play("f1-g1");
    player.until("the reply", |player| player.game().plies().len() == 8);
    player.choose("Back");
    player.assert_reads("That leaves the king an open road.");
    player.choose("Back to the game");
    assert_eq!(player.moves(), ESCAPE);
    player.choose("Games");
    player.assert_reads("Your games (2)");
}

#[test]
fn it_shows_its_progress_and_can_be_stopped() {
    let (mut player, brain) = (Player::after(ESCAPE), StandIn::default());
    probe::replace_brain(player.world(), brain.clone());
    player.choose("Review");
    player.assert_reads("Reviewing… 11%");
    brain.reply(0, "depth 1\n29999 g4-g1");
    player.frames(3);
    player.assert_reads("Reviewing… 22%");
    assert!(matches!(brain.request(1).task, Task::Examine { lines: 1, .. }));
    player.choose("Stop the review");
    assert!(!player.reads("Reviewing") && brain.stops() == 1);
}

#[test]
fn if_the_engine_fails_the_player_is_told_and_the_moves_stay() {
    let (mut player, brain) = (Player::after(ESCAPE), StandIn::default());
    probe::replace_brain(player.world(), brain.clone());
    player.choose("Review");
    brain.post(0, Err("no worker".to_owned()));
    player.frames(3);
    assert!(player.reads("no worker") && !player.reads("Reviewing") && player.reads("Kg4-g1"));
}

#[test]
fn a_game_in_progress_offers_no_review_but_an_opened_record_does() {
    let mut player = Player::after("d1-d3 e4-c4");
    player.assert_reads("Review");
    player.play("a4-b4");
    assert!(!player.reads("Review"));
}

#[test]
fn a_loss_that_shows_only_a_move_later_is_traced_to_the_move_that_allowed_it() {
    let (mut player, brain) = (Player::after("d1-d3 e4-c4 a4-b4"), StandIn::default());
    probe::replace_brain(player.world(), brain.clone());
    player.choose("Review");
    // The defenders can force a win. The move before looks best at first, and then another turns out to hold.
    let replies = ["29993 e5-e4", "0 a4-b4", "0 a4-b4\n-10 i4-e4", "0 e4-c4", "0 d1-d3"];
    for (number, reply) in replies.into_iter().enumerate() {
        brain.reply(number, &format!("depth 5\n{reply}"));
        player.frames(2);
    }
    player.choose_starting("a4-b4?");
    player.assert_reads("That allows a forced win in 4 moves. Better was i4-e4xe3.");
    assert_eq!(player.count("d1-d3?"), 0);
}
