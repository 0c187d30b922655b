//! The game's load and memory beside those of an empty Bevy window, drawn in software under Xvfb. Linux only.

mod collection;
mod driven;
mod online;
mod review;
#[path = "../game/screen.rs"]
mod screen;

use std::{
    env, fs,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use screen::{Running, Screen};

const IDLE: Duration = Duration::from_secs(20);

fn main() {
    match env::args().nth(1).as_deref() {
        Some("empty") => empty_window(WinitSettings::desktop_app()),
        Some("ticking") => {
            let each_second = UpdateMode::reactive_low_power(Duration::from_secs(1));
            empty_window(WinitSettings { focused_mode: each_second, unfocused_mode: each_second });
        }
        Some("importing") => collection::run(),
        Some("collection") => collection::compare(&Screen::start()),
        Some("driven") => driven::run(),
        Some("reviewing") => review::run(),
        Some("review") => review::compare(&Screen::start()),
        Some("online") => online::compare(&Screen::start()),
        _ => compare(),
    }
}

fn empty_window(updates: WinitSettings) {
    let window = Window { resolution: (1280, 840).into(), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }));
    app.insert_resource(updates).world_mut().spawn((Camera2d, Msaa::Off));
    app.run();
}

fn compare() {
    let (screen, data) = (Screen::start(), tempfile::tempdir().unwrap());
    let myself = || screen.command(env::current_exe().unwrap());
    println!("{:<20}{:>18}{:>22}{:>12}", "1280x840", "idle, % of a core", "without the renderer", "memory, MB");
    rest(&screen, "empty Bevy window", myself().arg("empty"));
    rest(&screen, "Tablut", screen.command(env!("CARGO_BIN_EXE_tablut")).arg("--data-dir").arg(data.path()));
    assert!(data.path().join("game.otg").exists(), "the game missed its move");
    online::compare(&screen);
    screen.xdotool("mousemove 5 5");
    assert!(myself().arg("driven").status().unwrap().success());
    review::compare(&screen);
    collection::compare(&screen);
}

/// After one move, and with the pointer left on a piece.
fn rest(screen: &Screen, name: &str, command: &mut Command) {
    let program = Running(command.stderr(Stdio::null()).spawn().unwrap());
    let process = program.0.id().to_string();
    sleep(Duration::from_secs(5));
    screen.xdotool("mousemove 378 720 click 1 mousemove 378 570 click 1 mousemove 452 495");
    sleep(Duration::from_secs(3));
    let before = cpu_seconds(&process);
    sleep(IDLE);
    let after = cpu_seconds(&process);
    let [all, renderer] = [0, 1].map(|part| 100.0 * (after[part] - before[part]) / IDLE.as_secs_f64());
    println!("{name:<20}{all:>18.2}{:>22.2}{:>12.0}", all - renderer, resident_megabytes(&process));
}

/// The time of the whole process, and that of the software renderer's threads, whose work a graphics card would do.
fn cpu_seconds(process: &str) -> [f64; 2] {
    // User and system time, in hundredths of a second.
    let seconds = |stat: &str| {
        let fields = stat.rsplit(") ").next().unwrap().split(' ');
        fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let stats = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("stat")).ok());
    let renderer = stats.filter(|stat| stat.contains("(llvmpipe")).map(|stat| seconds(&stat)).sum();
    [seconds(&fs::read_to_string(format!("/proc/{process}/stat")).unwrap()), renderer]
}

fn resident_megabytes(process: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS")).expect("it is still running");
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
