//! Gives a side to an effect that has none, in the manner of the cues that are made with one.

use std::f32::consts::{SQRT_2, TAU};
use std::sync::Arc;

use cavern_play::Side;
use kira::Frame;

use crate::decoded::Decoded;
use crate::format::SAMPLE_RATE;
use crate::low_pass::LowPass;

/// What is behind is 2 dB quieter.
const BEHIND_GAIN: f32 = 0.794;
/// A phone's speaker gives nothing under 500 Hz, so darkening stops well above that.
const LOWEST_CUTOFF: f32 = 1300.0;

/// Degrees clockwise from straight ahead.
pub fn bearing_of(side: Side) -> f32 {
    match side {
        Side::Front => 0.0,
        Side::Right => 90.0,
        Side::Behind => 180.0,
        Side::Left => 270.0,
    }
}

/// Left and right are in that channel only, and as loud as ahead.
pub fn heard_from(side: Side, effect: &Decoded) -> Arc<[Frame]> {
    let mut samples = effect.centred();
    let ears = match side {
        Side::Front => Frame::from_mono(1.0),
        Side::Left => Frame::new(SQRT_2, 0.0),
        Side::Right => Frame::new(0.0, SQRT_2),
        Side::Behind => Frame::from_mono(BEHIND_GAIN * darken(&mut samples)),
    };
    samples.iter().map(|sample| ears * *sample).collect()
}

/// Returns the gain that restores their level. The cutoff follows the sound's own brightness,
/// since a fixed one would erase a hiss and leave a growl as it was.
fn darken(samples: &mut [f32]) -> f32 {
    let energy = |samples: &[f32]| samples.iter().map(|x| x * x).sum::<f32>();
    let before = energy(samples);
    if before == 0.0 {
        return 1.0;
    }
    let slopes: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    let brightness = (slopes / before).sqrt() * SAMPLE_RATE as f32 / TAU;
    let [mut first, mut second] = [LowPass::new((0.6 * brightness).max(LOWEST_CUTOFF)); 2];
    samples.iter_mut().for_each(|sample| *sample = second.next(first.next(*sample)));
    (before / energy(samples)).sqrt()
}
