//! Animation and its sounds.

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use tablut::probe;

use crate::{
    ESCAPE, opening,
    player::{FRAME, Player},
};

#[test]
fn a_slide_is_eased_and_follows_the_clock_not_the_frames() {
    let travelled_after_40_ms = |frames: u32| {
        let mut player = Player::new();
        player.click("d1").frames(1);
        player.click("d4").frames(1);
        assert_eq!(player.distance("d4", "d1"), 0.0);
        player.world().insert_resource(TimeUpdateStrategy::ManualDuration(2 * FRAME / frames));
        player.frames(frames as usize);
        player.distance("d4", "d1")
    };
    let travelled = travelled_after_40_ms(1);
    assert!((travelled - travelled_after_40_ms(8)).abs() < 0.001);
    assert!(
        travelled > 0.0 && travelled < 0.3,
        "a fifth of the time is much less than a fifth of the way: {travelled}"
    );
}

#[test]
fn both_captors_strike_after_the_mover_lands_and_undo_runs_backwards() {
    let mut player = Player::after(&opening(6));
    player.settle();
    player.click("f1").click("f3").frames(4);
    assert_eq!((player.distance("d3", "e3"), &player.heard[..]), (1.0, &["PickUp".to_owned()][..]));
    player.frames(11);
    assert!(player.distance("d3", "e3") < 0.9 && player.distance("f3", "e3") < 0.9);
    player.settle();
    assert_eq!(player.heard, ["PickUp", "PutDown", "Capture", "Warning"]);

    probe::undo(player.world());
    player.frames(5);
    assert_eq!(player.distance("f1", "f3"), 0.0, "the mover waits for its victim to rise");
    assert!(player.transform("e3").scale.x < 1.0);
    player.settle();
    assert_eq!((player.distance("f1", "f1"), player.transform("e3").scale.x), (0.0, 1.0));
}

#[test]
fn a_new_game_brings_the_king_in_first() {
    let mut player = Player::after(ESCAPE);
    player.settle();
    probe::rematch(player.world());
    player.frames(18);
    assert_eq!(player.transform("e5").scale.x, 1.0);
    assert!(player.transform("e1").scale.x > 1.5);
    player.assert_pieces_after(0);
}

#[test]
fn the_game_comes_to_rest_and_leaves_nothing_behind() {
    let mut player = Player::new();
    player.settle();
    let count = |player: &mut Player| player.world().query::<&Transform>().iter(player.world()).count();
    let is_restless = |player: &mut Player| !player.world().resource::<Messages<RequestRedraw>>().is_empty();
    let at_first = count(&mut player);
    player.play(ESCAPE);
    assert!(is_restless(&mut player));
    probe::undo(player.world());
    player.frames(1);
    probe::rematch(player.world());
    player.hover("b2").settle();
    assert_eq!(count(&mut player), at_first);
    assert!(!is_restless(&mut player) && !player.panels.ctx.has_requested_repaint());
}

#[test]
fn in_a_double_capture_on_the_edge_only_the_real_captors_strike() {
    // b1 falls against the corner and c2 against c3. The attacker on b2 only stands by.
    let mut player = Player::after("[rules:copenhagen]\n/1T2t6/1tT8/2t8/11/11/5K5/11/11/11/11/11/ attackers");
    player.settle();
    player.drag("e1", "c1").frames(1);
    assert_eq!(player.game().plies()[0].captures.len(), 2);
    let mut furthest = [0.0_f32; 2];
    for _ in 0..60 {
        player.frames(1);
        furthest = [furthest[0].max(player.distance("b2", "b2")), furthest[1].max(player.distance("c3", "c3"))];
    }
    assert!(furthest[0] == 0.0 && furthest[1] > 0.1, "{furthest:?}");
}

#[test]
fn no_frame_shows_a_board_with_the_layout_or_the_pictures_of_another_size() {
    let mut player = Player::new();
    player.settle();
    player.panels.event(probe::egui::Event::Paste("[rules:copenhagen]\nd1-d3".to_owned()));
    for _ in 0..5 {
        player.frames(1);
        assert!(probe::is_painted(player.world()));
    }
    assert_eq!(player.game().rules().size(), 11);
}
