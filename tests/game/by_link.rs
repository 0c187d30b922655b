//! A game whose moves travel in links.

use egui_kittest::kittest::Queryable;
use tablut::probe::egui::accesskit::Role;

use crate::{ESCAPE, opening, player::Player};

fn named(name: &str) -> Player {
    Player::with_files(&[("settings.toml", format!("[new-game]\nnames = ['{name}', '']").as_bytes())])
}

fn begun_as(side: &str) -> Player {
    let mut ann = named("Ann");
    ann.choose_all(&["Online", "Play by link", side, "Play"]);
    ann
}

fn link_of(player: &mut Player) -> String {
    player.choose(if player.reads("Copied") { "Copied" } else { "Copy link" });
    player.copied.pop().unwrap()
}

/// Ann attacks and Bo defends. Gives them and every link, after these moves.
fn exchanged(moves: &str) -> ([Player; 2], Vec<String>) {
    let (mut players, mut links) = ([begun_as("Attackers"), named("Bo")], Vec::new());
    for (ply, chosen) in moves.split(' ').enumerate() {
        players[ply % 2].play(chosen);
        links.push(link_of(&mut players[ply % 2]));
        players[1 - ply % 2].paste(&links[ply]);
        assert_eq!(players[1 - ply % 2].moves(), opening(ply + 1));
    }
    (players, links)
}

#[test]
fn a_whole_game_is_played_and_kept() {
    let ([mut ann, bo], _) = exchanged(ESCAPE);
    bo.assert_reads("You win!");
    ann.assert_reads("Bo wins");
    ann.settle();
    assert!(ann.heard.contains(&"Capture".to_owned()) && ann.heard.ends_with(&["Lose".to_owned()]));
    let mut ann = ann.restart();
    ann.choose("Games");
    ann.assert_reads("Your games (1)");
    ann.choose_starting("Replay: Ann – Bo");
    assert_eq!(ann.moves(), ESCAPE);
}

#[test]
fn whoever_begins_as_the_second_to_move_sends_the_start() {
    let (mut ann, mut bo) = (begun_as("Defenders"), named("Bo"));
    bo.paste(&link_of(&mut ann));
    bo.play("d1-d3");
    ann.paste(&link_of(&mut bo));
    assert!(ann.moves() == "d1-d3" && ann.reads("Your move") && ann.reads("Bo"));
}

#[test]
fn a_link_that_does_not_continue_the_game_changes_nothing_and_says_why() {
    let ([ann, mut bo], links) = exchanged(&opening(3));
    // Somebody else answers the first link in another way.
    let mut other = Player::new();
    other.paste(&links[0]);
    other.play("e4-g4");
    let mut ann = ann.restart();
    for (link, said) in
        [(&link_of(&mut other), "does not fit"), (&links[1], "nothing new"), (&links[2], "your own link")]
    {
        ann.paste(link);
        ann.assert_reads(said);
        assert_eq!(ann.moves(), opening(3));
    }
    bo.play("e5-e4");
    ann.paste(&link_of(&mut bo));
    assert_eq!(ann.moves(), opening(4));
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_and_a_resignation_travels_too() {
    let ([mut ann, mut bo], _) = exchanged(&opening(2));
    ann.play("a4-a1");
    ann.choose("Undo");
    ann.play("a4-b4");
    bo.paste(&link_of(&mut ann));
    ann.choose("Undo");
    assert_eq!((ann.moves(), bo.moves()), (opening(3), opening(3)));
    ann.choose_all(&["Resign", "Give up"]);
    bo.paste(&link_of(&mut ann));
    bo.assert_reads("The attackers resigned");
}

#[test]
fn games_and_links_of_version_1_open() {
    let mut player = Player::with_files(&[("by-link.toml", include_bytes!("samples/by-link-v1.toml"))]);
    player.choose_all(&["Online", "Waiting for Bo"]);
    player.paste("[tablut-link:0a1b2c3d4e5f attackers]\n[defenders:Bo]\n[tablut-rules:classic]\n1. d1-d3 e4-c4");
    assert!(player.moves() == opening(2) && player.reads("Your move"));
}

#[test]
fn a_link_with_moves_that_were_made_on_another_device_is_taken_over_only_when_asked() {
    let ([mut ann, mut bo], links) = exchanged(&opening(2));
    let mut other_device = named("Ann");
    other_device.paste(&links[1]);
    other_device.play("a4-b4");
    bo.paste(&link_of(&mut other_device));
    bo.play("e5-e4");
    ann.paste(&link_of(&mut bo));
    assert_eq!(ann.moves(), opening(2));
    ann.choose("Go on from that link");
    ann.settle();
    assert!(ann.moves() == opening(4) && ann.reads("Your move"));
}

#[test]
fn a_window_that_has_not_seen_the_reply_does_not_undo_it() {
    let ways: [fn(&mut Player); 2] = [|old| _ = link_of(old), |old| old.choose_all(&["Resign", "Give up"])];
    for act in ways {
        let ([mut old, mut bo], _) = exchanged(&opening(1));
        bo.play("e4-c4");
        let mut new = Player::start(old.folder.clone(), |_| {});
        new.paste(&link_of(&mut bo));
        drop(new);
        act(&mut old);
        old.settle();
        assert_eq!(old.moves(), opening(2));
    }
}

#[test]
fn a_game_that_waits_for_the_player_is_the_welcomes_first_suggestion() {
    let ([_, bo], _) = exchanged(&opening(1));
    let bo = bo.restart();
    let top = |label| bo.panels.get_by_role_and_label(Role::Button, label).rect().top();
    assert!(top("Your move against Ann") < top("Learn to play"));
}

#[test]
fn undo_in_a_window_that_is_behind_takes_back_no_later_move() {
    let ([mut old, mut bo], _) = exchanged(&opening(2));
    let [.., third, fourth, fifth] = ESCAPE.split(' ').take(5).collect::<Vec<_>>()[..] else { unreachable!() };
    old.play(third);
    let mut new = Player::start(old.folder.clone(), |_| {});
    new.choose_starting("Send");
    bo.paste(&link_of(&mut new));
    bo.settle();
    bo.play(fourth);
    new.paste(&link_of(&mut bo));
    new.settle();
    new.play(fifth);
    drop(new);
    old.choose("Undo");
    old.settle();
    assert_eq!(old.moves(), opening(5));
}
