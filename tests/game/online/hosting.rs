//! Finding a server, and hosting one.

use std::{net::TcpStream, sync::Arc};

use super::{Server, play_in_turn, server};
use crate::player::{Player, wait_for};

fn host(program: std::path::PathBuf) -> Player {
    let mut player = Player::start(Arc::new(tempfile::tempdir().unwrap()), |options| {
        (options.server_program, options.host_address) = (program, "127.0.0.1:0".parse().unwrap());
    });
    player.choose_all(&["Online", "Host on this network"]);
    player
}

#[test]
fn with_no_server_the_game_says_how_to_get_one_and_takes_an_address_as_people_type_it() {
    let server = Server::start();
    let bare = server.address.trim_start_matches("http://").trim_end_matches('/');
    let addresses = [format!(" {bare} "), format!("HTTP://{bare}/index.html?lang=de#x"), "ftp://club".to_owned()];
    for (typed, answer) in addresses.iter().zip(["Lobby", "Lobby", "That is no address"]) {
        let mut player = Player::new();
        player.choose("Online");
        player.assert_reads("An invitation needs a server");
        player.fill_in("Address of a server", typed);
        player.choose("Use this server");
        player.sees(answer);
    }
}

#[test]
fn the_game_hosts_a_server_and_stops_it_when_asked_or_closed() {
    let stops: [fn(Player) -> Option<Player>; 2] = [
        |mut ann| {
            ann.choose_all(&["Your online games", "Stop hosting"]);
            Some(ann)
        },
        |_| None,
    ];
    for stop in stops {
        let (mut ann, mut bo) = (host(server::program()), Player::new());
        ann.sees("QR code for http://127.0.0.1:");
        ann.choose("Close");
        let link = ann.invite(&[]);
        ann.assert_reads("This link works only on this computer.");
        bo.join(&link);
        ann.sees("Your move");
        let mut players = [ann, bo];
        play_in_turn(&mut players, "d1-d3");

        let [ann, mut bo] = players;
        let _still_open = stop(ann);
        wait_for("the server to stop", || TcpStream::connect(link.split('/').nth(2).unwrap()).is_err());
        bo.sees("Reconnecting");
    }
}

#[test]
fn a_missing_server_program_is_named() {
    host("no-such-program".into()).sees("tablut-server is missing");
}
