//! The player's hearing settings, shared with the audio thread.

use std::sync::atomic::{AtomicBool, Ordering};

use cavern_play::Settings;

/// How a sound is given its direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hearing {
    Channels,
    OneEar,
    Binaural,
}

#[derive(Default)]
pub struct Routing {
    swapped: AtomicBool,
    mono: AtomicBool,
    binaural: AtomicBool,
}

impl Routing {
    pub fn follow(&self, settings: &Settings) {
        self.swapped.store(settings.swap_channels, Ordering::Relaxed);
        self.mono.store(settings.mono, Ordering::Relaxed);
        self.binaural.store(settings.binaural, Ordering::Relaxed);
    }

    pub fn is_swapped(&self) -> bool {
        self.swapped.load(Ordering::Relaxed)
    }

    pub fn hearing(&self) -> Hearing {
        if self.mono.load(Ordering::Relaxed) {
            Hearing::OneEar
        } else if self.binaural.load(Ordering::Relaxed) {
            Hearing::Binaural
        } else {
            Hearing::Channels
        }
    }
}
