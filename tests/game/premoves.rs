//! A move that is queued while the computer thinks.

use tablut::probe;

use crate::{computer::StandIn, opening, player::Player};

/// The defenders have played e4-c4, and the computer is thinking.
fn waiting() -> (Player, StandIn) {
    let (mut player, engine) = StandIn::seated(1);
    player.play("e4-c4");
    (player, engine)
}

fn after_reply(player: &mut Player, engine: &StandIn, reply: &str) -> String {
    engine.reply(0, reply);
    player.frames(45);
    player.moves()
}

#[test]
fn it_is_played_as_soon_as_the_opponent_has_moved_however_it_was_made() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.drag("e5", "e4").frames(3),
        |player| player.click("e5").click("e4").frames(4),
        |player| player.keys("e5e4 Enter"),
    ];
    for queue in ways {
        let (mut player, engine) = waiting();
        queue(&mut player);
        assert_eq!((player.moves(), player.marks("Premove")), (opening(2), vec!["e4".to_owned(), "e5".to_owned()]));
        player.assert_reads("Your next move is ready: e5 to e4");
        assert_eq!(after_reply(&mut player, &engine, "a4-b4"), opening(4));
        assert!(player.marks("Premove").is_empty());
    }
}

#[test]
fn a_click_the_right_button_or_escape_cancels_it() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.click("b8").frames(3),
        |player| player.click("a5").frames(3),
        |player| player.right_drag("b8", "b8"),
        |player| player.keys("Escape"),
    ];
    for cancel in ways {
        let (mut player, engine) = waiting();
        player.drag("e5", "e4").frames(3);
        cancel(&mut player);
        assert_eq!(after_reply(&mut player, &engine, "a4-b4"), opening(3));
        assert!(!player.heard.contains(&"Refusal".to_owned()));
    }
}

#[test]
fn it_is_dropped_in_silence_if_it_has_become_illegal_and_played_if_it_has_become_legal() {
    // The attacker on d3 is in the way at first.
    for (reply, moves) in [("a4-b4", "d1-d3 e4-c4 a4-b4"), ("d3-d2", "d1-d3 e4-c4 d3-d2 e3-a3")] {
        let (mut player, engine) = waiting();
        player.drag("e3", "a3").frames(3);
        assert_eq!(after_reply(&mut player, &engine, reply), moves);
        assert!(!player.heard.contains(&"Refusal".to_owned()) && player.marks("Premove").is_empty());
    }
}

#[test]
fn undo_drops_it() {
    let (mut player, engine) = waiting();
    player.drag("e3", "g3").frames(3);
    player.choose("Undo");
    assert_eq!((after_reply(&mut player, &engine, "a4-b4"), player.marks("Premove").len()), (opening(1), 0));
}

#[test]
fn a_piece_that_is_being_dragged_stays_in_the_hand_when_the_opponent_moves() {
    let (mut player, engine) = waiting();
    player.hover("e5").press().hover("e4").frames(3);
    assert_eq!(after_reply(&mut player, &engine, "a4-b4"), opening(3));
    player.release().frames(3);
    assert_eq!(player.moves(), opening(4));
}

#[test]
fn it_may_lead_to_the_square_of_an_own_piece_but_an_impossible_one_is_refused() {
    let (mut player, _engine) = waiting();
    player.drag("e5", "e3").frames(3);
    assert_eq!(player.marks("Premove"), ["e3", "e5"]);
    player.keys("Escape");
    player.drag("e3", "g1").frames(3);
    assert!(player.marks("Premove").is_empty() && player.heard.contains(&"Refusal".to_owned()));
}

#[test]
fn it_is_not_offered_where_the_rules_never_let_the_piece_go() {
    let mut player = Player::after("[tablut-rules:ashton]\n[tablut-second-seat-level:3]");
    probe::replace_engine(player.world(), StandIn::default());
    player.play("e4-c4");
    player.click("c4").frames(3);
    // The camps on a4 and i4 are closed to a guard.
    assert_eq!(player.marks("Target").iter().filter(|square| square.ends_with('4')).count(), 6);
    player.click("a4").frames(3);
    assert!(player.marks("Premove").is_empty() && player.heard.contains(&"Refusal".to_owned()));
}
