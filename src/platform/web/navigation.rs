//! The browser's Back and Reload. Back does what the arrow or the cross on the screen does, and a reload returns to the
//! lesson, the puzzle, the analysis, the editor or the side game.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::host::host;
use crate::{
    frames::Waker,
    game::{Board, Paused},
    input::Shortcut,
    navigation::{Dialog, ScreenStack, place},
    schedule::FrameSet,
};

/// How many steps back the player has taken in the browser that the game has yet to take.
#[derive(Resource, Clone, Default)]
struct StepsBack(Arc<AtomicUsize>);

pub(super) fn plugin(app: &mut App) {
    let (steps, waker) = (StepsBack::default(), app.world().resource::<Waker>().clone());
    app.insert_resource(steps.clone());
    place::restore(app.world_mut(), &host().read_place().unwrap_or_default());
    let count_step = Closure::<dyn Fn()>::new(move || {
        steps.0.fetch_add(1, Relaxed);
        waker.wake();
    });
    host().on_back(count_step.into_js_value().unchecked_ref());

    let has_changed =
        resource_changed::<Board>.or_eager(resource_changed::<Paused>).or_eager(resource_changed::<ScreenStack>);
    let save_place = place::save.pipe(|In(place): In<String>| host().write_place(&place)).run_if(has_changed);
    app.add_systems(Update, (step_back.in_set(FrameSet::Input), report_depth.in_set(FrameSet::Output)));
    app.add_systems(Update, save_place.in_set(FrameSet::Save));
}

/// Takes one step in a frame, since each must meet the screen as the one before has left it.
fn step_back(steps: Res<StepsBack>, waker: Res<Waker>, mut shortcuts: MessageWriter<Shortcut>) {
    if steps.0.fetch_update(Relaxed, Relaxed, |steps| steps.checked_sub(1)).is_ok() {
        shortcuts.write(Shortcut::Back);
        waker.wake();
    }
}

/// Tells the page how many steps back there are, so that the browser's history has an entry for each.
fn report_depth(stack: Res<ScreenStack>, dialog: Res<State<Dialog>>, mut told: Local<Option<usize>>) {
    let dialogs = std::iter::successors(Some(**dialog), |dialog| Some(dialog.parent()));
    let depth = stack.depth() + dialogs.take_while(|&dialog| dialog != Dialog::None).count();
    if told.replace(depth) != Some(depth) {
        host().set_depth(depth);
    }
}
