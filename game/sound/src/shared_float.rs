//! A number that the mixer sets and the audio thread reads.

use std::sync::atomic::{AtomicU32, Ordering};

#[derive(Default)]
pub struct SharedFloat(AtomicU32);

impl SharedFloat {
    /// Anything that is not a finite number counts as 0, since it would stay in a filter for good.
    pub fn set(&self, value: f32) {
        self.0.store(if value.is_finite() { value.to_bits() } else { 0 }, Ordering::Relaxed);
    }

    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }
}
