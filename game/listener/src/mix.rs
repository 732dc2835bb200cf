//! The game's own mixer, on a virtual clock.

use std::sync::Arc;

use cavern_play::{Output, Settings};
use cavern_sound::{Banks, FRAMES_PER_MILLI, Mixer, OnDemand};

/// A millisecond of samples, left and right in turn.
pub type Block = [f32; 2 * FRAMES_PER_MILLI];

const WHOLE: &str = "the banks have been verified";

pub struct Mix {
    mixer: Mixer,
    samples: OnDemand,
}

impl Mix {
    pub fn new(banks: &Arc<Banks>, settings: &Settings) -> Mix {
        let locale = settings.locale.unwrap_or_default();
        let (mixer, renderer) = Mixer::new(banks.clone(), settings, locale);
        Mix { mixer, samples: OnDemand::new(renderer) }
    }

    pub fn apply(&mut self, output: &Output) {
        self.mixer.apply(output).expect(WHOLE);
        self.samples.add(self.mixer.take_jobs());
    }

    pub fn play_variation(&mut self, effect: &Output, variation: usize) {
        self.mixer.apply_variation(effect, variation).expect(WHOLE);
    }

    pub fn next_block(&mut self) -> Block {
        self.samples.next_millisecond(|fault| panic!("{WHOLE}: {fault}"))
    }
}
