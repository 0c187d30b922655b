//! The real game, played from inside: the delay of a press, the time in its own systems, and its memory over 1,000 moves.

use std::time::{Duration, Instant};

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::{RequestRedraw, WindowEvent},
};
use tablut::{Board, Options, probe};
use tablut_rules::Square;

const MOVES: usize = 1000;
const PRESS_FRAME: usize = 60;
const PLAY_FRAME: usize = 80;

#[derive(Resource, Default)]
struct Log {
    frame: usize,
    moves: usize,
    /// Of each frame since play began. All of them animate.
    own_time: Vec<Duration>,
    /// A corner of the pressed square, from the frame before the press on.
    corner: Vec<(usize, Color)>,
    memory: Vec<String>,
}

pub fn run() {
    let data = tempfile::tempdir().unwrap();
    let mut options = Options::default();
    options.data_dir = data.path().to_owned();
    let mut app = tablut::desktop_app(&options);
    time(&mut app, Update);
    time(&mut app, bevy_egui::EguiPrimaryContextPass);
    app.init_resource::<Log>().add_systems(First, drive).run();
}

/// Puts a stopwatch round a whole schedule.
fn time(app: &mut App, label: impl ScheduleLabel + Clone) {
    let mut timed = app.world_mut().resource_mut::<Schedules>().remove(label.clone()).unwrap();
    let mut outer = Schedule::new(label);
    outer.set_executor(SingleThreadedExecutor::new()).add_systems(move |world: &mut World| {
        let began = Instant::now();
        timed.run(world);
        if let Some(total) = world.resource_mut::<Log>().own_time.last_mut() {
            *total += began.elapsed();
        }
    });
    app.add_schedule(outer);
}

fn mouse(world: &mut World, square: Square, state: Option<ButtonState>) {
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let position = probe::centre_of(world, square);
    world.write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
    world.write_message_batch(
        state.map(|state| WindowEvent::from(MouseButtonInput { button: MouseButton::Left, state, window })),
    );
}

fn drive(world: &mut World, mut random: Local<Option<fastrand::Rng>>) {
    world.write_message(RequestRedraw);
    if !probe::is_painted(world) {
        return;
    }
    world.resource_mut::<Log>().frame += 1;
    match world.resource::<Log>().frame {
        frame if frame < PLAY_FRAME => watch_a_press(world, frame),
        _ if world.resource::<Log>().moves == MOVES => report(world),
        frame => play(world, frame, random.get_or_insert_with(|| fastrand::Rng::with_seed(1))),
    }
}

fn watch_a_press(world: &mut World, frame: usize) {
    let square = "d1".parse().unwrap();
    match frame {
        1 => mouse(world, square, None),
        PRESS_FRAME => mouse(world, square, Some(ButtonState::Pressed)),
        70 => mouse(world, square, Some(ButtonState::Released)),
        _ => {}
    }
    if (PRESS_FRAME - 2..PRESS_FRAME + 3).contains(&frame) {
        let corner = (probe::centre_of(world, square) - 33.0).as_uvec2();
        world.spawn(Screenshot::primary_window()).observe(move |shot: On<ScreenshotCaptured>, mut log: ResMut<Log>| {
            log.corner.push((frame, shot.image.get_color_at(corner.x, corner.y).unwrap()));
        });
    }
}

/// A random move by two clicks every third frame, with an undo now and then, and a new game after each.
fn play(world: &mut World, frame: usize, random: &mut fastrand::Rng) {
    world.resource_mut::<Log>().own_time.push(Duration::ZERO);
    let game = world.resource::<Board>().game();
    if !frame.is_multiple_of(3) {
        return;
    } else if game.outcome().is_some() || game.plies().len() == 120 {
        return probe::rematch(world);
    } else if random.u8(..10) == 0 {
        return probe::undo(world);
    }
    let chosen = random.choice(game.rules().moves(game.position()).collect::<Vec<_>>()).unwrap();
    for square in [chosen.from, chosen.to] {
        mouse(world, square, Some(ButtonState::Pressed));
        mouse(world, square, Some(ButtonState::Released));
    }
    let mut log = world.resource_mut::<Log>();
    log.moves += 1;
    if log.moves.is_multiple_of(100) {
        log.memory.push(format!("{:.0}", crate::resident_megabytes("self")));
    }
}

fn report(world: &mut World) {
    let mut log = world.remove_resource::<Log>().unwrap();
    log.corner.sort_by_key(|&(frame, _)| frame);
    let changed =
        log.corner.iter().find(|(_, colour)| *colour != log.corner[0].1).expect("the press changed nothing").0;
    assert!(changed >= PRESS_FRAME, "the picture was not at rest");
    println!("A press shows in frame {} after it", changed - PRESS_FRAME + 1);

    log.own_time.sort();
    let milliseconds = |percent: usize| log.own_time[log.own_time.len() * percent / 100].as_secs_f64() * 1000.0;
    let [median, high, highest] = [50, 95, 99].map(milliseconds);
    let frames = log.own_time.len();
    println!(
        "Own systems and panels, ms in each of {frames} animated frames: median {median:.2}, 95% {high:.2}, 99% {highest:.2}"
    );
    println!("Memory in MB after each 100 of {MOVES} moves: {}", log.memory.join(" "));
    world.init_resource::<Log>();
    world.write_message(AppExit::Success);
}
