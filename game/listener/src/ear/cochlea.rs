//! Splits sound into bands about as wide as those of a human ear.

use std::f32::consts::TAU;
use std::sync::Arc;

use cavern_play::Millis;
use cavern_sound::{FRAMES_PER_MILLI, SAMPLE_RATE};
use rustfft::num_complex::Complex32;
use rustfft::{Fft, FftPlanner};

/// For each ear.
pub const BANDS: usize = 32;
/// From one spectrum to the next. The ear counts time in these ticks.
pub const TICK: Millis = 5;
const HOP: usize = TICK as usize * FRAMES_PER_MILLI;
/// 21 ms.
const WINDOW: usize = 1024;
/// The share of a band's power that is still there a tick later. Without it, a click that falls
/// between two ticks would look like another sound.
const LINGERING: f32 = 0.35;
const LOWEST_HZ: f32 = 70.0;
const HIGHEST_HZ: f32 = 9000.0;
/// The power of a quiet room in each band, 50 dB under the mix. Nothing fainter is heard.
pub const SILENCE: f32 = 1e-7;

/// The power in each band of the left ear, then of the right.
pub type Spectrum = [f32; 2 * BANDS];

/// How much of a spectrum reaches the listener.
#[derive(Clone, Copy)]
pub struct Ears {
    pub both: bool,
    /// A band that reaches under this is lost whole.
    pub lowest_hz: f32,
}

impl Ears {
    /// How many values of a spectrum count.
    pub(super) fn width(self) -> usize {
        if self.both { 2 * BANDS } else { BANDS }
    }

    /// What to multiply a spectrum by.
    pub(super) fn mask(self) -> Spectrum {
        std::array::from_fn(|at| f32::from(at < self.width() && edge(at % BANDS) >= self.lowest_hz))
    }
}

/// Where a band begins. It peaks where the next begins, and they are evenly spaced on Glasberg and
/// Moore's scale of equivalent rectangular bandwidths.
fn edge(band: usize) -> f32 {
    let [low, high] = [LOWEST_HZ, HIGHEST_HZ].map(|hz| (1.0 + 0.00437 * hz).ln());
    ((low + (high - low) * band as f32 / (BANDS + 1) as f32).exp() - 1.0) / 0.00437
}

pub struct Cochlea {
    fft: Arc<dyn Fft<f32>>,
    window: Vec<f32>,
    /// Each band's first bin, and the weights from there on.
    bands: Vec<(usize, Vec<f32>)>,
    /// Left is the real part and right the imaginary, so that one transform serves both.
    recent: Vec<Complex32>,
    bins: Vec<Complex32>,
    scratch: Vec<Complex32>,
    powers: Vec<[f32; 2]>,
    spectrum: Spectrum,
}

impl Default for Cochlea {
    fn default() -> Cochlea {
        let fft = FftPlanner::new().plan_fft_forward(WINDOW);
        let hann = |n: usize| 0.5 - 0.5 * (TAU * n as f32 / WINDOW as f32).cos();
        let window: Vec<f32> = (0..WINDOW).map(hann).collect();
        // The bands of a channel then add up to its mean square.
        let scale =
            0.5 * (1.0 - LINGERING) / (WINDOW as f32 * window.iter().map(|w| w * w).sum::<f32>());
        let in_bins = |band| edge(band) * WINDOW as f32 / SAMPLE_RATE as f32;
        let triangle = |band| {
            let [from, peak, to] = [band, band + 1, band + 2].map(in_bins);
            let weight = |bin: usize| {
                let bin = bin as f32;
                scale * ((bin - from) / (peak - from)).min((to - bin) / (to - peak))
            };
            let first = from.ceil() as usize;
            (first, (first..=to as usize).map(weight).collect())
        };
        Cochlea {
            window,
            bands: (0..BANDS).map(triangle).collect(),
            recent: vec![Complex32::ZERO; WINDOW - HOP],
            bins: Vec::new(),
            scratch: vec![Complex32::ZERO; fft.get_inplace_scratch_len()],
            powers: vec![[0.0; 2]; in_bins(BANDS + 1) as usize + 1],
            spectrum: [0.0; 2 * BANDS],
            fft,
        }
    }
}

impl Cochlea {
    /// Takes a millisecond of samples, left and right in turn, and answers once a tick.
    pub fn hear(&mut self, samples: &[f32]) -> Option<Spectrum> {
        self.recent.extend(samples.chunks_exact(2).map(|pair| Complex32::new(pair[0], pair[1])));
        if self.recent.len() < WINDOW {
            return None;
        }
        self.bins.clear();
        self.bins.extend(self.recent.iter().zip(&self.window).map(|(sample, w)| sample * w));
        self.recent.drain(..HOP);
        self.fft.process_with_scratch(&mut self.bins, &mut self.scratch);
        for (bin, power) in self.powers.iter_mut().enumerate().skip(1) {
            let (own, mirror) = (self.bins[bin], self.bins[WINDOW - bin].conj());
            *power = [(own + mirror).norm_sqr(), (own - mirror).norm_sqr()];
        }
        // The offset keeps a fading band clear of the slow, tiny numbers near zero.
        let mut spectrum = self.spectrum.map(|power| LINGERING * power + 1e-20);
        for (band, (first, weights)) in self.bands.iter().enumerate() {
            for (weight, [left, right]) in weights.iter().zip(&self.powers[*first..]) {
                spectrum[band] += weight * left;
                spectrum[BANDS + band] += weight * right;
            }
        }
        self.spectrum = spectrum;
        Some(spectrum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The spectrum of a tone at full scale in the right ear.
    fn tone(hz: f32) -> Spectrum {
        let wave = |n| [0.0, (TAU * hz * n as f32 / SAMPLE_RATE as f32).sin()];
        let samples: Vec<f32> = (0..4800).flat_map(wave).collect();
        let mut cochlea = Cochlea::default();
        samples.chunks(2 * FRAMES_PER_MILLI).filter_map(|ms| cochlea.hear(ms)).last().unwrap()
    }

    #[test]
    fn a_tone_keeps_its_power_and_its_ear() {
        let spectrum = tone(1000.0);
        assert!(spectrum[..BANDS].iter().sum::<f32>() < 1e-9);
        assert!((spectrum[BANDS..].iter().sum::<f32>() - 0.5).abs() < 0.01);
    }

    #[test]
    fn what_is_under_the_lowest_frequency_is_lost() {
        let mask = Ears { both: true, lowest_hz: 500.0 }.mask();
        let heard = |hz| tone(hz).iter().zip(mask).map(|(power, kept)| power * kept).sum::<f32>();
        assert!(heard(400.0) < 1e-4 && heard(700.0) > 0.49);
    }
}
