//! The game draws only when something happens. Work on another thread says so through this.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

/// Asks for one more frame. Without a window it does nothing.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }

    pub fn wake_after(&self, wait: Duration) {
        let Some(wake) = self.0.clone() else { return };
        #[cfg(target_family = "wasm")]
        crate::web::after(wait, move || wake());
        #[cfg(not(target_family = "wasm"))]
        std::thread::spawn(move || {
            std::thread::sleep(wait);
            wake();
        });
    }
}
