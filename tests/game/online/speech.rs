//! An online game with a screen reader.

use super::{Server, play_in_turn, player_named, seated};
use crate::{ESCAPE, opening, player::Player};

/// Waits until the announcements hold `text`, and gives them.
fn hear(player: &mut Player, text: &str) -> String {
    let mut said = String::new();
    crate::player::wait_for(text, || {
        player.frames(1);
        said += &player.listen();
        said.contains(text)
    });
    said
}

/// Declines an offer, and waits until it is gone, so that its button cannot be taken for that of the next offer.
fn decline(player: &mut Player) {
    player.sees("Decline");
    player.choose("Decline");
    player.until("the offer to go", |player| !player.reads("Decline"));
}

#[test]
fn the_opponents_arrival_moves_words_offers_and_resignation_are_announced_once() {
    let server = Server::start();
    let (mut ann, mut bo) = (player_named("Ann", &server.address, "").with_screen_reader(), player_named("Bo", "", ""));
    let link = ann.invite(&[]);
    assert_eq!(hear(&mut ann, "Waiting for your friend.").matches("You play the attackers").count(), 1);
    bo.join(&link);
    hear(&mut ann, "The game has begun. Attackers to move.");

    let mut players = [ann, bo];
    play_in_turn(&mut players, &opening(2));
    let [ann, bo] = &mut players;
    let said = ann.listen();
    assert_eq!(["Attacker d1 to d3.", "Guard e4 to c4."].map(|ply| said.matches(ply).count()), [1, 1], "{said}");

    bo.fill_in("Write a message", "Skål");
    bo.choose("Send");
    assert_eq!(hear(ann, "Skål"), "Your opponent writes: Skål.");
    for line in ["One", "Two"] {
        bo.fill_in("Write a message", line);
        bo.choose("Send");
    }
    bo.sees("Two");
    assert_eq!(hear(ann, "Two"), "Your opponent writes: One. Your opponent writes: Two.");
    bo.choose("Draw");
    assert_eq!(hear(ann, "draw"), "Bo offers a draw. A move of yours declines it.");
    bo.choose_all(&["Resign", "Give up"]);
    assert_eq!(hear(ann, "resigned"), "You win! The defenders resigned.");
    bo.sees("Rematch");
    bo.choose("Rematch");
    assert_eq!(hear(ann, "play on"), "Bo wants to play on.");
}

#[test]
fn a_declined_offer_and_a_restored_connection_are_announced_and_the_result_is_not_repeated() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(2));
    let [ann, mut bo] = players;
    let mut ann = ann.with_screen_reader();
    ann.choose("Draw");
    hear(&mut ann, "You have offered a draw.");
    decline(&mut bo);
    hear(&mut ann, "Your offer no longer stands.");

    // This one is declined before Ann's game has drawn it.
    ann.click_without_waiting("Take back");
    ann.frames_without_waiting(1);
    decline(&mut bo);
    hear(&mut ann, "Your offer no longer stands.");

    bo.choose_all(&["Resign", "Give up"]);
    hear(&mut ann, "You win!");
    server.cut();
    hear(&mut ann, "Reconnecting");
    server.mend();
    let said = hear(&mut ann, "Connected again.");
    ann.sees("You win!");
    assert!(!(said + &ann.listen()).contains("You win!"));
}

#[test]
fn an_opponents_move_is_heard_while_looking_back_and_so_is_their_return() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(3));
    let [ann, mut bo] = players;
    let mut ann = ann.with_screen_reader();
    ann.keys("Home");
    bo.play(ESCAPE.split(' ').nth(3).unwrap());
    hear(&mut ann, "King e5 to e4.");

    ann.keys("End");
    let folder = bo.folder.clone();
    drop(bo);
    hear(&mut ann, "Bo has left");
    let _bo = Player::start(folder, |_| {});
    hear(&mut ann, "Bo is here.");
}

#[test]
fn an_offer_that_the_server_has_refused_is_not_said_to_be_gone() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(2));
    let [ann, mut bo] = players;
    let mut ann = ann.with_screen_reader();
    // As many as the server allows in a row.
    for _ in 0..3 {
        ann.choose("Draw");
        decline(&mut bo);
        hear(&mut ann, "Your offer no longer stands.");
    }
    ann.choose("Draw");
    ann.sees("too much of that");
    let mut players = [ann, bo];
    play_in_turn(&mut players, &ESCAPE.split(' ').skip(2).take(2).collect::<Vec<_>>().join(" "));
    assert!(!players[0].listen().contains("no longer stands"));
}
