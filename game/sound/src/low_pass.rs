//! A gentle filter, of 6 dB an octave.

use std::f32::consts::TAU;

use crate::format::SAMPLE_RATE;

/// An offset far under hearing. Without it a decay ends in subnormal numbers, which are slow.
const OFFSET: f32 = 1e-20;

#[derive(Clone, Copy)]
pub struct LowPass {
    share: f32,
    level: f32,
}

impl LowPass {
    pub fn new(hertz: f32) -> LowPass {
        LowPass { share: 1.0 - (-TAU * hertz / SAMPLE_RATE as f32).exp(), level: 0.0 }
    }

    pub fn next(&mut self, sample: f32) -> f32 {
        self.level += self.share * (sample + OFFSET - self.level);
        self.level
    }
}
