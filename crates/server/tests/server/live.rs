//! The WebSocket.

use std::{net::SocketAddr, thread, time::Instant};

use serde_json::json;
use tablut_online::{Client, Command, ErrorCode::*, GameView, ServerMessage};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Database, PATIENCE, Proxy, Server, Socket, on_each_database, quiet_move, wait_until};

fn is_attacker_present(view: &GameView) -> bool {
    view.players.attackers.as_ref().unwrap().present
}

#[test]
fn players_and_a_watcher_follow_a_game_into_its_rematch() {
    on_each_database(|database| {
        let server = Server::start(database, &[]);
        let game = server.begin(json!(null));
        let [mut ann, mut bo] = game.tokens.each_ref().map(|token| Socket::connect(&server, &game.id, Some(token)));
        let mut watcher = Socket::connect(&server, &game.id, None);
        let sent = ann.start(ann.some_move());
        assert_eq!((ann.answer(), ann.view().moves.len()), (Ok(()), 1));
        ann.send(sent);
        assert_eq!((ann.answer(), ann.view().moves.len()), (Ok(()), 1));
        bo.play(1);
        assert_eq!(bo.command(bo.some_move()), Err(OutOfTurn));
        assert_eq!(watcher.command(json!({"do": "resign"})), Err(Unauthorized));
        assert_eq!(ann.command(json!({"do": "fly"})), Err(BadRequest));
        assert_eq!(ann.command(json!({"do": "chat", "text": "x".repeat(201)})), Err(TooLarge));

        bo.command(json!({"do": "resign"})).unwrap();
        for player in [&mut ann, &mut bo] {
            player.wait_for(|view| !view.is_ongoing());
            player.command(json!({"do": "offer", "kind": "rematch"})).unwrap();
        }
        let next = bo.view().next.clone().unwrap();
        assert_eq!(watcher.wait_for(|view| view.next.is_some()).next.as_ref(), Some(&next));
        Socket::connect(&server, &next, Some(&game.tokens[1])).play(0);
    });
}

#[test]
fn a_player_is_present_until_the_last_socket_closes() {
    on_each_database(|database| {
        let server = Server::start(database, &[]);
        let game = server.begin(json!(null));
        let mut bo = Socket::connect(&server, &game.id, Some(&game.tokens[1]));
        assert!(!is_attacker_present(bo.view()));
        let [phone, desktop] = [(); 2].map(|()| Socket::connect(&server, &game.id, Some(&game.tokens[0])));
        let version = bo.wait_for(is_attacker_present).version;
        drop(phone);
        wait_until(|| server.metric("tablut_sockets") == Some(2.0));
        assert_eq!(server.view(&game.id).version, version);
        drop(desktop);
        bo.wait_for(|view| !is_attacker_present(view));
        drop(bo);
        wait_until(|| {
            server.metric("tablut_games_in_memory") == Some(0.0) && server.metric("tablut_sockets") == Some(0.0)
        });
    });
}

#[test]
fn a_socket_that_cannot_be_served_is_told_why() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    let game = server.begin(json!(null));
    for id in ["AAAAAAAAAAAA", "%ff"] {
        assert_eq!(Socket::greeted(&server, id, None).error(), NotFound);
    }
    assert_eq!(Socket::greeted(&server, &game.id, Some(&game.invite)).error(), Unauthorized);
    let command = json!({"type": "command", "id": 1, "version": 1, "command": {"do": "abort"}});
    for (first, error) in
        [(json!({"type": "hello", "protocol": 2, "token": 5}), UnsupportedProtocol), (command, BadRequest)]
    {
        let mut socket = Socket::open(server.address, "AAAAAAAAAAAA");
        socket.send(first);
        assert_eq!(socket.error(), error);
    }
    for (message, error) in [
        (Message::text("nonsense"), BadRequest),
        (Message::binary(vec![1]), BadRequest),
        (Message::text(" ".repeat(17_000)), TooLarge),
    ] {
        let mut socket = Socket::connect(&server, &game.id, None);
        socket.raw.send(message).unwrap();
        // A client that is slow to read, and writes first, must not find the connection reset.
        std::thread::sleep(std::time::Duration::from_millis(50));
        socket.raw.send(Message::Ping(Vec::new().into())).unwrap();
        assert_eq!(socket.error(), error);
    }
}

#[test]
fn answering_pings_keeps_a_socket_open_and_silence_does_not() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    let game = server.begin(json!(null));
    let mut without_hello = Socket::open(server.address, &game.id);
    let mut answering = Socket::connect(&server, &game.id, Some(&game.tokens[1]));
    let _silent = Socket::connect(&server, &game.id, Some(&game.tokens[0]));
    answering.wait_for(is_attacker_present);
    answering.wait_for(|view| !is_attacker_present(view));
    assert_eq!(answering.next(), Some(ServerMessage::Heartbeat));
    assert_eq!(without_hello.error(), Unavailable);
}

/// Plays with the real client until the game is over, and returns the last view and the number of sockets used.
fn play_through(proxy: SocketAddr, id: &str, token: &str, plies: usize) -> (GameView, usize) {
    let (mut client, start) = (Client::new(Some(token.to_owned()), 0), Instant::now());
    for sockets in 1.. {
        let mut socket = Socket::open(proxy, id).raw;
        _ = socket.send(Message::text(client.hello()));
        while let Ok(message) = socket.read() {
            assert!(start.elapsed() < PATIENCE);
            let Message::Text(text) = message else { continue };
            let update = client.receive(&text);
            assert!(matches!(update, None | Some(tablut_online::Update::Changed)), "{update:?}");
            match client.view().filter(|_| client.unanswered().is_empty()).cloned() {
                Some(view) if !view.is_ongoing() => return (view, sockets),
                Some(view) if view.is_your_turn() && view.moves.len() == plies => client.command(Command::Resign),
                Some(view) if view.is_your_turn() => {
                    client.command(Command::Chat { text: view.moves.len().to_string() });
                    client.command(Command::Move { ply: view.moves.len(), chosen: quiet_move(&view) });
                }
                _ => {}
            }
            client.take_outgoing().into_iter().for_each(|text| _ = socket.send(Message::text(text)));
        }
        client.disconnect();
    }
    unreachable!()
}

#[test]
fn two_real_clients_finish_a_game_through_a_proxy_that_cuts_and_stalls() {
    on_each_database(|database| {
        let server = Server::start(database, &[]);
        let (game, proxy) = (server.begin(json!({"seconds": 600})), Proxy::start(server.address, 1));
        let ends = thread::scope(|scope| {
            let players =
                game.tokens.each_ref().map(|token| scope.spawn(|| play_through(proxy.address, &game.id, token, 40)));
            players.map(|player| player.join().unwrap())
        });
        let stored = server.view(&game.id);
        assert_eq!(stored.moves.len(), 40);
        for (view, sockets) in ends {
            assert_eq!((&view.moves, view.result), (&stored.moves, stored.result));
            assert!(view.chat.iter().map(|line| line.text.clone()).eq((0..40).map(|ply| ply.to_string())));
            assert!(sockets > 5);
        }
    });
}
