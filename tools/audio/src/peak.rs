//! True peak: the largest value of the wave between its samples.
//!
//! BS.1770 asks for at least 4× oversampling, which can read 0.7 dB low at 24 kHz. This uses 16×
//! with a longer filter, and pays for it by looking only where the samples are already large.

use std::f64::consts::PI;
use std::sync::LazyLock;

use crate::audio::{dot, largest_magnitude};
use crate::{Audio, gain_to_db};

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
    let mut peak = audio.sample_peak();
    for channel in &audio.channels {
        peaks_above(channel, peak, |_, found| {
            peak = found;
            peak
        });
    }
    gain_to_db(peak.into())
}

/// Calls `found` with each frame after which the wave passes `floor`, and with how high it goes.
/// `found` returns the floor for the rest of the search.
pub(crate) fn peaks_above(
    samples: &[f32],
    mut floor: f32,
    mut found: impl FnMut(usize, f32) -> f32,
) {
    const BLOCK: usize = 64;
    let filters = &*FILTERS;
    for start in (0..samples.len()).step_by(BLOCK) {
        let block = &samples[start..samples.len().min(start + BLOCK + 1)];
        if largest_magnitude(block) * MOST_OVERSHOOT <= floor {
            continue;
        }
        for frame in start..samples.len().min(start + BLOCK) {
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
}

fn window_around(samples: &[f32], frame: usize) -> [f32; TAPS] {
    let first = frame.wrapping_sub(TAPS / 2 - 1);
    match samples.get(first..).and_then(<[f32]>::first_chunk) {
        Some(window) => *window,
        None => std::array::from_fn(|tap| *samples.get(first.wrapping_add(tap)).unwrap_or(&0.0)),
    }
}
