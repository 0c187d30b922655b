//! Online games between real clients, through a real `tablut-server` on loopback.

mod connection;
mod hosting;
mod playing;
mod server;
mod speech;

use server::Server;

use crate::player::Player;

fn player_named(name: &str, server: &str, online: &str) -> Player {
    let settings = format!("[new-game]\nnames = [{name:?}, '']\n[online]\nserver = '{server}'\n{online}");
    Player::with_files(&[("settings.toml", settings.as_bytes())])
}

impl Player {
    fn sees(&mut self, text: &str) {
        let began = std::time::Instant::now();
        self.until(text, |player| player.reads(text) || began.elapsed().as_secs() > 30);
        self.assert_reads(text);
    }

    fn sees_moves(&mut self, moves: &str) {
        self.until(moves, |player| player.moves() == moves);
        self.frames(2);
    }

    fn copy_link(&mut self) -> String {
        self.choose("Copy link");
        self.copied.pop().unwrap()
    }

    /// Makes an invitation as the attackers, after these choices in its dialog, and gives its link.
    fn invite(&mut self, choices: &[&str]) -> String {
        self.choose("Online");
        self.sees("Lobby");
        self.choose_all(&["Invite a friend", "Attackers"]);
        for choice in choices {
            if self.count_switches(choice) > 0 { self.switch(choice) } else { self.choose(choice) }
        }
        self.choose("Make the invitation");
        self.sees("Waiting for your friend");
        self.copy_link()
    }

    fn join(&mut self, link: &str) {
        self.paste(link);
        self.sees("invites you to a game");
        self.choose("Join the game");
        self.sees("Abort");
    }
}

/// Ann, who attacks, and Bo, in a game that has just begun.
fn seated(address: &str, choices: &[&str]) -> [Player; 2] {
    let (mut ann, mut bo) = (player_named("Ann", address, ""), player_named("Bo", "", ""));
    bo.join(&ann.invite(choices));
    ann.sees("Your move");
    [ann, bo]
}

/// Each plays their moves in turn, and waits until the other has them.
fn play_in_turn(players: &mut [Player; 2], moves: &str) {
    for chosen in moves.split(' ') {
        let mover = players[0].game().plies().len() % 2;
        players[mover].play(chosen);
        let so_far = players[mover].moves();
        let [first, second] = players;
        let (mover, other) = if mover == 0 { (first, second) } else { (second, first) };
        crate::player::wait_for(&so_far, || {
            mover.frames(1);
            other.frames(1);
            other.moves() == so_far
        });
        other.frames(2);
    }
}
