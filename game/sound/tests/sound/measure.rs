//! Levels and spectra of the mix.

use std::f32::consts::TAU;

use cavern_sound::SAMPLE_RATE;

/// The left channel and the right.
pub fn ears(samples: &[f32]) -> [Vec<f32>; 2] {
    [0, 1].map(|ear| samples.iter().skip(ear).step_by(2).copied().collect())
}

/// The energy, in decibels.
pub fn level(samples: &[f32]) -> f32 {
    10.0 * samples.iter().map(|x| x * x).sum::<f32>().log10()
}

/// One frequency of a channel, as its power and its phase.
pub fn component(channel: &[f32], hertz: f32) -> (f32, f32) {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (n, sample) in channel.iter().enumerate().filter(|(_, sample)| **sample != 0.0) {
        let (sine, cosine) = (TAU * hertz * n as f32 / SAMPLE_RATE as f32).sin_cos();
        (real, imaginary) = (real + sample * cosine, imaginary - sample * sine);
    }
    (real * real + imaginary * imaginary, f32::atan2(imaginary, real))
}

/// The mean power of a channel in the octave round a frequency, in decibels.
pub fn octave(channel: &[f32], centre: f32) -> f32 {
    let powers = (0..40).map(|n| component(channel, centre * 0.707 * (1.0 + n as f32 / 39.0)).0);
    10.0 * (powers.sum::<f32>() / 40.0).log10()
}

/// How far the octave round 4 kHz stands over that round 500 Hz.
pub fn brightness(channel: &[f32]) -> f32 {
    octave(channel, 4000.0) - octave(channel, 500.0)
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32, within: f32) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
