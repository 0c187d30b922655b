//! Opening a large collection in the real window, and the start-up with it beside the start-up without it.

#[path = "../../crates/library/tests/library/random_games.rs"]
mod random_games;

use std::{
    env, fs,
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};
use tablut::{Options, probe};
use tablut_rules::Rules;

use crate::screen::Screen;

const GAMES: usize = 50_000;
const STARTS: usize = 5;

pub fn compare(screen: &Screen) {
    let [files, empty, full] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (mut random, rules) = (fastrand::Rng::with_seed(1), Rules::named("copenhagen").unwrap());
    let game = |index: usize| random_games::random_game(&mut random, &rules, 20 + index % 61).to_pgn() + "\n";
    let file = files.path().join("games.pgn");
    fs::write(&file, (0..GAMES).map(game).collect::<String>()).unwrap();

    let run = |data: &Path, file: Option<&Path>| {
        let mut command = screen.command(env::current_exe().unwrap());
        let output = command.arg("importing").arg(data).args(file).stderr(Stdio::null()).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    print!("{GAMES} games: {}", run(full.path(), Some(&file)));
    assert_eq!(fs::read_dir(full.path().join("collections")).unwrap().count(), 1, "the games were not kept");
    for (name, data) in [("without them", empty), ("with them", full)] {
        let mut seconds: Vec<f64> = (0..STARTS).map(|_| run(data.path(), None).trim().parse().unwrap()).collect();
        seconds.sort_by(f64::total_cmp);
        println!("start-up {name}: {:.2} s, the median of {STARTS}", seconds[STARTS / 2]);
    }
}

/// When the file was dropped, when the present frame began, and the time that each frame since has taken.
#[derive(Resource)]
struct Import {
    began: Instant,
    frame_began: Instant,
    frames: Vec<Duration>,
}

/// The game. Without a file, it prints the seconds until its board is drawn. With one, it opens it and prints its times.
pub fn run() {
    let (started, file, mut options) = (Instant::now(), env::args().nth(3), Options::default());
    options.data_dir = env::args().nth(2).unwrap().into();
    let begin_frame = move |world: &mut World| {
        if let Some(mut import) = world.get_resource_mut::<Import>() {
            import.frame_began = Instant::now();
        } else if !probe::is_painted(world) {
            world.write_message(RequestRedraw);
        } else if let Some(file) = &file {
            world.write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: file.into() });
            world.insert_resource(Import { began: Instant::now(), frame_began: Instant::now(), frames: Vec::new() });
        } else {
            println!("{}", started.elapsed().as_secs_f64());
            world.write_message(AppExit::Success);
        }
    };
    let end_frame = end_frame.run_if(resource_exists::<Import>);
    tablut::desktop_app(&options).add_systems(First, begin_frame).add_systems(Last, end_frame).run();
}

/// The time of a frame leaves out its rendering, which is the same with an import and without one.
fn end_frame(world: &mut World) {
    let is_done = !probe::has_jobs(world);
    let Import { began, frame_began, frames } = world.resource_mut::<Import>().into_inner();
    frames.push(frame_began.elapsed());
    if is_done {
        frames.sort();
        let (seconds, count, median, longest) =
            (began.elapsed(), frames.len(), frames[frames.len() / 2], frames.last());
        println!(
            "opened in {seconds:.2?}; of {count} frames the median took {median:.1?}, the longest {:.1?}",
            longest.unwrap()
        );
        world.write_message(AppExit::Success);
    }
}
