//! The time of a review in the real window, beside that of one plain search of each position on one thread.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::Stdio,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use tablut::{Options, probe};
use tablut_engine::{Cancel, Level, Request, Task};
use tablut_rules::{Game, Record, Rules};

use crate::screen::{Running, Screen};

const PLIES: usize = 60;
const GAMES: usize = 5;

/// Weak players make many slips, and each costs a second search.
fn game_of_novices(seed: u64) -> Option<Game> {
    let (mut game, level) = (Game::new(Rules::classic()), Level::try_from(2).unwrap());
    while game.plies().len() < PLIES {
        let chosen = level.choose(&game, seed, &Cancel::default()).ok()?.best;
        game.play(chosen).unwrap();
    }
    Some(game)
}

pub fn compare(screen: &Screen) {
    println!("{:<20}{:>18}{:>26}", format!("{PLIES} plies"), "review, s", "one search of each, s");
    for (seed, game) in (1..).filter_map(|seed| Some((seed, game_of_novices(seed)?))).take(GAMES) {
        let (review, searches) = (review(screen, &game).as_secs_f64(), search_each(game).as_secs_f64());
        println!("{:<20}{review:>18.2}{searches:>26.2}", format!("seed {seed}"));
    }
}

fn review(screen: &Screen, game: &Game) -> Duration {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("game.otg"), Record::new(game.clone()).to_otg()).unwrap();
    let mut command = screen.command(env::current_exe().unwrap());
    command.arg("reviewing").arg(data.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut program = Running(command.spawn().unwrap());
    sleep(Duration::from_secs(5));
    screen.xdotool("search --name ^Tablut$ windowfocus --sync");
    let began = Instant::now();
    screen.xdotool("key v");
    BufReader::new(program.0.stdout.as_mut().unwrap()).lines().next().expect("the review never ended").unwrap();
    began.elapsed()
}

fn search_each(mut game: Game) -> Duration {
    let began = Instant::now();
    while !game.plies().is_empty() {
        game.undo();
        Request::new(game.clone(), Task::Examine { lines: 1, nodes: 60_000 }, 0).answer(&Cancel::default()).unwrap();
    }
    began.elapsed()
}

/// The game, which prints a line once it shows a finished review.
pub fn run() {
    let mut options = Options::default();
    options.data_dir = env::args().nth(2).unwrap().into();
    let tell = |world: &World| {
        if probe::is_reviewed(world) {
            println!("reviewed");
        }
    };
    tablut::desktop_app(&options).add_systems(Last, tell).run();
}
