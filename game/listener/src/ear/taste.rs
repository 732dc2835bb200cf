//! Learns what a better state of a work sounds like, from pairs whose order it is told.

use super::cochlea::{BANDS, Ears, SILENCE, Spectrum};

/// Loudness grows as this power of a band's power.
const LOUDNESS: f32 = 0.3;
const ROUNDS: usize = 400;
const PACE: f32 = 0.5;
/// Keeps it from leaning on any one band.
const DOUBT: f32 = 0.002;

/// What is left of a stretch of sound: for each band, how much loudness it had in all, and how much
/// that wavered. It keeps no order and no side.
#[derive(Clone)]
pub struct Impression([f32; 2 * BANDS]);

impl Impression {
    pub fn of(spectra: impl Iterator<Item = Spectrum>, ears: Ears) -> Impression {
        let (mask, mut sums, mut last) = (ears.mask(), [0.0; 2 * BANDS], None::<[f32; BANDS]>);
        for spectrum in spectra {
            let power = |band: usize| [band, BANDS + band].map(|at| spectrum[at] * mask[at]);
            let loud =
                std::array::from_fn(|at| (power(at).iter().sum::<f32>() + SILENCE).powf(LOUDNESS));
            for (band, before) in last.replace(loud).unwrap_or(loud).into_iter().enumerate() {
                sums[band] += loud[band];
                sums[BANDS + band] += (loud[band] - before).abs();
            }
        }
        Impression(sums)
    }
}

/// A weight for each part of an impression.
pub struct Taste([f32; 2 * BANDS]);

impl Taste {
    /// Logistic regression on the differences. In each pair the better comes first.
    pub fn learn<'a>(pairs: impl Iterator<Item = [&'a Impression; 2]>) -> Taste {
        let gaps: Vec<[f32; 2 * BANDS]> = pairs
            .map(|[better, worse]| std::array::from_fn(|at| better.0[at] - worse.0[at]))
            .collect();
        let count = gaps.len().max(1) as f32;
        let spread =
            |at: usize| (gaps.iter().map(|gap| gap[at] * gap[at]).sum::<f32>() / count).max(1e-12);
        let spreads: [f32; 2 * BANDS] = std::array::from_fn(spread);
        let mut weights = [0.0; 2 * BANDS];
        for _ in 0..ROUNDS {
            let mut pull = [0.0; 2 * BANDS];
            for gap in &gaps {
                let error = 1.0 / (1.0 + dot(&weights, gap).exp());
                pull.iter_mut().zip(gap).for_each(|(pull, gap)| *pull += error * gap / count);
            }
            for ((weight, pull), spread) in weights.iter_mut().zip(pull).zip(spreads) {
                *weight += PACE * (pull / spread - DOUBT * *weight);
            }
        }
        Taste(weights)
    }

    pub fn prefers(&self, one: &Impression, other: &Impression) -> bool {
        dot(&self.0, &one.0) > dot(&self.0, &other.0)
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
