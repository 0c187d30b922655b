//! What two players can do in an online game.

use tablut::probe;
use tablut_rules::{Declaration, ReadOptions, Record, Side};

use super::{Server, play_in_turn, player_named, seated};
use crate::{ESCAPE, opening, player::Player};

#[test]
fn a_whole_game_is_played_kept_and_followed_by_a_rematch_that_a_watcher_follows() {
    let server = Server::start();
    let (mut players, mut watcher) = (seated(&server.address, &[]), Player::new());
    players[0].choose("Share this game");
    watcher.paste(&format!("Come and watch: <{}>.", players[0].copy_link()));
    players[0].choose("Close");
    play_in_turn(&mut players, &opening(7));
    watcher.sees_moves(&opening(7));
    assert!(watcher.reads("Watching") && !watcher.reads("Resign") && !watcher.reads("chat"));
    watcher.drag("g4", "g1").frames(3);
    assert_eq!(watcher.moves(), opening(7));

    play_in_turn(&mut players, "g4-g1");
    let [ann, bo] = &mut players;
    ann.sees("Bo wins");
    bo.sees("You win!");
    ann.settle();
    assert!(ann.heard.contains(&"Capture".to_owned()) && ann.heard.ends_with(&["Lose".to_owned()]));

    ann.choose("Rematch");
    bo.sees("Ann wants to play on");
    bo.choose("Rematch");
    bo.sees("Your move");
    bo.play("a4-a1");
    ann.sees_moves("a4-a1");
    watcher.sees_moves("a4-a1");

    ann.choose_all(&["Back to the game", "Games"]);
    ann.choose_starting("Replay: Ann – Bo");
    assert_eq!(ann.moves(), ESCAPE);
}

#[test]
fn there_is_no_help_until_the_game_is_over() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(2));
    let [ann, _] = &mut players;
    ann.keys("v x w");
    assert!(ann.reads("Resign") && !ann.reads("Hint") && !ann.reads("Review") && !ann.reads("Analysis board"));
    ann.choose_all(&["Resign", "Give up"]);
    ann.sees("Bo wins");
    ann.choose("Review");
    ann.until("the review", |player| probe::is_reviewed(player.world()));
}

#[test]
fn a_take_back_and_a_draw_need_consent() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(4));
    let [ann, bo] = &mut players;
    for (answer, moves) in [("Decline", opening(4)), ("Accept", opening(2))] {
        ann.choose("Take back");
        ann.sees("You have asked to take your move back");
        assert_eq!(ann.moves(), opening(4));
        bo.sees("Ann asks to take a move back");
        bo.choose(answer);
        ann.sees("Capture the king");
        [&mut *ann, &mut *bo].into_iter().for_each(|player| player.sees_moves(&moves));
    }
    bo.choose("Draw");
    ann.sees("Bo offers a draw");
    ann.choose("Accept");
    players.iter_mut().for_each(|player| player.sees("Both players agreed"));
}

#[test]
fn a_take_back_of_the_position_that_is_being_looked_at_returns_to_the_present() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(4));
    let [ann, bo] = &mut players;
    ann.choose("Take back");
    ann.keys("PageUp");
    bo.sees("Accept");
    bo.choose("Accept");
    ann.sees_moves(&opening(2));
    ann.settle();
    ann.assert_pieces_after(2);
    ann.assert_reads("Your move");
}

#[test]
fn a_line_of_chat_is_new_only_until_it_has_been_in_sight() {
    let server = Server::start();
    let [mut ann, mut bo] = seated(&server.address, &[]);
    ann.fill_in("Write a message", "Skål");
    ann.choose("Send");
    bo.sees("Skål");
    bo.resize(360, 640, 1.0);
    assert!(bo.reads("Chat") && !bo.reads("a new message"));
    ann.fill_in("Write a message", "Your turn");
    ann.choose("Send");
    bo.sees("a new message");
    bo.choose_all(&["Chat: there is a new message", "Close"]);
    assert!(!bo.reads("a new message"));
}

#[test]
fn a_premove_is_played_and_a_move_out_of_turn_is_not() {
    let server = Server::start();
    let [mut ann, mut bo] = seated(&server.address, &[]);
    bo.drag("e4", "c4").frames(3);
    assert_eq!((bo.moves(), bo.marks("Premove").len()), (String::new(), 2));
    ann.play("d1-d3");
    bo.sees_moves(&opening(2));
    ann.sees_moves(&opening(2));
}

#[test]
fn an_aborted_game_has_no_result_and_is_not_kept() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, "d1-d3");
    players[1].choose("Abort");
    for mut player in players {
        player.sees("The game is aborted");
        player.choose_all(&["Back to the game", "Games"]);
        player.assert_reads("Your games (0)");
    }
}

#[test]
fn the_server_calls_the_flag() {
    let server = Server::start();
    let (mut ann, mut bo) = (player_named("Ann", &server.address, "clock = { seconds = 3 }"), Player::new());
    bo.join(&ann.invite(&[]));
    ann.sees("Your move");
    let mut players = [ann, bo];
    play_in_turn(&mut players, &opening(2));
    for player in &mut players {
        player.sees("The attackers ran out of time");
        assert_eq!(player.board().declaration(), Some(Declaration::TimedOut(Side::Attackers)));
    }
}

#[test]
fn a_match_under_other_rules_is_found_in_the_lobby_and_played_to_its_result() {
    let server = Server::start();
    let (mut ann, mut bo) = (player_named("Ann", &server.address, ""), player_named("Bo", &server.address, ""));
    let rules = ["Rule set: Classic", "Brandubh", "Clock: No clock", "3 days a move", "Done"];
    ann.invite(
        &[&rules[..], &["Match: two games, sides swapped", "List it in the lobby, for anyone to join"]].concat(),
    );
    bo.choose("Online");
    bo.sees("Brandubh · 3 days a move · Match");
    bo.choose("Ann attacks");
    bo.sees("You play the defenders");
    bo.choose("Join the game");
    bo.sees("Time for this move: 2 days, 23 h");
    ann.sees("Your move");

    let mut players = [ann, bo];
    for last_words in ["1–0 to you", "1–1"] {
        play_in_turn(&mut players, "d1-c1 d3-c3");
        players[0].choose_all(&["Resign", "Give up"]);
        players[1].sees(last_words);
        if players[1].reads("Game 2") {
            players[0].sees("1–0 to Bo");
            players.iter_mut().for_each(|player| player.choose("Game 2"));
            players.iter_mut().for_each(|player| player.sees("To beat"));
            players.reverse();
        }
    }
    players[0].sees("The match is drawn");
}

#[test]
fn names_and_chat_stay_text_and_the_chat_can_be_muted() {
    const NAME: &str = "<b>]\\[result:1] Å";
    let server = Server::start();
    let (mut ann, mut bo) = (player_named(NAME, &server.address, ""), player_named("Bo", "", ""));
    bo.join(&ann.invite(&[]));
    ann.sees("Your move");
    ann.fill_in("Write a message", "{ $name } <i>");
    ann.choose("Send");
    bo.sees("{ $name } <i>");
    bo.choose("Mute the chat");
    assert!(bo.reads("The chat is muted") && !bo.reads("<i>"));

    let mut players = [ann, bo];
    play_in_turn(&mut players, ESCAPE);
    let [_, mut bo] = players;
    bo.sees("You win!");
    bo.choose_all(&["Back to the game", "Games", "Export"]);
    let record = Record::read_all(&bo.saved[0], &ReadOptions::default()).unwrap().remove(0);
    assert_eq!((record.tag("attackers"), record.game.outcome().unwrap().winner), (Some(NAME), Some(Side::Defenders)));
}

#[test]
fn several_games_run_at_once_and_say_whose_turn_it_is() {
    let server = Server::start();
    let [mut ann, mut bo] = seated(&server.address, &[]);
    ann.play("d1-d3");
    ann.sees("Waiting for Bo");
    ann.choose("Back to the game");
    let mut cy = player_named("Cy", "", "");
    cy.join(&ann.invite(&[]));
    ann.sees("Your move");
    ann.play("a4-a1");
    cy.sees_moves("a4-a1");

    let mut ann = ann.restart();
    bo.sees_moves("d1-d3");
    bo.play("e4-c4");
    ann.sees("Your move against Bo");
    ann.choose("Online: it is your move");
    ann.sees("Waiting for Cy");
    ann.choose("Your move against Bo");
    assert_eq!(ann.moves(), opening(2));
}

#[test]
fn a_private_link_carries_the_seat_and_a_used_invitation_only_lets_one_watch() {
    let server = Server::start();
    let (mut ann, mut bo, mut other) = (player_named("Ann", &server.address, ""), Player::new(), Player::new());
    let invitation = ann.invite(&[]);
    bo.join(&invitation);
    other.paste(&invitation);
    other.sees("Somebody has joined this game already");

    ann.sees("Your move");
    ann.choose_all(&["Share this game", "My other device"]);
    other.paste(&ann.copy_link());
    other.sees("Your move");
    other.play("d1-d3");
    [ann, bo].iter_mut().for_each(|player| player.sees_moves("d1-d3"));
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let server = Server::start();
    let (mut ann, mut bo) = (player_named("Ann", &server.address, ""), Player::new());
    let invitation = ann.invite(&[]);
    bo.paste(&invitation[..invitation.find('=').unwrap() + 4]);
    bo.sees("The server has no such game");
    bo.paste(&invitation[..invitation.len() - 3]);
    bo.sees("Ann invites you");
    bo.choose("Join the game");
    bo.sees("That is not this game’s invitation");
    bo.join(&invitation);
}

#[test]
fn a_private_link_that_is_cut_short_neither_blocks_the_whole_one_nor_costs_a_seat() {
    let server = Server::start();
    let ([mut ann, _bo], mut other) = (seated(&server.address, &[]), Player::new());
    ann.choose_all(&["Share this game", "My other device"]);
    let link = ann.copy_link();
    let cut_short = &link[..link.len() - 3];
    other.paste(cut_short);
    other.sees("That link holds no seat");
    other.paste(&link);
    other.sees("Your move");
    other.paste(cut_short);
    other.play("d1-d3");
    ann.sees_moves("d1-d3");
}

#[test]
fn a_rematch_reaches_whoever_offered_it_and_then_went_elsewhere() {
    let server = Server::start();
    let mut players = seated(&server.address, &[]);
    play_in_turn(&mut players, &opening(2));
    let [ann, bo] = &mut players;
    bo.sees("Resign");
    bo.choose_all(&["Resign", "Give up"]);
    bo.sees("Ann wins");
    bo.choose_all(&["Rematch", "Back to the game"]);
    ann.sees("Bo wants to play on");
    ann.choose("Rematch");
    ann.sees("Waiting for Bo");
    bo.sees("Online: it is your move");
}
