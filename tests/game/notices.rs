//! Notices: none hides another, and none outlives its truth.

use crate::{player::Player, themes::wearing};

#[test]
fn every_notice_shows_and_each_is_dismissed_by_itself() {
    let mut player = Player::with_files(&[("game.otg", b"\0\0"), ("games", b"in the way")]);
    player.play("d1-d3");
    player.paste("a4-a1");
    player.until("the failure to save", |player| player.reads("cannot save"));
    let notices = ["cannot save", "does not state its rules", "game.damaged-1.otg"];
    for dismissed in 0..=notices.len() {
        assert_eq!(notices.map(|words| player.reads(words)), [0, 1, 2].map(|index| index >= dismissed));
        if dismissed < notices.len() {
            player.choose_starting("Got it");
        }
    }
}

#[test]
fn a_notice_about_an_opening_goes_with_the_next_game() {
    let mut player = Player::new();
    player.paste("d1-d3");
    player.assert_reads("does not state its rules");
    player.keys("n");
    player.choose("Play");
    assert!(!player.reads("does not state its rules"));
}

#[test]
fn a_dialog_shows_the_notices_that_come_while_it_is_open_and_none_behind_it() {
    let mut player = wearing(&[("mine/theme.toml", b"[board]\nsurface = 'no colour'")]);
    assert_eq!(player.count("is not a colour"), 1);
    player.choose("Settings");
    assert_eq!(player.count("is not a colour"), 1);
    player.drop_file("bad.otg", "d1-d3 e4-c");
    assert!(player.reads("bad.otg, line 1") && player.reads("Back up everything"));
    player.choose("Got it");
    assert!(!player.reads("bad.otg") && player.reads("Back up everything"));
}
