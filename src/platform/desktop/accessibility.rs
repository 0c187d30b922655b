//! Connects the game's accessibility tree with the system's screen reader, through the adapter that Bevy has made.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::{RequestRedraw, WindowCreated},
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use bevy_egui::{EguiPostUpdateSet, egui::accesskit::TreeUpdate};

use crate::{
    frames::Waker,
    speech::{self, Announcer},
    ui::{ActionRequests, build_tree},
};

/// How often to look whether a screen reader has started and, once one has, whether it asks for something.
const WAIT_FOR_READER: Duration = Duration::from_millis(500);
const WAIT_FOR_ACTION: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    // Or Bevy would replace the tree with one of its own entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let publish = build_tree.pipe(publish_tree).after(EguiPostUpdateSet::ProcessOutput);
    let systems = (publish.run_if(resource_exists::<Announcer>), queue_requests.after(AccessibilitySystems::Update));
    app.add_systems(PostUpdate, systems).add_systems(First, watch_adapter);
}

/// Bevy's adapter only sets a flag or fills a queue, which a resting game would never see. So a thread looks at both.
fn watch_adapter(
    mut windows: MessageReader<WindowCreated>,
    (handlers, requested, waker): (Res<WinitActionRequestHandlers>, Res<AccessibilityRequested>, Res<Waker>),
) {
    for queue in windows.read().filter_map(|created| handlers.get(&created.window).cloned()) {
        let (requested, waker, mut wait) = (requested.clone(), waker.clone(), WAIT_FOR_READER);
        thread::spawn(move || {
            loop {
                if requested.get() {
                    // The flag is set again if the screen reader restarts, and needs the tree anew.
                    requested.set(false);
                    waker.send(|world| speech::set_enabled(world, true));
                    wait = WAIT_FOR_ACTION;
                }
                if queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                    waker.wake();
                }
                thread::sleep(wait);
            }
        });
    }
}

fn queue_requests(
    mut arrived: MessageReader<ActionRequest>,
    mut requests: ResMut<ActionRequests>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in arrived.read() {
        requests.0.push_back(request.0.clone());
        redraw.write(RequestRedraw);
    }
}

/// The adapter belongs to the main thread.
fn publish_tree(In(tree): In<Option<TreeUpdate>>, _: NonSendMarker) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some((adapter, tree)) = adapters.values_mut().next().zip(tree) {
            adapter.update_if_active(|| tree);
        }
    });
}
