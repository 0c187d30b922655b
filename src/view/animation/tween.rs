//! Values that change with time.

use bevy::{math::VectorSpace, prelude::*};

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: f64,
    pub seconds: f32,
}

impl Span {
    pub fn end(self) -> f64 {
        self.start + f64::from(self.seconds)
    }

    /// 0 before it, 1 after it.
    pub fn progress(self, now: f64) -> f32 {
        if now >= self.end() { 1.0 } else { ((now - self.start) as f32 / self.seconds).max(0.0) }
    }

    /// Rises from 0 to 1 and falls back.
    pub fn arch(self, now: f64) -> f32 {
        let progress = self.progress(now);
        4.0 * progress * (1.0 - progress)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tween<T> {
    pub from: T,
    pub to: T,
    pub span: Span,
    pub easing: EaseFunction,
}

impl<T: VectorSpace<Scalar = f32>> Tween<T> {
    pub fn still(value: T) -> Self {
        Self { from: value, to: value, span: Span::default(), easing: EaseFunction::Linear }
    }

    pub fn at(&self, now: f64) -> T {
        self.from.lerp(self.to, self.easing.sample_clamped(self.span.progress(now)))
    }

    /// Sets out for `to` from wherever it is now, so that nothing jumps when it is interrupted.
    pub fn head_for(&mut self, to: T, now: f64, span: Span, easing: EaseFunction) {
        *self = Self { from: self.at(now), to, span, easing };
    }
}
