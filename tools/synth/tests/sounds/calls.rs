//! What the game does to a call before it is heard.

use std::f32::consts::TAU;

use cavern_resample::Resampler;

use crate::clip::{Clip, RATE, mean_square};

/// A call at its own pitch and 3 semitones either way, from ahead and from behind. At a side it
/// is as loud as ahead.
pub fn as_played(call: &Clip) -> Vec<Clip> {
    let at_rate = |percent: u32| {
        let mut shifted = vec![Vec::new()];
        let mut resampler = Resampler::new(480 * percent, RATE as u32, 1);
        resampler.process(&call.channels, &mut shifted);
        resampler.finish(&mut shifted);
        let id = format!("{} at {percent}%", call.id);
        [Clip::new(&format!("{id} behind"), vec![behind(&shifted[0])]), Clip::new(&id, shifted)]
    };
    [84, 100, 119].into_iter().flat_map(at_rate).collect()
}

/// Darker and 2 dB quieter, as in `sides.rs` of the game's mixer.
fn behind(samples: &[f32]) -> Vec<f32> {
    let slopes: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let cutoff = 0.6 * (mean_square(&slopes) / mean_square(samples)).sqrt();
    let share = 1.0 - (-cutoff.max(TAU * 900.0 / RATE)).exp();
    let (mut first, mut second) = (0.0, 0.0);
    let low_pass = |sample: &f32| {
        first += share * (sample - first);
        second += share * (first - second);
        second
    };
    let dark: Vec<f32> = samples.iter().map(low_pass).collect();
    let gain = 0.794 * (mean_square(samples) / mean_square(&dark)).sqrt();
    dark.iter().map(|sample| gain * sample).collect()
}
