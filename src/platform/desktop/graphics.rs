//! Opens the graphics device on Linux: with Vulkan or, on a machine that has none, with OpenGL.
//!
//! Bevy 0.19 would find the OpenGL adapter itself. But it does not tell wgpu of the display, and without that an OpenGL
//! device cannot draw into a window.

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

use crate::plugins::{MEMORY_HINTS, render_plugin};

/// Takes the place of Bevy's `RenderPlugin`, which it adds once there is a display.
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let mut backends = [Backends::VULKAN, Backends::GL].into_iter();
    let opened =
        backends.find_map(|backends| open(backends & Backends::from_env().unwrap_or(Backends::all()), display));
    // If there is no device, Bevy fails to find one too, and `failure.rs` explains that.
    app.add_plugins(RenderPlugin { render_creation: opened.unwrap_or_default(), ..render_plugin() });
}

/// It chooses among the adapters as Bevy does, by the same environment variables.
fn open(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, ..usual });
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let name = std::env::var("WGPU_ADAPTER_NAME").ok().map(|name| name.to_lowercase());
    let is_named =
        |adapter: &Adapter| name.as_ref().is_some_and(|name| adapter.get_info().name.to_lowercase().contains(name));
    let named = block_on(instance.enumerate_adapters(backends)).into_iter().find(is_named);
    let best = || block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() })).ok();
    let adapter = named.or_else(best)?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), memory_hints: MEMORY_HINTS, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(WgpuWrapper::new(queue).into()),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(WgpuWrapper::new(adapter).into()),
        RenderInstance(WgpuWrapper::new(instance).into()),
    ))
}
