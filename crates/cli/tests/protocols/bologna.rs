//! The stand-ins' own Bologna protocol, which shares no code with the program's.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use serde_json::{Value, json};
use tablut_rules::{Game, Piece, Rules, Side, Square};

pub fn ashton() -> Game {
    Game::new(Rules::named("ashton").unwrap())
}

pub fn state(game: &Game) -> Value {
    let cell = |file, rank| match game.position().piece_at(Square::new(file, rank).unwrap()) {
        Some(Piece::Attacker) => "BLACK",
        Some(Piece::Defender) => "WHITE",
        Some(Piece::King) => "KING",
        None if (file, rank) == (4, 4) => "THRONE",
        None => "EMPTY",
    };
    let board: Vec<Vec<&str>> = (0..9).map(|rank| (0..9).map(|file| cell(file, rank)).collect()).collect();
    let turn = match (game.outcome().map(|outcome| outcome.winner), game.position().to_move()) {
        (None, Side::Defenders) => "WHITE",
        (None, Side::Attackers) => "BLACK",
        (Some(Some(Side::Defenders)), _) => "WHITEWIN",
        (Some(Some(Side::Attackers)), _) => "BLACKWIN",
        (Some(None), _) => "DRAW",
    };
    json!({"board": board, "turn": turn})
}

pub fn frame(text: &str) -> Vec<u8> {
    [&(text.len() as u32).to_be_bytes(), text.as_bytes()].concat()
}

pub struct Peer(pub TcpStream);

impl Peer {
    pub fn send(&mut self, message: &Value) {
        self.0.write_all(&frame(&message.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        self.0.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut length = [0; 4];
        self.0.read_exact(&mut length).unwrap();
        let mut body = vec![0; u32::from_be_bytes(length) as usize];
        self.0.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }
}
