//! A mono buffer, and the edits that need no filter.

use std::f32::consts::{FRAC_PI_2, TAU};

/// Samples a second, everywhere in the synthesizer.
pub const RATE: f32 = 48_000.0;

/// The natural logarithm of 60 dB, the fall by which a ring is timed.
pub const SIXTY_DB: f32 = 6.908;

/// The nearest whole number of samples.
pub fn frames(secs: f32) -> usize {
    (secs * RATE).round() as usize
}

/// Reads a curve of evenly spaced points, at a `position` from 0 to 1.
pub fn along(curve: &[f32], position: f32) -> f32 {
    let last = curve.len() - 1;
    let x = position.clamp(0.0, 1.0) * last as f32;
    let index = x as usize;
    curve[index] + (curve[(index + 1).min(last)] - curve[index]) * (x - index as f32)
}

/// Mono samples at [`RATE`].
#[derive(Clone, Default)]
pub struct Sound(pub Vec<f32>);

impl Sound {
    /// Samples a function of time.
    pub fn from_fn(secs: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..frames(secs)).map(|i| sample(i as f32 / RATE)).collect())
    }

    /// Rewrites each sample, given its time and its value.
    pub fn map(mut self, mut edit: impl FnMut(f32, f32) -> f32) -> Self {
        for (i, x) in self.0.iter_mut().enumerate() {
            *x = edit(i as f32 / RATE, *x);
        }
        self
    }

    /// The length.
    pub fn secs(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    /// The largest magnitude.
    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, x| x.abs().max(peak))
    }

    /// The sum of the squares of the samples.
    pub fn energy(&self) -> f64 {
        self.0.iter().map(|x| f64::from(x * x)).sum()
    }

    /// Multiplies by a linear factor.
    pub fn gain(self, factor: f32) -> Self {
        self.map(|_, x| x * factor)
    }

    /// Brings the loudest 30 ms to `db`, so that a click and a chord can be balanced by number.
    pub fn level(self, db: f32) -> Self {
        let window = frames(0.03);
        let (mut energy, mut most) = (0.0, f64::MIN_POSITIVE);
        for (i, &x) in self.0.iter().enumerate() {
            let leaving = i.checked_sub(window).map_or(0.0, |j| self.0[j]);
            energy += f64::from(x).powi(2) - f64::from(leaving).powi(2);
            most = most.max(energy);
        }
        self.gain(10f32.powf(db / 20.0) / ((most / window as f64).sqrt() as f32).max(1e-9))
    }

    /// Adds `other`, starting at the time `at`, and grows to hold it.
    pub fn lay(&mut self, at: f32, other: &Self) {
        let start = frames(at);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, x) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += x;
        }
    }

    /// Cuts or pads to a length.
    pub fn lasting(mut self, secs: f32) -> Self {
        self.0.resize(frames(secs), 0.0);
        self
    }

    /// Folds into a loop of a length, so that what rings past its end is heard at its start.
    pub fn circle(self, secs: f32) -> Self {
        let mut circle = vec![0.0; frames(secs)];
        for lap in self.0.chunks(circle.len()) {
            circle.iter_mut().zip(lap).for_each(|(sum, x)| *sum += x);
        }
        Self(circle)
    }

    /// Applies a curve of gains over the whole length.
    pub fn shape(self, gains: &[f32]) -> Self {
        let secs = self.secs();
        self.map(|t, x| x * along(gains, t / secs)).fade(0.0, 0.004)
    }

    /// Dies away by 60 dB over the whole length.
    pub fn decay(self) -> Self {
        let secs = self.secs();
        self.map(|t, x| x * (-SIXTY_DB * t / secs).exp())
    }

    /// Fades in over `attack` and out over `release`.
    pub fn fade(self, attack: f32, release: f32) -> Self {
        let secs = self.secs();
        let ramp =
            |t: f32, over: f32| if t < over { (FRAC_PI_2 * t / over).sin().powi(2) } else { 1.0 };
        self.map(|t, x| x * ramp(t, attack) * ramp(secs - t, release))
    }

    /// Beats at `rate`; a `depth` of 1 dips to silence.
    pub fn flutter(self, rate: f32, depth: f32) -> Self {
        self.map(|t, x| x * (1.0 - depth * (0.5 - 0.5 * (TAU * rate * t).cos())))
    }

    /// Saturates. The harmonics this adds carry a low sound through a small speaker.
    pub fn drive(self, amount: f32) -> Self {
        let scale = amount / self.peak();
        self.map(|_, x| (x * scale).tanh())
    }

    /// Plays backwards, which turns a strike into a swell.
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self.fade(0.0, 0.006)
    }

    /// Plays faster and higher by `ratio`, through Catmull-Rom interpolation.
    pub fn speed(self, ratio: f32) -> Self {
        let sample = |i: usize| self.0.get(i).copied().unwrap_or(0.0);
        let read = |i: usize| {
            let position = i as f64 * f64::from(ratio);
            let (index, x) = (position as usize, position.fract() as f32);
            let [a, b, c, d] = [index.wrapping_sub(1), index, index + 1, index + 2].map(sample);
            let cubic = 3.0 * (b - c) + d - a;
            b + 0.5 * x * (c - a + x * (2.0 * a - 5.0 * b + 4.0 * c - d + x * cubic))
        };
        Self((0..frames(self.secs() / ratio)).map(read).collect())
    }
}
