//! The real program, as a screen reader on Linux finds it. No test here looks at the picture or uses the mouse.

use std::{process::Stdio, thread, time::Duration};

use crate::{
    ESCAPE,
    at_spi::{Client, role},
    screen::Running,
    window::Desktop,
};

/// The screen reader starts only after the game has come to rest.
fn start() -> (Desktop, Client, Running) {
    let (desktop, client) = (Desktop::new(), Client::start());
    let mut command = desktop.command();
    command.env("DBUS_SESSION_BUS_ADDRESS", &client.session).env_remove("AT_SPI_BUS_ADDRESS");
    let game = Running(command.stderr(Stdio::null()).spawn().unwrap());
    desktop.screen.xdotool("search --sync --name ^Tablut$");
    thread::sleep(Duration::from_secs(3));
    client.turn_on();
    assert_eq!(client.next_announcement(), "Classic, on a board of 9 by 9. Attackers to move.");
    (desktop, client, game)
}

#[test]
fn a_game_is_read_and_played_to_its_end_through_at_spi() {
    let (desktop, client, _game) = start();
    client.find(role::TABLE, "Board");
    let squares: Vec<_> = client.tree().into_iter().filter(|node| node.role == role::CELL).collect();
    let names: Vec<&str> = squares.iter().map(|square| square.name.as_str()).collect();
    assert_eq!((names.len(), names[0], names[3], names[40]), (81, "a9, empty", "d9, attacker", "e5, throne, king"));

    // A dialog has the tree to itself.
    client.click(&client.find(role::BUTTON, "New game"));
    client.find(role::DIALOG, "New game");
    assert!(client.tree().iter().all(|node| node.role != role::CELL));
    client.click(&client.find(role::BUTTON, "Close"));

    let mut said = Vec::new();
    for (from, to) in ESCAPE.split(' ').filter_map(|chosen| chosen.split_once('-')) {
        client.click(&client.find(role::CELL, from));
        assert!(client.next_announcement().starts_with(&format!("Selected: {from}, ")));
        client.click(&client.find(role::CELL, &format!("{to}, empty, possible move")));
        said.push(client.next_announcement());
    }
    assert_eq!(said[6], "Attacker f1 to f3, takes e3. Raichi! The king has an open road to g1.");
    assert_eq!(said[7], "King g4 to g1. The defenders win. The king has escaped.");
    crate::player::wait_for("the save", || desktop.saved().is_some_and(|record| record.game.outcome().is_some()));
}

#[test]
fn the_focus_follows_the_keys_over_the_board_and_into_the_field_for_commands() {
    let (desktop, client, _game) = start();
    desktop.screen.xdotool("search --name ^Tablut$ windowfocus --sync");
    client.focus(&client.find(role::CELL, "d1"));
    client.wait_for_focus("d1, attacker");
    desktop.screen.xdotool("key Right Up");
    client.wait_for_focus("e2, attacker");

    desktop.screen.xdotool("key slash");
    client.wait_for_focus(&client.find(role::ENTRY, "Move or command").name);
    desktop.screen.xdotool("key k i Return");
    assert_eq!(client.next_announcement(), "The king is on e5. He has no open road.");
    desktop.screen.xdotool("key d 1 space d 3 Return");
    assert_eq!(client.next_announcement(), "Attacker d1 to d3.");
    desktop.screen.xdotool("key Escape");
    client.wait_for_focus("e2, attacker");
}
