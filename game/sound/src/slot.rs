//! Where an effect or a line is put when it has been decoded.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use kira::Frame;

/// Filled once, by a job or by the mixer. Reading it never waits.
#[derive(Default)]
pub struct Slot {
    decoded: OnceLock<Decoded>,
    awaited: AtomicBool,
}

pub struct Decoded {
    pub frames: Arc<[Frame]>,
    /// Whether it sounds in one ear alone.
    pub one_sided: bool,
}

impl Slot {
    pub fn get(&self) -> Option<&Decoded> {
        self.decoded.get()
    }

    /// Returns whether this call was the one that filled it.
    pub fn fill(&self, frames: Vec<Frame>) -> bool {
        let one_sided =
            frames.iter().all(|f| f.left == 0.0) || frames.iter().all(|f| f.right == 0.0);
        self.decoded.set(Decoded { frames: frames.into(), one_sided }).is_ok()
    }

    /// Notes that a sound has started which is silent until this is filled.
    pub fn set_awaited(&self) {
        self.awaited.store(true, Ordering::Relaxed);
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.load(Ordering::Relaxed)
    }
}
