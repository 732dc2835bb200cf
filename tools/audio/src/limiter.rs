use crate::peak::peaks_above;
use crate::{Audio, gain_to_db};

const LOOK_AHEAD_SECONDS: f64 = 0.003;
const RELEASE_SECONDS: f64 = 0.04;

/// A look-ahead true-peak limiter. It adds no delay, and turns all channels down together.
pub struct Limiter<'a> {
    audio: &'a Audio,
    /// How high the wave goes after each frame, where that is above the lowest threshold.
    peaks: Vec<f32>,
}

impl<'a> Limiter<'a> {
    /// Finds the peaks of `audio` once, for any threshold down to `lowest_threshold` (linear).
    pub fn new(audio: &'a Audio, lowest_threshold: f32) -> Self {
        let mut peaks = vec![0.0; audio.frames()];
        for channel in &audio.channels {
            peaks_above(channel, lowest_threshold, |frame, peak| {
                peaks[frame] = peak.max(peaks[frame]);
                lowest_threshold
            });
        }
        Self { audio, peaks }
    }

    /// The audio with its peaks held to `threshold`, and the deepest reduction in dB.
    pub fn limit(&self, threshold: f32) -> (Audio, f64) {
        let gains = self.gains(threshold);
        let mut limited = self.audio.clone();
        for channel in &mut limited.channels {
            channel.iter_mut().zip(&gains).for_each(|(sample, gain)| *sample *= gain);
        }
        (limited, -gain_to_db(gains.into_iter().fold(1.0, f32::min).into()))
    }

    /// Holds each peak's gain for the look-ahead before it, lets go slowly, then averages over the
    /// look-ahead. Every gain in a peak's average is at or below what that peak needs.
    fn gains(&self, threshold: f32) -> Vec<f32> {
        let ahead = self.audio.frames_in(LOOK_AHEAD_SECONDS);
        // `cuts[frame + ahead]` is 1 − gain, so that the attack can start before the first frame.
        let mut cuts = vec![0.0f32; self.peaks.len() + ahead + 1];
        for (frame, peak) in self.peaks.iter().enumerate().filter(|(_, peak)| **peak > threshold) {
            let needed = 1.0 - threshold / peak;
            cuts[frame..=frame + ahead + 1].iter_mut().for_each(|cut| *cut = cut.max(needed));
        }
        let release = (-1.0 / self.audio.frames_in(RELEASE_SECONDS) as f32).exp();
        let mut held = 0.0f32;
        for cut in &mut cuts {
            held = if held < 1e-6 { *cut } else { cut.max(held * release) };
            *cut = held;
        }
        let mut sum: f64 = cuts[..ahead].iter().copied().map(f64::from).sum();
        let share = 1.0 / ahead as f64;
        let gains = (0..self.peaks.len()).map(|frame| {
            sum += f64::from(cuts[frame + ahead]) - f64::from(cuts[frame]);
            (1.0 - sum * share) as f32
        });
        gains.collect()
    }
}
