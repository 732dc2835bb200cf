//! True peak: the largest value of the wave between its samples.
//!
//! BS.1770 asks for at least 4× oversampling, which can read 0.7 dB low at 24 kHz. This uses 16×
//! with a longer filter, and pays for it by looking only where the samples are already large.

use std::f64::consts::PI;
use std::io;
use std::ops::Range;
use std::sync::LazyLock;

use crate::audio::{dot, largest_magnitude};
use crate::signal::{BLOCK_FRAMES, IN_MEMORY, Signal, blocks, split};
use crate::{Audio, Tape, gain_to_db};

const PHASES: usize = 16;
const TAPS: usize = 32;
/// Between two samples the wave is taken to stay under this multiple of the larger one.
const MOST_OVERSHOOT: f32 = 2.5;
/// Half a sample from a peak, a wave at the Nyquist frequency has fallen by this factor.
const MOST_HALF_STEP_OVERSHOOT: f32 = std::f32::consts::SQRT_2;

/// For each fraction of a sample, a sinc under a Hann window.
static FILTERS: LazyLock<[[f32; TAPS]; PHASES]> = LazyLock::new(|| {
    std::array::from_fn(|phase| {
        std::array::from_fn(|tap| {
            let x = PI * (tap as f64 - (TAPS / 2 - 1) as f64 - phase as f64 / PHASES as f64);
            let sinc = if x == 0.0 { 1.0 } else { x.sin() / x };
            (sinc * (x / TAPS as f64).cos().powi(2)) as f32
        })
    })
});

/// The true peak in dBTP. Silence is −∞.
pub fn true_peak(audio: &Audio) -> f64 {
    true_peak_of(audio).expect(IN_MEMORY)
}

impl Tape {
    /// As [`true_peak`].
    pub fn true_peak(&self) -> io::Result<f64> {
        true_peak_of(self)
    }
}

pub(crate) fn sample_peak(signal: &dyn Signal) -> io::Result<f32> {
    blocks(signal).try_fold(0.0, |peak, block| Ok(block?.sample_peak().max(peak)))
}

fn true_peak_of(signal: &dyn Signal) -> io::Result<f64> {
    let mut peak = sample_peak(signal)?;
    for frames in split(0..signal.frames(), BLOCK_FRAMES) {
        peaks_above(signal, frames, peak, |_, found| {
            peak = found;
            peak
        })?;
    }
    Ok(gain_to_db(peak.into()))
}

/// Calls `found` with each of `frames` after which a channel passes `floor`, and with how high it
/// goes. `found` returns the floor for the rest of the search.
pub(crate) fn peaks_above(
    signal: &dyn Signal,
    frames: Range<usize>,
    mut floor: f32,
    mut found: impl FnMut(usize, f32) -> f32,
) -> io::Result<()> {
    let first = frames.start.saturating_sub(TAPS);
    for samples in signal.read(first..signal.frames().min(frames.end + TAPS))?.channels {
        let searched = frames.start - first..frames.end - first;
        floor = search(&samples, searched, floor, |frame, peak| found(first + frame, peak));
    }
    Ok(())
}

fn search(
    samples: &[f32],
    frames: Range<usize>,
    mut floor: f32,
    mut found: impl FnMut(usize, f32) -> f32,
) -> f32 {
    const STRIDE: usize = 64;
    let filters = &*FILTERS;
    for stride in split(frames, STRIDE) {
        let near = &samples[stride.start..samples.len().min(stride.end + 1)];
        if largest_magnitude(near) * MOST_OVERSHOOT <= floor {
            continue;
        }
        for frame in stride {
            let ends = samples[frame].abs().max(samples.get(frame + 1).map_or(0.0, |x| x.abs()));
            if ends * MOST_OVERSHOOT <= floor {
                continue;
            }
            let window = window_around(samples, frame);
            let at = |filter: &[f32; TAPS]| dot(filter, &window).abs();
            if ends.max(at(&filters[PHASES / 2])) * MOST_HALF_STEP_OVERSHOOT <= floor {
                continue;
            }
            let peak = filters.iter().map(at).fold(0.0, f32::max);
            if peak > floor {
                floor = found(frame, peak);
            }
        }
    }
    floor
}

fn window_around(samples: &[f32], frame: usize) -> [f32; TAPS] {
    let first = frame.wrapping_sub(TAPS / 2 - 1);
    match samples.get(first..).and_then(<[f32]>::first_chunk) {
        Some(window) => *window,
        None => std::array::from_fn(|tap| *samples.get(first.wrapping_add(tap)).unwrap_or(&0.0)),
    }
}
