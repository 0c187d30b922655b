//! Makes the window wait for an event, or for the [`Waker`], before it draws a frame.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::waker::{Timer, Waker};
use crate::schedule::request_frame;

/// Whether the [`Waker`] was called since this frame began. In a browser the window misses a wake-up that is sent from
/// within a frame, so the next frame is then asked for in Bevy's own way too.
#[derive(Resource, Clone, Default)]
struct WokenInFrame(Arc<AtomicBool>);

pub(crate) fn draw_on_demand(app: &mut App, timer: Timer) {
    let resting = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting });

    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let woken = app.world_mut().get_resource_or_init::<WokenInFrame>().clone();
    let wake = move || {
        woken.0.store(true, Relaxed);
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    };
    app.add_systems(First, |woken: Res<WokenInFrame>| woken.0.store(false, Relaxed));
    app.add_systems(Last, request_frame.run_if(|woken: Res<WokenInFrame>| woken.0.load(Relaxed)));

    let waker = Waker::new(wake, timer);
    app.insert_resource(waker.clone()).add_systems(First, read_the_clock.before(TimeSystems));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.insert_resource(waker).add_systems(Render, wake_for_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, and an
/// animation started now would be over by its second frame.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// What waits for a shader was left out of this frame. Under WebGL a pipeline that we never use
/// waits for ever, so the frames stop once nothing has changed for a while.
fn wake_for_pipelines(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut last: Local<(usize, u8)>) {
    const MOST_FRAMES: u8 = 10;
    let (waiting, (before, frames_left)) = (pipelines.waiting_pipelines().count(), *last);
    *last = match waiting {
        _ if waiting == before => (waiting, frames_left.saturating_sub(1)),
        0 => (0, 1),
        _ => (waiting, MOST_FRAMES),
    };
    if last.1 > 0 {
        waker.wake();
    }
}
