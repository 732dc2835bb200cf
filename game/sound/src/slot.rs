//! Where an effect or a line is put when it has been decoded.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;

use crate::decoded::Decoded;

/// Filled once, by a job or by the mixer. Reading it never waits.
#[derive(Default)]
pub struct Slot {
    decoded: OnceLock<Decoded>,
    awaited: AtomicBool,
}

impl Slot {
    pub fn get(&self) -> Option<&Decoded> {
        self.decoded.get()
    }

    /// Returns whether this call was the one that filled it.
    pub fn fill(&self, frames: Vec<Frame>) -> bool {
        self.decoded.set(Decoded::new(frames)).is_ok()
    }

    /// Notes that a sound has started which is silent until this is filled.
    pub fn set_awaited(&self) {
        self.awaited.store(true, Ordering::Relaxed);
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.load(Ordering::Relaxed)
    }
}
