//! `compete`, under a stand-in for the referee.

use std::{io::Write, net::TcpListener, process::Child};

use serde_json::json;
use tablut_rules::{Game, Move, Side};

use crate::{
    bologna::{Peer, ashton, frame, state},
    finish, start,
};

fn seat(colour: &str, seconds: &str) -> (Child, Peer) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let child = start(&["compete", colour, seconds, "127.0.0.1", "--port", &port]);
    let mut referee = Peer(listener.accept().unwrap().0);
    assert!(referee.receive().is_string());
    (child, referee)
}

fn ask(referee: &mut Peer, game: &Game) -> Move {
    referee.send(&state(game));
    let action = referee.receive();
    assert_eq!(action["turn"], state(game)["turn"]);
    let square = |key: &str| action[key].as_str().unwrap().parse().unwrap();
    Move { from: square("from"), to: square("to") }
}

#[test]
fn it_wins_a_won_game_with_either_colour() {
    for (colour, side, result) in
        [("WHITE", Side::Defenders, "White wins.\n"), ("black", Side::Attackers, "Black wins.\n")]
    {
        let (child, mut referee) = seat(colour, "0.03");
        // Both are won in a move or two, however little time there is.
        let board = if side == Side::Defenders {
            "/3ttt3/9/9/9/4K4/9/2T6/9/9/"
        } else {
            "/9/9/2t3t2/t3t3t/3tKt3/t7t/2t3t2/9/1T7/"
        };
        let mut game = Game::from_setup(ashton().rules().clone(), &board.parse().unwrap(), Side::Defenders).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        while game.outcome().is_none() {
            let chosen = if game.position().to_move() == side {
                ask(&mut referee, &game)
            } else {
                referee.send(&state(&game));
                random.choice(game.rules().moves(game.position()).collect::<Vec<_>>()).unwrap()
            };
            game.play(chosen).unwrap();
        }
        referee.send(&state(&game));
        let (status, out, progress) = finish(child);
        assert_eq!((status, out.as_str()), (0, result), "{progress}");
        assert!(game.plies().iter().all(|ply| progress.contains(&ply.played.to_string())), "{progress}");
    }
}

#[test]
fn it_saves_a_lost_game_by_repetition() {
    // The king has two roads, and black cannot close both. Only the history shows a way out.
    let board = "/9/9/2K6/9/9/9/6t2/9/9/".parse().unwrap();
    let mut game = Game::from_setup(ashton().rules().clone(), &board, Side::Defenders).unwrap();
    let (_child, mut referee) = seat("black", "0.5");
    for played in ["c3-d3", "g7-g8", "d3-c3"] {
        match game.position().to_move() {
            Side::Attackers => _ = ask(&mut referee, &game),
            Side::Defenders => referee.send(&state(&game)),
        }
        game.play(played.parse().unwrap()).unwrap();
    }
    assert_eq!(ask(&mut referee, &game).to_string(), "g8-g7");
}

#[test]
fn a_refused_move_is_not_sent_again() {
    let game =
        Game::from_setup(ashton().rules().clone(), &"/9/9/tK1t5/1t7/9/9/9/9/9/".parse().unwrap(), Side::Defenders);
    let (game, (_child, mut referee)) = (game.unwrap(), seat("white", "0.05"));
    assert_eq!(ask(&mut referee, &game).to_string(), "b3-b1");
    let second = ask(&mut referee, &game);
    assert!(second.to_string() != "b3-b1" && game.move_piece(second).is_ok(), "{second}");
}

#[test]
fn it_stops_thinking_when_the_referee_leaves() {
    let (child, mut referee) = seat("white", "86400");
    referee.send(&state(&ashton()));
    drop(referee);
    let (status, out, _) = finish(child);
    assert!(status == 0 && out.contains("left without giving a result"), "{out}");
}

#[test]
fn nonsense_ends_it_with_the_cause() {
    let kingless = state(&ashton()).to_string().replace("KING", "THRONE");
    for (bytes, cause) in [
        (b"HTTP/1.1 400".to_vec(), "over the limit of 65536"),
        (frame("[1, 2")[..6].to_vec(), "cut short"),
        (frame("hello"), "this is no state"),
        (frame(&json!({"board": [["KING"]], "turn": "WHITE"}).to_string()), "not 9 rows of 9"),
        (frame(&kingless), "there is no king"),
    ] {
        let (child, mut referee) = seat("white", "1");
        referee.0.write_all(&bytes).unwrap();
        drop(referee);
        let (status, _, error) = finish(child);
        assert!(status == 1 && error.contains("message 1: ") && error.contains(cause), "{error}");
    }
}
