//! The load of a game that waits for an online opponent.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use super::{Running, Screen, rest};

const GAME: &str = env!("CARGO_BIN_EXE_tablut");

pub fn compare(screen: &Screen) {
    // A running clock needs a frame every second, so no game can cost less than this.
    rest(screen, "empty, 1 frame a s", screen.command(std::env::current_exe().unwrap()).arg("ticking"));
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(Path::new(GAME).with_file_name("tablut-server"));
    command.args(["--listen", "127.0.0.1:0", "--stop-on-eof", "--data-dir"]).arg(folder.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running(command.spawn().expect("cargo xtask bench builds tablut-server"));
    let address = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();

    for (name, clock) in [("online", Value::Null), ("online, with a clock", json!({ "seconds": 600, "increment": 0 }))]
    {
        let wish = json!({ "rules": "classic", "side": "attackers", "name": "Ann", "clock": clock });
        let made = call(&format!("{address}api/v1/games"), None, Some(wish));
        let [id, token] = ["id", "token"].map(|key| made[key].as_str().unwrap());
        let game = format!("{address}api/v1/games/{id}");
        let joined = call(&format!("{game}/join"), None, Some(json!({ "invite": made["invite"], "name": "Bo" })));
        stay_connected(&game, &joined["token"]);
        // A clock starts once both have moved.
        for (ply, (token, chosen)) in
            [(token, "a4-b4"), (joined["token"].as_str().unwrap(), "e4-g4")].iter().enumerate()
        {
            call(&format!("{game}/moves"), Some(token), Some(json!({ "ply": ply, "move": chosen })));
        }

        let data = tempfile::tempdir().unwrap();
        rest(
            screen,
            name,
            screen.command(GAME).arg("--data-dir").arg(data.path()).arg(format!("{address}#seat={id}.{token}")),
        );
        assert_eq!(call(&game, None, None)["moves"][2], "d1-d3", "the game missed its move");
    }
}

/// Keeps a seat present until the server stops. Reading answers the server's pings.
fn stay_connected(game: &str, token: &Value) {
    let (mut socket, _) = tungstenite::connect(format!("{}/live", game.replacen("http", "ws", 1))).unwrap();
    let hello = json!({ "type": "hello", "protocol": tablut_online::PROTOCOL, "token": token });
    socket.send(hello.to_string().into()).unwrap();
    std::thread::spawn(move || while socket.read().is_ok() {});
}

/// Posts `body`, or asks for `url` if there is none.
fn call(url: &str, token: Option<&str>, body: Option<Value>) -> Value {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let mut request = agent.post(url).content_type("application/json");
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let response = body.map_or_else(|| agent.get(url).call(), |body| request.send(body.to_string()));
    serde_json::from_str(&response.unwrap().body_mut().read_to_string().unwrap()).unwrap()
}
