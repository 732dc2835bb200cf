//! Two-pole filters, all taps of one trapezoidal state-variable filter, which stays stable in a sweep.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::{RATE, Sound, along};

/// A sweep retunes the filter this often, in samples.
const RETUNE: usize = 8;

impl Sound {
    /// `blend` weighs the low-pass, band-pass and high-pass outputs; all three at 1 give the input.
    fn filter(mut self, hz: &[f32], q: f32, blend: [f32; 3]) -> Self {
        let blocks = self.0.len().div_ceil(RETUNE) as f32;
        let (mut first, mut second) = (0.0, 0.0);
        for (i, block) in self.0.chunks_mut(RETUNE).enumerate() {
            let g = (PI * along(hz, i as f32 / blocks).min(0.45 * RATE) / RATE).tan();
            let scale = 1.0 / (1.0 + g * (g + 1.0 / q));
            for x in block {
                // The tiny offset keeps a dying filter out of the slow subnormal numbers.
                let high = (*x + 1e-20 - (g + 1.0 / q) * first - second) * scale;
                let band = g * high + first;
                let low = g * band + second;
                (first, second) = (g * high + band, g * band + low);
                *x = blend[0] * low + blend[1] * band / q + blend[2] * high;
            }
        }
        self
    }

    /// Keeps what lies under `hz`.
    pub fn low(self, hz: f32) -> Self {
        self.opening(&[hz])
    }

    /// Keeps what lies under a moving cutoff.
    pub fn opening(self, hz: &[f32]) -> Self {
        self.filter(hz, FRAC_1_SQRT_2, [1.0, 0.0, 0.0])
    }

    /// Keeps what lies over `hz`.
    pub fn high(self, hz: f32) -> Self {
        self.filter(&[hz], FRAC_1_SQRT_2, [0.0, 0.0, 1.0])
    }

    /// Keeps a band around a centre that may move. A larger `q` is narrower.
    pub fn band(self, hz: &[f32], q: f32) -> Self {
        self.filter(hz, q, [0.0, 1.0, 0.0])
    }

    /// Lowers a band by `db` at its centre.
    pub fn dip(self, hz: f32, q: f32, db: f32) -> Self {
        self.filter(&[hz], q, [1.0, 10f32.powf(-db / 20.0), 1.0])
    }

    /// Lowers all that lies over `hz` by `db`.
    pub fn shelf(self, hz: f32, db: f32) -> Self {
        let treble = 10f32.powf(-db / 20.0);
        self.filter(&[hz], FRAC_1_SQRT_2, [1.0, treble.sqrt(), treble])
    }

    /// Passes through a body with several resonances, each weaker than the last. `stretch` moves
    /// them together, as a mouth does when it opens.
    pub fn through(self, resonances: &[f32], q: f32, stretch: &[f32]) -> Self {
        let mut sum = Self::default();
        for (i, hz) in resonances.iter().enumerate() {
            let path: Vec<f32> = stretch.iter().map(|ratio| ratio * hz).collect();
            sum.lay(0.0, &self.clone().band(&path, q).level(-5.0 * i as f32));
        }
        sum
    }

    /// The root-mean-square frequency: roughly, where the energy lies.
    pub fn brightness(&self) -> f32 {
        let slope: f32 = self.0.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
        let energy: f32 = self.0.iter().map(|x| x * x).sum();
        (slope / energy).sqrt() * RATE / (2.0 * PI)
    }
}
