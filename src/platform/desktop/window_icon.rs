//! Gives the window the program's icon on Windows. Its title bar would otherwise have a blank one.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::{platform::windows::IconExtWindows, window::Icon};

/// The number of the icon that `build.rs` puts among the program's resources.
const ICON: u16 = 1;

pub(super) fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in created.read().filter_map(|created| windows.get_window(created.window)) {
            window.set_window_icon(Icon::from_resource(ICON, None).ok());
        }
    });
}
