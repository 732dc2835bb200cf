//! Keeps a wireless link or an amplifier from sleeping, and so from losing the start of a cue.

use std::f32::consts::TAU;

use cavern_play::{Millis, Settings};

use crate::format::SAMPLE_RATE;

/// Frames in one cycle, at 20 Hz.
const CYCLE: usize = SAMPLE_RATE as usize / 20;
/// A calibrated delay from this up means a wireless link.
const WIRELESS_LATENCY: Millis = 100;

/// A tone too low and too faint to hear, which a live host adds to the mix. A recording has none.
///
/// The channels are a quarter of a cycle apart, so no frame is silent, in 16 bits either.
#[non_exhaustive]
pub struct KeepAwake {
    /// One cycle, left and right in turn.
    cycle: Vec<f32>,
    next: usize,
}

impl KeepAwake {
    /// The tone's peak: −66 dBFS, or 16 steps of a 16-bit sample.
    pub const PEAK: f32 = 1.0 / 2048.0;
    /// How long a link that was asleep is given to wake.
    pub const WAKING: Millis = 600;

    /// How long the tone should play alone before the first word. Only a player whose calibration
    /// shows a wireless link is made to wait.
    pub fn lead_in(settings: &Settings) -> Millis {
        if settings.latency_ms >= WIRELESS_LATENCY { KeepAwake::WAKING } else { 0 }
    }

    /// Adds the tone to whole frames, left and right in turn.
    pub fn add_to(&mut self, samples: &mut [f32]) {
        for sample in samples {
            *sample += self.cycle[self.next];
            self.next = (self.next + 1) % (2 * CYCLE);
        }
    }
}

impl Default for KeepAwake {
    fn default() -> KeepAwake {
        let frame = |n: usize| <[f32; 2]>::from((TAU * n as f32 / CYCLE as f32).sin_cos());
        let cycle = (0..CYCLE).flat_map(frame).map(|sample| sample * KeepAwake::PEAK).collect();
        KeepAwake { cycle, next: 0 }
    }
}
