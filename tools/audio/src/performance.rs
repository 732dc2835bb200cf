//! Whether two recordings are one performance, at whatever level, rate or codec.
//!
//! An actor never repeats a waveform, and no conversion changes one much. So the two are lined up
//! and correlated.

use cavern_resample::real_ffts;

use crate::audio::energy;
use crate::{Audio, audible_range, resample};

const SAMPLE_RATE: u32 = 16_000;
/// This much of a long take tells as much as all of it.
const MAX_SECONDS: usize = 20;
/// Lossy copies of a take score above this, and other readings of its words far below.
const SAME_ABOVE: f32 = 0.95;

/// The speech in a recording.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Performance(Vec<f32>);

impl Performance {
    /// Takes the start of the speech, from the loudest channel.
    pub fn of(audio: &Audio) -> Self {
        let speech = audible_range(audio);
        let end = speech.end.min(speech.start + MAX_SECONDS * audio.sample_rate as usize);
        let channels = audio.channels.iter().map(|channel| &channel[speech.start..end]);
        let loudest = channels.max_by(|a, b| energy(a).total_cmp(&energy(b))).unwrap_or_default();
        let offset = loudest.iter().sum::<f32>() / loudest.len().max(1) as f32;
        let channels = vec![loudest.iter().map(|sample| sample - offset).collect()];
        let mono = resample(Audio { sample_rate: audio.sample_rate, channels }, SAMPLE_RATE);
        Self(mono.channels.concat())
    }

    /// Whether both are one reading.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.likeness(other) > SAME_ABOVE
    }

    /// The correlation at the best offset, from 0 to 1. Polarity does not count.
    fn likeness(&self, other: &Self) -> f32 {
        let scores = cross_correlation(&self.0, &other.0);
        let score = |lag: usize| scores[lag % scores.len()].abs();
        let best = (0..scores.len()).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(0);
        // The true offset lies between samples, at the top of a parabola through the nearest three.
        let [before, at, after] = [best + scores.len() - 1, best, best + 1].map(score);
        let bend = (2.0 * at - before - after).max(f32::MIN_POSITIVE);
        let peak = at + (after - before).powi(2) / (8.0 * bend);
        peak / ((energy(&self.0) * energy(&other.0)).sqrt() as f32).max(f32::MIN_POSITIVE)
    }
}

/// The sum of products at every offset, with negative offsets at the end.
fn cross_correlation(a: &[f32], b: &[f32]) -> Vec<f32> {
    let size = (a.len() + b.len()).max(4).next_power_of_two();
    let (forward, inverse) = real_ffts(size);
    let [a, b] = [a, b].map(|samples| {
        let (mut padded, mut spectrum) = (samples.to_vec(), forward.make_output_vec());
        padded.resize(size, 0.0);
        forward.process(&mut padded, &mut spectrum).expect("the sizes are the plan's");
        spectrum
    });
    let mut product: Vec<_> = a.iter().zip(&b).map(|(a, b)| a * b.conj() / size as f32).collect();
    let mut scores = inverse.make_output_vec();
    inverse.process(&mut product, &mut scores).expect("the sizes are the plan's");
    scores
}
