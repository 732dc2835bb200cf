//! The last stage of the mix: which ear gets what, then a true-peak limiter.

use std::f32::consts::PI;
use std::sync::Arc;

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

use crate::routing::{Hearing, Routing};

/// How many frames late the limiter makes everything: 1 ms.
pub const DELAY: usize = 48;
/// −1.5 dBTP, which leaves room for the error of the peak estimate under a goal of −1.
const CEILING: f32 = 0.841;
/// Length of the filter that finds peaks between samples.
const TAPS: usize = 12;
/// The newer of the two frames that the filter looks between, counted back from the newest.
const CENTRE: usize = TAPS / 2 - 1;
/// Frames over which the gain falls ahead of a peak.
const ATTACK: usize = DELAY - CENTRE + 1;
/// The share of the way back to full gain that each frame covers: a time constant of 80 ms.
const RELEASE: f32 = 1.0 / 3840.0;
/// A power of two above `DELAY`.
const RING: usize = 64;

pub struct Master {
    routing: Arc<Routing>,
    limiter: Limiter,
}

impl Master {
    pub fn new(routing: Arc<Routing>) -> Master {
        Master { routing, limiter: Limiter::new() }
    }
}

impl Effect for Master {
    fn process(&mut self, frames: &mut [Frame], _dt: f64, _info: &Info) {
        let (swapped, mono) =
            (self.routing.is_swapped(), self.routing.hearing() == Hearing::OneEar);
        for frame in frames {
            let routed = match (mono, swapped) {
                (true, _) => frame.as_mono(),
                (false, true) => Frame::new(frame.right, frame.left),
                (false, false) => *frame,
            };
            *frame = self.limiter.next(routed);
        }
    }
}

/// Holds the lowest gain that any frame in the look-ahead needs, and averages that over the same
/// span. So the gain falls smoothly, and has arrived when the peak does.
struct Limiter {
    /// Windowed sinc filters for a quarter, a half and three quarters of the way between frames.
    phases: [[f32; TAPS]; 3],
    newest: usize,
    frames: [Frame; RING],
    needed: [f32; RING],
    held: [f32; RING],
    /// Frames until the gain is known to be 1 again.
    busy: usize,
}

impl Limiter {
    fn new() -> Limiter {
        let phases = [0.25, 0.5, 0.75].map(|fraction| {
            std::array::from_fn(|tap| {
                let x = PI * (tap as f32 - CENTRE as f32 - fraction);
                x.sin() / x * (0.5 + 0.5 * (x / (TAPS / 2 + 1) as f32).cos())
            })
        });
        Limiter {
            phases,
            newest: 0,
            frames: [Frame::ZERO; RING],
            needed: [1.0; RING],
            held: [1.0; RING],
            busy: 0,
        }
    }

    fn back(&self, age: usize) -> usize {
        (self.newest + RING - age) % RING
    }

    fn next(&mut self, frame: Frame) -> Frame {
        self.newest = self.back(RING - 1);
        self.frames[self.newest] = frame;
        let peak = self.peak();
        let delayed = self.frames[self.back(DELAY)];
        if peak <= CEILING && self.busy == 0 {
            return delayed;
        }
        self.needed[self.newest] = (CEILING / peak).min(1.0);
        let before = self.held[self.back(1)];
        let released = if before > 0.999 { 1.0 } else { before + (1.0 - before) * RELEASE };
        let held = (0..=ATTACK).map(|age| self.needed[self.back(age)]).fold(released, f32::min);
        self.held[self.newest] = held;
        self.busy = if held < 1.0 { RING } else { self.busy.saturating_sub(1) };
        delayed * ((0..ATTACK).map(|age| self.held[self.back(age)]).sum::<f32>() / ATTACK as f32)
    }

    fn peak(&self) -> f32 {
        let level = |frame: Frame| frame.left.abs().max(frame.right.abs());
        let sampled =
            level(self.frames[self.back(CENTRE)]).max(level(self.frames[self.back(CENTRE + 1)]));
        if sampled < CEILING / 3.0 {
            return sampled;
        }
        let between = |taps: &[f32; TAPS]| {
            level(
                (0..TAPS)
                    .fold(Frame::ZERO, |sum, age| sum + self.frames[self.back(age)] * taps[age]),
            )
        };
        self.phases.iter().map(between).fold(sampled, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limited(input: impl Iterator<Item = f32>) -> Vec<f32> {
        let mut limiter = Limiter::new();
        input
            .chain([0.0; DELAY])
            .map(|x| limiter.next(Frame::from_mono(x)).left)
            .skip(DELAY)
            .collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
    }

    #[test]
    fn quiet_sound_passes_unchanged() {
        let tone = || (0..4800).map(|n| 0.8 * (n as f32 * 0.1).sin());
        assert_eq!(limited(tone()), tone().collect::<Vec<_>>());
    }

    #[test]
    fn a_lone_spike_is_caught_and_the_gain_comes_back() {
        let output = limited((0..48_000).map(|n| if n == 1000 { 4.0 } else { 0.1 }));
        assert!((0.8..=CEILING + 1e-5).contains(&peak(&output)));
        assert_eq!(output.last(), Some(&0.1));
    }

    #[test]
    fn peaks_between_samples_count() {
        // At a quarter of the sample rate, an eighth of a turn off, each sample is 3 dB under the peak.
        let output = limited((0..4800).map(|n| 1.1 * (PI / 2.0 * (n % 4) as f32 + PI / 4.0).sin()));
        assert!(peak(&output[100..]) * 2f32.sqrt() < 0.86);
    }
}
