//! The engine, through its public interface.

mod levels;
mod limits;
mod lines;
mod network;
mod protocol;
mod repetition;
mod tactics;

use tablut_engine::{Analysis, Engine, Limits};
use tablut_rules::{Game, Rules, Side};

fn search(game: &Game, limits: Limits) -> Analysis {
    Engine::for_limits(&limits).search(game, &limits).unwrap()
}

fn set_up(rules: Rules, position: &str, to_move: Side) -> Game {
    Game::from_setup(rules, &position.parse().unwrap(), to_move).unwrap()
}

fn play(mut game: Game, moves: &str) -> Game {
    moves.split_whitespace().for_each(|text| _ = game.play(text.parse().unwrap()).unwrap());
    game
}

fn after(moves: &str) -> Game {
    play(Game::new(Rules::classic()), moves)
}

/// Classic with some lines of its file changed.
fn house_rules(changes: &[(&str, &str)]) -> Rules {
    let changed = |line: &'static str| {
        let change = changes.iter().find(|(key, _)| line.starts_with(&format!("{key} =")));
        change.map_or(line.to_owned(), |(key, value)| format!("{key} = {value}")) + "\n"
    };
    Rules::from_toml(&include_str!("../../../rules/rules/classic.toml").lines().map(changed).collect::<String>())
        .unwrap()
}

/// A small board, a weak king who must reach a corner, and hostile squares.
fn brandubh() -> Rules {
    house_rules(&[
        ("start", "'/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/'"),
        ("goal", "'corner'"),
        ("captors-beside-throne", "2"),
        ("captors-elsewhere", "2"),
        ("throne", "true"),
        ("corners", "true"),
        ("encirclement", "'all-defenders'"),
        ("repetition", "'defenders-lose'"),
    ])
}

fn large_board() -> Rules {
    house_rules(&[
        ("start", "'/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/'"),
        ("goal", "'corner'"),
        ("armed", "false"),
        ("may-be-crossed", "false"),
        ("king-may-return", "false"),
    ])
}
